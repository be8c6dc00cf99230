combination-sum-title = 组合总和
combination-sum-about = 用候选数凑出目标和，每个数想用几次都行，列出所有凑法。下一层从 i 而不是 i + 1 开始，所以能重复选，却不会回头。注意看排序的好处：一旦和太大，本层余下的都可以剪掉。
combination-sum-cost = n 个候选数的树最深有 target / 最小值 层，大小随深度按指数增长。所以一个小的候选数比一个大的代价高得多。
combination-sum-not-positive = candidates：不能有 { $value }，每个候选数至少为 1
combination-sum-start = 候选数已排序，当前和为 0，目标是 { $target }。
combination-sum-start-unsorted = 错误：候选数没有排序。目标是 { $target }。
combination-sum-call = 当前和为 { $total }，还差 { $missing }。从下标 { $start } 起依次尝试。
combination-sum-call-met = 当前和正好等于目标 { $target }。
combination-sum-call-past = 当前和 { $total } 已超过目标 { $target }，不必再试。
combination-sum-call-spent = 还差 { $missing }，但已经没有候选数了。
combination-sum-call-stays = 错误：传入的是 i 而非 i + 1，同一个 { $value } 在本层还能再选。
combination-sum-call-moves-on = 错误：传入的是 i + 1 而非 i，{ $value } 再也不能重复选取。
combination-sum-place = 选择 { $value }，当前和变为 { $total }。
combination-sum-undo = 回溯：撤销 { $value }，当前和恢复为 { $total }。
combination-sum-solution = 收集第 { $number } 个结果：{ $sum } = { $target }。
combination-sum-cut = 剪枝：{ $sum } 会超过目标 { $target }，后面的数也一样。
combination-sum-cut-unsorted = 错误：{ $sum } 会超过 { $target }，但没有排序，后面本可以选的 { $lost } 也被剪掉了。
