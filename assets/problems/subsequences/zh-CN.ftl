subsequences-title = 非递减子序列
subsequences-about = 按原有顺序挑出至少两个数，使它们不下降，列出所有挑法，不能重复。排序会改变题意，所以相同的值未必相邻。注意看树层去重：每层循环用自己的集合记下试过的值。
subsequences-cost = n 个数严格递增时，2^n 个子集各有一个结点。每次下降或重复都会剪掉一些，严格递减时只剩 n + 1 个结点。
subsequences-start = 路径为空。{ $nums } 必须保持原有顺序，不能排序。
subsequences-call-short = { $path } 不足两个数，还不是解。从下标 { $start } 起继续添加。
subsequences-call-spent = { $path } 不足两个数，后面也没有数可以添加了。
subsequences-decreasing = { $value } 不能选：它比路径末尾的 { $last } 小。
