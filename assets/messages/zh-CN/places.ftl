# 运行中看到的情况
at-step = 第 { $step } 步
at-step-with = 第 { $step } 步，{ $values } 时
place-below = 第 { $line } 行下面
place-above = 第 { $line } 行上面
place-add = 在{ $position }加上 `{ $code }`，缩进相同。
place-add-it = 把它加在{ $position }，缩进相同。
place-rewrite = 把第 { $line } 行改成 `{ $code }`。
place-first-matters = { $moment }，这一点第一次产生影响。
place-calls = { $moment }，它调用了 { $call }。
place-parts = 这一点在第 { $step } 步、第 { $line } 行第一次产生影响。
place-not-undone = 第 { $step } 步，搜索继续进行，而 `{ $name }` 仍是 { $value }。
place-made-twice = 同样的失误出现了 { $times } 次，共 { $count } 行：第 { $lines } 行。

# 后果
so-missing = 结果，返回的解里没有 { $answer }。
so-missing-from = { $path } 本可以成为 { $answer }，但返回的解里没有它。
so-repeated = 结果，{ $answer } 出现了不止一次。
so-extra = 结果，返回的解里有 { $answer }，可是{ $rule }。
so-result = 结果不对：{ $rule }。
so-deeper = 此后调用只会越来越深。
so-endless = 此后程序就一直停不下来。
so-crash-there = 程序正是在这一行崩溃的。
so-crash = 随后程序在第 { $line } 行崩溃。
so-reordered = 结果，{ $answer } 和 { $other } 都出现了，而顺序不计，它们是同一个解。

# 仅凭运行过程得到的线索
clue-left-behind = 第一次调用是对的，第二次却不对。第 { $line } 行的 `{ $name }` 是全局状态：调用结束后它还在，并留着那次调用放进去的内容。
clue-crash = { $moment }，第 { $line } 行崩溃了。原因可能在更早的地方。
clue-deepening = 第 { $step } 步，第 { $line } 行调用了 { $call }，此后调用只会越来越深。
clue-circling = { $moment }，第 { $line } 行的循环还在不停地转。
clue-rubbed-out = `{ $name }` 里本来已是正确的结果，直到第 { $step } 步被第 { $line } 行改动。
clue-extra = 第 { $step } 步，第 { $line } 行保存了 { $answer }，可是{ $rule }。
clue-repeated = 第 { $step } 步，{ $answer } 又被保存了一次。第一次是在第 { $first } 步。
clue-not-saved = 第 { $step } 步，路径正是 { $answer }，但返回的解里没有它。
clue-nearest = 第 { $step } 步，路径是 { $path }，本可以成为 { $answer }，却再没有往前走。
clue-reordered = 第 { $step } 步保存了 { $answer }。顺序不计，所以它与第 { $first } 步的 { $other } 重复。
clue-answer-changes = 第 { $step } 步，第 { $line } 行保存了 { $answer }，但存的是 `{ $name }` 本身而不是副本：第 { $later } 步，第 { $other } 行改动了已保存的解。
clue-save-a-copy = 应保存 `{ $copy }`。

# 思路本身的问题
approach-runs-differ = 同一个输入运行两次，结果不同，所以不能归咎于某一行。
approach-never-goes-back = 问题不在某一行：这段代码只沿一条路做选择，从不回头尝试别的。
approach-fatal-choice = 第 { $step } 步，它在 { $path } 之后加上了 { $choice }。而正确的解接下来是 { $needed }，这正是它本该撤销的选择。
approach-fatal-placement = 第 { $step } 步，它把 { $number } 放进了已有 { $held } 的一份。各份于是成了 { $shares }，再也不能都凑成 { $goal }。把 { $number } 放进已有 { $right } 的一份则可以，这正是它本该撤销的选择。
approach-builds-only-some = 问题不在某一行：这段代码按固定的办法构造解，没有尝试每一种选择。
approach-no-search = 问题不在某一行：这段代码不经搜索就下结论，从不尝试一个选择再把它撤销。
approach-last-choice = 到第 { $step } 步、第 { $line } 行，它已做完最后一个选择。解是存在的，但必须撤销其中某个选择才能得到。
approach-never-made = 到第 { $step } 步，它能构造的都已构造完，其中没有 { $answer }。

# 报告
check-also-wrong = 还有：
check-count-of-places = 一共 { $count } 处错误。先改第一处，再检查一次。
check-more-may-be-wrong = 可能还有别的错误。先改好这些，再检查一次。
check-mended-but-slow = 改好之后结果是对的，但在大的输入上太慢，所以不提供修改方案。
check-no-fix-cut-short = 没有找到修改方案，不过查找在试完所有小改动之前就停止了。
check-fix-needs-typing = patch 无法应用这个修改，因为要改的行不是以 UTF-8 文本保存的；用 --save-fix 仍可保存
check-label-same-bug = 内置搜索里的同类错误：
check-now-mended = 已经改好：{ $mistakes }。
