own-start = 尚未开始。
own-no-steps = 程序没有执行任何一步就结束了。
own-program-starts = 程序开始。
own-program-ends = 程序结束。
own-call = 调用 `{ $function }`，{ $arguments }。
own-call-bare = 调用 `{ $function }`。
own-call-copy = 调用 `{ $function }`，传入 `{ $name }` 的副本，末尾多了 { $item }。
own-suspends = `{ $function }` 暂停，把值交给调用者。

# 分句，以及由分句组成的句子。
own-returns = `{ $function }` 返回
own-returns-value = `{ $function }` 返回 { $value }
own-gains = `{ $name }` 加入 { $item }
own-loses = `{ $name }` 移除 { $item }
own-becomes = `{ $name }` 变为 { $value }
own-starts-as = `{ $name }` 的初值是 { $value }
own-yields = `{ $function }` 产出 { $value }
own-prints = `{ $function }` 输出 { $text }
own-and = { $first }；{ $second }
own-plain = { $what }。
own-with-answer = { $what }：第 { $number } 个解。
own-with-alias = { $what }：第 { $number } 个解。存入的是 `{ $name }` 本身，不是副本。
own-with-backtrack = { $what }：这就是回溯。
own-with-dead-end = { $what }：这是一条死路。
own-with-loop-over = { $what }，循环结束。
own-return-copy = { $what }。调用者的 `{ $name }` 末尾没有 { $item }：这就是回溯。

own-line-calls = 这一行调用 `{ $function }`。
own-line-returns = 这一行结束 `{ $function }` 的本次调用。
own-test = 这一行判断 `{ $test }`。
own-test-holds = `{ $test }` 成立。
own-test-fails = `{ $test }` 不成立。
own-loop-goes-on = 循环继续。
own-loop-over = 循环结束。
own-continue = 跳过本轮余下的部分，循环继续。
own-break = 跳出循环，余下的不再尝试。
own-defines = 定义 `{ $name }`。
own-no-change = 第 { $line } 行没有改变任何变量。
own-sum = 和

own-crash = 程序在第 { $line } 行崩溃：{ $message }
own-crash-early = 程序在第一步之前就崩溃了：{ $message }
own-killed = 系统用信号 { $signal } 结束了它
own-exited = 它以状态 { $status } 退出
own-limit-depth = 像是无限递归：在第 { $line } 行，`{ $function }` 的调用深度达到了上限 { $most }。它总能走到终止条件吗？
own-limit-loop = 像是死循环：达到 { $most } 步的上限时，它还在第 { $line } 行打转。
own-limit-steps = 已达到 { $most } 步的上限，运行到此为止。请换一个小一些的输入。
own-limit-log = 步骤记录已达到 1 GiB 的上限，运行到此为止。请换一个小一些的输入。
own-limit-time = 在第 { $line } 行或其后，它运行了 10 秒却没有走出一步，达到了上限。
own-limit-memory = 在第 { $line } 行内存耗尽。上限是 2 GiB。
own-limit-output = 在第 { $line } 行，输出已达到 16 MiB 的上限，运行到此为止。

own-format = 对于源文件，--format 只能是 text 或 json
