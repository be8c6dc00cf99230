input-mismatch = 参数与该问题不符
input-problem-misspelt = 没有名为“{ $name }”的问题，是不是想输入 { $meant }？
input-problem-unknown = 没有名为“{ $name }”的问题；`tui-backtrack list` 会列出全部问题
