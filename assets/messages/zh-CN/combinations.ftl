combinations-title = 组合
combinations-about = 从 1 到 n 里选出 k 个数，列出所有选法。组合不讲顺序，所以每层只看比上一个更大的数，这正是 start 的作用。注意看剪枝：剩下的数不够填满路径时，循环提前结束。
combinations-start = 路径为空。要从 1 到 { $n } 中选出 { $k } 个数。
combinations-call = 路径还差 { $needed } 个数，依次尝试 { $start } 到 { $n }。
combinations-call-full = 路径已经选够 { $k } 个数。
combinations-call-spent = 路径还差 { $needed } 个数，但 { $n } 之后已经没有数了。
combinations-too-few-left = 剪枝：路径还差 { $needed } 个数，而从 { $i } 起只剩 { $left } 个。

combination-sum-title = 组合总和
combination-sum-about = 用候选数凑出目标和，每个数想用几次都行，列出所有凑法。下一层从 i 而不是 i + 1 开始，所以能重复选，却不会回头。注意看排序的好处：一旦和太大，本层余下的都可以剪掉。
combination-sum-2-title = 组合总和 II
combination-sum-2-about = 用候选数凑出目标和。每个数至多用一次，其中有相同的值，而结果不能重复。注意看两个相同的值：同一树枝上可以先后选取，同一树层只试第一个。
combination-sum-not-positive = candidates：不能有 { $value }，每个候选数至少为 1
combination-sum-start = 候选数已排序，当前和为 0，目标是 { $target }。
combination-sum-start-unsorted = 错误：候选数没有排序。目标是 { $target }。
combination-sum-call = 当前和为 { $total }，还差 { $missing }。从下标 { $start } 起依次尝试。
combination-sum-call-met = 当前和正好等于目标 { $target }。
combination-sum-call-past = 当前和 { $total } 已超过目标 { $target }，不必再试。
combination-sum-call-spent = 还差 { $missing }，但已经没有候选数了。
combination-sum-call-stays = 错误：传入的是 i 而非 i + 1，同一个 { $value } 在本层还能再选。
combination-sum-call-moves-on = 错误：传入的是 i + 1 而非 i，{ $value } 再也不能重复选取。
combination-sum-place = 选择 { $value }，当前和变为 { $total }。
combination-sum-undo = 回溯：撤销 { $value }，当前和恢复为 { $total }。
combination-sum-solution = 收集第 { $number } 个结果：{ $sum } = { $target }。
combination-sum-cut = 剪枝：{ $sum } 会超过目标 { $target }，后面的数也一样。
combination-sum-cut-unsorted = 错误：{ $sum } 会超过 { $target }，但没有排序，后面本可以选的 { $lost } 也被剪掉了。

combination-sum-3-title = 组合总和 III
combination-sum-3-about = 从 1 到 9 里选 k 个不同的数字，使它们的和为 n。这就是“组合”再加上一个累计和。注意看两种剪枝：和将超过目标，或者剩下的数字不够。
combination-sum-3-start = 路径为空。要从 1 到 9 中选 { $k } 个数字，使和为 { $target }。
combination-sum-3-call = 当前和为 { $total }，路径还差 { $needed } 个数字，从 { $start } 起依次尝试。
combination-sum-3-call-met = 路径已经选够 { $k } 个数字，和正好是 { $target }。
combination-sum-3-call-missed = 路径已满，但和是 { $total }，不是 { $target }。

phone-letters-title = 电话号码的字母组合
phone-letters-about = 列出一串数字在手机键盘上能拼出的所有字符串。每层处理一个数字，循环遍历该键上的字母，所以不需要 start。没有任何选择会被排除：这就是最纯粹的回溯模板。
phone-letters-no-letters = digits：第 { $position } 个字符“{ $key }”不是带字母的按键；请用 2 到 9
phone-letters-empty = 没有数字，也就拼不出任何字符串。
phone-letters-start = 路径为空。{ $digits } 的每个数字各提供一个字母。
phone-letters-call = 下标 { $index } 处的数字是 { $key }，依次尝试它的字母：{ $letters }。
phone-letters-call-full = 每个数字都选好了字母。

parentheses-title = 括号生成
parentheses-about = 列出 n 对括号的所有合法写法。每层添加一个括号，由两个计数决定能放哪一种：左括号没用完就能放左括号，有未配对的左括号就能放右括号。注意：这棵树里没有死路。
parentheses-start = 路径为空，要放 { $n } 对括号。
parentheses-call = 共 { $n } 对，已放左括号 { $opened } 个、右括号 { $closed } 个。先试 (，再试 )。
parentheses-call-full = 所有括号都已配对。
parentheses-none-left = 不能放 (：{ $n } 个左括号都用完了。
parentheses-nothing-open = 不能放 )：左右括号各 { $opened } 个，没有等待配对的左括号。
