input-no-option = { $problem } takes no --{ $name }
input-not-an-edge = "{ $text }" is not an edge, such as A-B, nor a node alone
input-not-a-square = "{ $text }" is not a row and a column from 0, such as 0,3

check-too-small = { $name }: { $value } is not allowed; each must be at least { $least }
check-sum-too-large = { $name }: their sum is too large: it must fit in 64 bits

maze-stray = row { $row }, column { $col }: "{ $text }" is none of S (start), E (exit), # (wall) and . (open)
maze-needs-one = the maze needs one { $mark }, and has { $count }
maze-too-many-open = { $count } open cells, and the limit is { $most }
maze-too-many-cells = { $count } cells, walls included, and the limit is { $most }
maze-file-too-large = too large for a maze: the limit is 1 MiB
