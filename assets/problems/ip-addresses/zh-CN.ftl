ip-addresses-title = 复原 IP 地址
ip-addresses-about = 在一串数字里加三个点，得到四个 0 到 255 之间且没有前导零的数，列出所有可能的地址。这棵树至多四层。注意看两种排除：一段太大，整个循环就结束；一段留下的数字太多，则只跳过这一段。
ip-addresses-cost = 四段各有一到三位，所以不论字符串多长，至多有 3^4 = 81 个叶子。超过 12 位就无解。
ip-addresses-not-a-digit = s：第 { $position } 个字符“{ $character }”不是数字
ip-addresses-parts = 段数
ip-addresses-rest = 剩余
ip-addresses-start = 还没有切割。"{ $text }" 要切成四段，每段在 0 到 255 之间。
ip-addresses-call = 从 "{ $rest }" 的开头切出第 { $part } 段，由短到长依次尝试。
ip-addresses-call-full = 满足终止条件：已有四段，数字正好用完。
ip-addresses-call-left-over = 已有四段，但还剩下 "{ $rest }"。
ip-addresses-call-spent = 数字已经用完，切不出第 { $part } 段。
ip-addresses-place = { $piece } 在 0 到 255 之间，作为第 { $part } 段。
ip-addresses-undo = 回溯：撤销第 { $part } 段的 { $piece }，这些数字可以重新切割。
ip-addresses-leading-zero = 剪枝：{ $piece } 有前导零，更长的段也一样。
ip-addresses-over-255 = 剪枝：{ $piece } 大于 255，更长的段也一样。
ip-addresses-rest-too-long = 选 { $piece } 会剩下 { $left } 位数字，而后面的段至多容纳 { $room } 位。
ip-addresses-last-too-short = { $piece } 将是最后一段，却还会剩下 { $left } 位数字。
about-without-rest-too-long = 剩余部分太长时也不剪枝
