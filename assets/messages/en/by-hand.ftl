by-hand-title = Queens by hand · n = { $n }, { $queens } { $queens ->
        [one] queen
       *[other] queens
    }
by-hand-attack = The queens at { $earlier } and { $later } share a { $line }.
by-hand-more-attacks = And { $count } more.
by-hand-enough = this board takes only { $n } queens: lift one first
by-hand-at-least-one = solvable
by-hand-counting = Still counting.
by-hand-stopped = The count was stopped after { $seconds } seconds.
by-hand-dead-end = No queen attacks another, yet the board cannot be completed. Enter shows why.
by-hand-distinct = Rotations and reflections count as one.

guide-queen = put or lift a queen; so does a click
guide-board-size = type the board's size
guide-grow = a larger, a smaller board
guide-search-on = watch the search go on from here
hint-queen = queen
key-queen = put a queen there, or lift it
key-lift = lift the queen
key-clear-queens = lift all queens
key-board-size = type n, for an empty board
key-grow = a larger, a smaller board
key-as-text = type the input as a line
key-search-on = watch the search go on from here
