subsets-title = 子集
subsets-about = 列出一组互不相同的数的所有子集。树和“组合”一样，只是不限个数。注意看结果在哪里收集：每个节点都是一个结果，空的根节点也算，收集之后循环照常继续。
subsets-2-title = 子集 II
subsets-2-about = 一组数里有相同的值，列出它的所有子集，不能重复。排序让相同的值相邻。注意看两个相同值中的第二个：在同一树枝上可以选，在同一树层上要跳过。
subsets-start = 路径为空。在 { $nums } 中走出的每条路径都是一个子集。
subsets-start-unsorted = 错误：{ $nums } 没有排序，相同的值未必相邻。
subsets-call = { $path } 本身就是一个结果。先收集，再从下标 { $start } 起继续添加。
subsets-call-last = { $path } 本身就是一个结果，后面已没有数可以添加。

subsequences-title = 非递减子序列
subsequences-about = 按原有顺序挑出至少两个数，使它们不下降，列出所有挑法，不能重复。排序会改变题意，所以相同的值未必相邻。注意看树层去重：每层循环用自己的集合记下试过的值。
subsequences-start = 路径为空。{ $nums } 必须保持原有顺序，不能排序。
subsequences-call-short = { $path } 不足两个数，还不是结果。从下标 { $start } 起继续添加。
subsequences-call-spent = { $path } 不足两个数，后面也没有数可以添加了。
subsequences-decreasing = { $value } 不能选：它比路径末尾的 { $last } 小。
