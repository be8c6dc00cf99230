combinations-title = 组合
combinations-about = 从 1 到 n 里选出 k 个数，列出所有选法。组合不讲顺序，所以每层只看比上一个更大的数，这正是 start 的作用。注意看剪枝：剩下的数不够填满路径时，循环提前结束。
combinations-cost = 共有 C(n, k) 个解，每个都在第 k 层。剪枝后每个分支都通向一个解，所以每个解至多花 k 次调用。不剪枝时，树可以接近 2^n。
combinations-start = 路径为空。要从 1 到 { $n } 中选出 { $k } 个数。
combinations-call = 路径还差 { $needed } 个数，依次尝试 { $start } 到 { $n }。
combinations-call-full = 路径已经选够 { $k } 个数。
combinations-call-spent = 路径还差 { $needed } 个数，但 { $n } 之后已经没有数了。
combinations-too-few-left = 剪枝：路径还差 { $needed } 个数，而从 { $i } 起只剩 { $left } 个。
