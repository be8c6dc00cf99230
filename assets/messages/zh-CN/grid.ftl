unit-row = 第 { $number } 行
unit-column = 第 { $number } 列
unit-box = 第 { $number } 宫
grid-conflict = { $digit } 在{ $unit }出现了两次：{ $first } 和 { $second }
