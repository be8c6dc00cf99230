palindromes-title = 分割回文串
palindromes-about = 把字符串切成若干段，每段正读反读都一样，列出所有切法。切割也是一种组合：start 是上一刀的位置，循环尝试下一刀切在哪里。注意看：某一段不是回文时只是跳过，更长的一段仍可能是。
palindromes-cost = n 个字母之间有 n - 1 个位置可切，所以至多有 2^(n-1) 个解。字母全相同时才有这么多；全不同时只有一个。
palindromes-start = 还没有切割。"{ $text }" 切出的每一段都必须是回文。
palindromes-call = 还剩 "{ $rest }"。从它的开头切下一段，由短到长依次尝试。
palindromes-call-full = 满足终止条件：切割线已到字符串末尾，每一段都是回文。
palindromes-place = "{ $piece }" 是回文，在它后面切一刀。
palindromes-mismatch = "{ $piece }" 不是回文：从两端向中间比较，"{ $left }" 与 "{ $right }" 不同。
