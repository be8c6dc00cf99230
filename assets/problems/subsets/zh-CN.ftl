subsets-title = 子集
subsets-about = 列出一组互不相同的数的所有子集。树和“组合”一样，只是不限个数。注意看结果在哪里收集：每个节点都是一个结果，空的根节点也算，收集之后循环照常继续。
subsets-cost = 每多一个数，树就翻一倍：n 个数有 2^n 次调用，每次都是一个解。include-exclude 的 2^n 个解都在叶子上，所以调用次数接近两倍。
subsets-start = 路径为空。在 { $nums } 中走出的每条路径都是一个子集。
subsets-call = { $path } 本身就是一个结果。先收集，再从下标 { $start } 起继续添加。
subsets-call-last = { $path } 本身就是一个结果，后面已没有数可以添加。
