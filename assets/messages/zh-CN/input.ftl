input-mismatch = 参数与该问题不符
input-problem-misspelt = 没有名为“{ $name }”的问题，是不是想输入 { $meant }？
input-problem-unknown = 没有名为“{ $name }”的问题；`tui-backtrack list` 会列出全部问题

input-missing = 缺少 { $name }；例如：{ $problem } { $example }
input-extra = 多了一个参数“{ $text }”：{ $problem } 的参数是 { $names }
input-no-such = { $problem } 没有参数“{ $name }”：它的参数是 { $names }
input-twice = { $name } 给了两次
input-in-argument = { $name }：{ $cause }
input-in-item = 第 { $number } 项：{ $cause }

input-unclosed-bracket = 第 { $place } 个字符处的括号没有闭合
input-unclosed-quote = 第 { $place } 个字符处的引号没有闭合
input-bad-escape = 第 { $place } 个字符处的字符串里，有反斜杠不是 JSON 的转义
input-stray = 第 { $place } 个字符“{ $mark }”不该出现在这里
input-empty-item = 第 { $place } 个字符处的逗号前缺少一项
input-too-deep = 第 { $place } 个字符处，括号嵌套超过了 { $most } 层

input-not-a-number = “{ $text }”不是整数
input-too-large = { $text } 太大：数字必须在 64 位整数的范围内
input-out-of-range = { $number } 不在 { $least } 到 { $most } 之间
input-not-a-string = “{ $text }”是列表，不是字符串；若要当作文本，请加上引号
input-not-a-letter = 第 { $row } 行第 { $col } 列：“{ $text }”不是单个字符
input-ragged = 第 { $row } 行的长度是 { $length }，而第 0 行是 { $first }：网格必须是矩形
input-not-a-ticket = “{ $text }”不是一张机票，机票形如 ["JFK","SFO"]
input-too-long = 有 { $count } 个字符，上限是 { $most }
input-too-many = 有 { $count } 项，上限是 { $most }
input-far-too-many = 项数太多：上限是 { $most }
input-several-puzzles = 这里有 { $count } 道题，而一次只能运行一道
