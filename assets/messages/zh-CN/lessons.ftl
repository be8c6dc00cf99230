# 几个问题共用的句子。
path-place = 选择 { $choice }，路径变为 { $path }，递归到下一层。
path-undo = 回溯：撤销 { $choice }，路径恢复为 { $path }。
path-recorded = 收集第 { $number } 个解：{ $path }。
path-not-copied = 错误：第 { $number } 个解存的是 path 而非副本，{ $path } 会随回溯改变。
path-wrong-start = 错误：传入的是 start + 1 = { $start }，而非 i + 1 = { $right }，本层循环开始得太早。

duplicate-skipped = 树层去重：本层已在下标 { $earlier } 处试过 { $value }，再选只会得到重复的解。
duplicate-let-in = 错误：本层已经试过 { $value }，没有去重就又选了一次，解会重复。
duplicate-start-unsorted = 错误：{ $nums } 没有排序，相同的值未必相邻。
duplicate-unsorted = 错误：本层已经试过 { $value }，但没有排序，相同的值不相邻，去重失效。
duplicate-across-levels = 错误：前一个 { $value } 在树枝上，本层并没有试过，这个 { $value } 却被跳过了。

check-repeated = { $name }：{ $value } 出现了不止一次；有重复元素时请用 { $sibling }
check-too-deep = { $name }：取 { $value } 时递归深度可达 { $depth }，上限是 { $limit }

family-combinations = 组合
family-cutting = 切割
family-subsets = 子集
family-permutations = 排列
family-boards = 棋盘
family-more = 更多问题
