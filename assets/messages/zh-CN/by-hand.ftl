by-hand-title = 手摆皇后 · n = { $n }，已摆 { $queens } 个
by-hand-attack = { $earlier } 和 { $later } 的皇后在同一{ $line ->
        [row] 行
        [column] 列
       *[diagonal] 条斜线上
    }。
by-hand-more-attacks = 另有 { $count } 对。
by-hand-enough = 这个棋盘只能放 { $n } 个皇后，请先拿走一个
by-hand-at-least-one = 有解
by-hand-counting = 还在计数。
by-hand-stopped = 计数已在 { $seconds } 秒后停止。
by-hand-dead-end = 皇后互不攻击，但棋盘已无法摆完。按 Enter 看看为什么。
by-hand-distinct = 旋转和翻转得到的解只算一个。

guide-queen = 放上或拿走皇后，也可点击
guide-board-size = 输入棋盘的大小
guide-grow = 放大、缩小棋盘
guide-search-on = 从这里接着观看搜索
hint-queen = 皇后
key-queen = 放上或拿走皇后
key-lift = 拿走皇后
key-clear-queens = 拿走所有皇后
key-board-size = 输入 n，得到空棋盘
key-grow = 放大、缩小棋盘
key-as-text = 用一行文字输入
key-search-on = 从这里接着观看搜索
