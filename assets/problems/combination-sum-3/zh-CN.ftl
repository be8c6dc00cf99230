combination-sum-3-title = 组合总和 III
combination-sum-3-about = 从 1 到 9 里选 k 个不同的数字，使它们的和为 n。这就是“组合”再加上一个累计和。注意看两种剪枝：和将超过目标，或者剩下的数字不够。
combination-sum-3-cost = 只有九个数字，所以树至多有 2^9 = 512 个结点，第 k 层至多有 C(9, k) 个。
combination-sum-3-start = 路径为空。要从 1 到 9 中选 { $k } 个数字，使和为 { $target }。
combination-sum-3-call = 当前和为 { $total }，路径还差 { $needed } 个数字，从 { $start } 起依次尝试。
combination-sum-3-call-met = 路径已经选够 { $k } 个数字，和正好是 { $target }。
combination-sum-3-call-missed = 路径已满，但和是 { $total }，不是 { $target }。
