equal-subsets-title = 划分为 k 个相等的子集
equal-subsets-about = 把一些数分到 k 个桶里，使各桶的和相等。k = 4 时就是用火柴拼正方形。每层把一个数放进某个桶，从最大的数开始。内容相同的两个桶没有区别，看第二个怎样被跳过：没有这条剪枝，每条死路和每个解都会重复出现。
equal-subsets-cost = n 个数各有 k 个桶可试，至多 k^n 个叶子。桶有 k! 种排列，跳过与前一个相同的桶，至多能把树缩小这么多倍。
about-without-same-bucket = 相同的桶也试：解会重复
equal-subsets-start = 总和是 { $total }，{ $total } / { $k } 是 { $target }：每个桶都要装到这么多。
equal-subsets-uneven = 总和是 { $total }，没法平分给 { $k } 个桶。
equal-subsets-call = { $number } 需要一个桶。逐个试。
equal-subsets-call-again = 又是一个 { $number }。从上一个所在的桶 { $bucket } 试起。
equal-subsets-call-full = 满足终止条件：每个数都放好了，又没有桶溢出，所以各桶都恰好装满。
equal-subsets-solution = 记下第 { $number } 个解：每个桶的和都是 { $target }。
equal-subsets-place = { $number } 放得进桶 { $bucket }，现在它装了 { $sum }，目标是 { $target }。
equal-subsets-undo = 回溯：把 { $number } 从桶 { $bucket } 里拿出来。
equal-subsets-undo-forgotten = { $number } 从桶 { $bucket } 里拿出来了，但 bug 让它的和仍是 { $sum }。
equal-subsets-same-bucket = 跳过桶 { $bucket }：它和桶 { $earlier } 装的一样，结果也会一样。
equal-subsets-overflow = 桶 { $bucket } 不行：{ $sum } + { $number } 会超过 { $target }。
equal-subsets-dead-end = 走不通：{ $number } 放进哪个桶都不行，这次调用返回。
reason-same-bucket = 与前一个桶相同
reason-overflow = 会溢出
