choice-take = 选
choice-skip = 不选
take-or-skip-start = 路径是空的。每次调用只决定一个数：选，或者不选。
take-or-skip-call = 决定 { $number }：先选它，再不选它。
take-or-skip-take = 选 { $number }。路径现在是 { $path }。
take-or-skip-take-and-stay = 选 { $number }，下标不动，因为它还可以再选。路径是 { $path }。
take-or-skip-skip = 不选 { $number }。路径仍是 { $path }。
take-or-skip-skip-all = 不选 { $number }，后面的 { $number } 也都不选：否则解会重复。
take-or-skip-undo-take = 回溯：把 { $number } 从路径中去掉，接着试不选它。
take-or-skip-undo-skip = 不选 { $number } 的分支结束。没有加入什么，也就不用撤销。
take-or-skip-return = { $number } 选与不选都试过了，这次调用返回。

used-array-neighbour-free = 跳过 { $value }：used[{ $earlier }] 为 false，说明同一树层已试过相同的值。
used-array-neighbour-used = { $value } 可以选：used[{ $earlier }] 为 true，相同的值在同一树枝上。
