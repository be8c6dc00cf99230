step-start = 尚未开始。第一步将调用 backtrack。
step-call = 进入新的一层递归，深度为 { $depth }。
step-solution = 收集第 { $number } 个解：{ $answer }。
step-reject = { $choice } 不能选。
step-place = 选择 { $choice }，递归到下一层。
step-undo = 回溯：撤销 { $choice }，继续本层循环。
step-return-true = 不再需要更多的解：return True 逐层向上返回，不做任何撤销。
step-return-cut = 本层余下的选择都被剪枝，本次调用返回。
step-return-answer = 这个解已收集，本次调用返回，继续寻找其他解。
step-return-dead-end = 死路：本次调用没有找到解，返回上一层。
step-return-done = 本层的选择都已试过，本次调用返回。

variant-none = { $option } { $name }：{ $problem } 不接受 { $option }
variant-unknown = { $option } { $name }：{ $problem } 只有 { $known }
variant-bug-needs-default = --bug { $bug } 只能与策略 { $strategy } 一起使用
