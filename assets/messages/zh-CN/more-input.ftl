input-no-option = { $problem } 没有 --{ $name } 选项
input-not-an-edge = “{ $text }”既不是 A-B 这样的边，也不是单独的结点
input-not-a-square = “{ $text }”不是从 0 数起的行和列，例如 0,3

check-too-small = { $name }：不能是 { $value }，每个数至少为 { $least }
check-sum-too-large = { $name }：总和太大，必须能用 64 位表示

maze-stray = 第 { $row } 行第 { $col } 列：“{ $text }”不是 S（起点）、E（出口）、#（墙）或 .（通路）
maze-needs-one = 迷宫需要一个 { $mark }，现在有 { $count } 个
maze-too-many-open = 有 { $count } 个可走的格子，上限是 { $most }
maze-too-many-cells = 连墙共有 { $count } 个格子，上限是 { $most }
maze-file-too-large = 作为迷宫太大了：上限是 1 MiB
