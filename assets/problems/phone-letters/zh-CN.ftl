phone-letters-title = 电话号码的字母组合
phone-letters-about = 列出一串数字在手机键盘上能拼出的所有字符串。每层处理一个数字，循环遍历该键上的字母，所以不需要 start。没有任何选择会被排除：这就是最纯粹的回溯模板。
phone-letters-cost = 每多一个数字，叶子就乘以 3（7 和 9 乘以 4）。所以 n 个数字有 3^n 到 4^n 个解，没有可剪的枝。
phone-letters-no-letters = digits：第 { $position } 个字符“{ $key }”不是带字母的按键；请用 2 到 9
phone-letters-empty = 没有数字，也就拼不出任何字符串。
phone-letters-start = 路径为空。{ $digits } 的每个数字各提供一个字母。
phone-letters-call = 下标 { $index } 处的数字是 { $key }，依次尝试它的字母：{ $letters }。
phone-letters-call-full = 满足终止条件：每个数字都选好了字母。
