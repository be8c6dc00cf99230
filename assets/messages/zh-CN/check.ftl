check-right = { $file } 解对了“{ $problem }”：{ $inputs } 个输入全部通过。
check-wrong = { $file } 没有解对“{ $problem }”。
check-crash = { $file } 在解“{ $problem }”时崩溃了。
check-endless = { $file } 在解“{ $problem }”时停不下来。
check-slow = { $file } 解“{ $problem }”太慢。
check-label-slow = 太慢的输入：
check-slow-why = 它在这个输入上被中止时，用的步数已远超所需：内置搜索只调用 { $calls } 次。
check-label-smallest = 最小的出错输入：
check-label-input = 输入：
check-label-after = 仅当先调用过：
check-label-missing = 缺少：
check-label-extra = 多出：
check-label-repeated = 重复：
check-label-expected = 应为：
check-label-got = 实为：
check-label-error = 错误：
check-label-stopped = 已中止：
check-label-watch = 看它运行：
check-label-fix = 查看改法：
check-and-more = 另有 { $count } 个
check-stopped-depth = 调用深度达到了 1,000
check-stopped-time = 运行时间远超这个输入所需
check-stopped-printed = 它不停地输出
check-stopped-memory = 它占满了内存
check-no-place = 没有证据指向某一行。
check-fix-passes = 这样修改后，所有输入都能通过：
check-no-fix = 试过的小改动都不能让它通过所有输入。
check-trying = 正在查找出错的位置：已试 { $edits } 处小改动
check-not-harmless = 这段代码可能不只是计算和输出，所以没有尝试修改它。
check-two-sentences = { $first }{ $second }

check-needs-source = check 需要一个以 .py、.c、.cpp、.cc、.cxx、.java、.js、.mjs 或 .cjs 结尾的文件，而 "{ $word }" 不是
check-whole-program = 这是一个完整的程序；请用 --problem 指明它解的是哪道题，或用 --expect、--cases、--against 给出正确结果
check-unknown-problem = { $name } 的名称和参数不属于任何已知题目；请用 --problem 指明它解的是哪道题
check-no-answer = 这个输入无解，而 LeetCode 保证有解
check-only-guessed = 只是猜测 { $name } 解的是“{ $problem }”，而它按这道题没有通过；如果确实是这道题，请运行：{ $command }
check-out-of-bounds = 这个输入不满足题目的约束，所以代码在它上面出错说明不了什么
check-unlucky = 代码在这个输入上没有跑完，但这可能只是选择的顺序不走运；请换一个小一些的输入
check-bad-limit = { $name } 必须是 1 到 { $most } 之间的秒数
check-too-large = 这个输入太大，无法评判：上限是内置搜索的 { $steps } 步和 { $answers } 个解

check-many-calls = 在 { $input } 上它至少调用了 { $theirs } 次，而内置搜索只调用 { $ours } 次。
advice-rule = 剪枝规则 { $rule } 会有帮助：`tui-backtrack compare { $problem }` 可以看到它省下多少。
advice-duplicate = 跳过同一层循环里已经试过的值会有帮助。
advice-early = 选择一违反规则就排除它，而不是等解完整后再检查，会有帮助。
advice-one-order = 每个组合都按各种顺序找了一遍。让每次调用只从上次选的数开始往后选。
advice-same-bucket = 和相同的桶没有区别。一个数放进其中一个桶失败后，就不必再试其余的桶。
advice-largest-first = 先放最长的火柴；目前长度相同的几条边，只试其中一条。
advice-memo = 同一段剩余的文字被反复尝试。记住从哪些位置出发已经失败过。

help-check = 检查你的解法是否正确，并指出错在哪里
help-check-details =
    FILE 里是一个与 LeetCode 题目同名的函数，语言可以是 Python、C、C++、Java 或 JavaScript。它会以你的权限在边界情况和随机输入上运行；给出 ARG 时只运行那一个输入。你的文件不会被改写。
    `json` 是一个对象：`file`、`verdict`（`right`、`wrong`、`crash`、`endless`、`slow` 或 `error`）、`problem`、`form`、`inputs`、`input`，然后是 `missing`、`extra`、`repeated` 或者 `expected`、`got`，最后是 `line`、`step`、`why`、`places`、`fix` 和 `cut_short`。
    给出 --problem 时，它也可以是完整的程序，或教材和实验课里那种自己设计的函数。
    其他题目请给出 --expect、--cases 或 --against。给出文件夹或多个文件时，逐个评判。
    退出状态：正确为 0，不正确为 1，无法评判为 2。
help-check-examples =
    tui-backtrack check mine.py
    tui-backtrack check mine.py --fix
    tui-backtrack check mine.py "candidates = [1,1], target = 2" --format json
help-check-file = 你的解法：.py、.c、.cpp、.cc、.cxx、.java、.js、.mjs 或 .cjs 文件，或装着它们的文件夹
help-check-arguments = 只评判这一个输入；或者更多的文件
help-check-format = 结果的输出格式，默认为 text
help-check-seed = 换一批随机输入
help-check-fix = 同时给出一处能通过所有输入的修改
