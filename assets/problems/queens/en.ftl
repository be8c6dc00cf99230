queens-title = N-Queens
queens-about = Put n queens on an n×n board so that none shares a row, a column or a diagonal with another. Each level of the recursion fills one row, and its loop tries the columns. Watch a row run out of safe squares: the queen above it then has to move.
queens-cost = Brute force fills n^n boards: 16,777,216 for n = 8. Testing each queen as she is placed leaves 2,057 calls. That still grows exponentially, about fivefold with each row.
queens-start = An empty board, and { $n } { $n ->
        [one] queen
       *[other] queens
    } to place, one in each row.
queens-call = Row { $row } needs a queen. Try its columns in turn.
queens-call-fewest = Row { $row } is next: it has the fewest free squares, { $free }.
queens-call-full = Every row has its queen.
queens-solution = Solution { $number }: every row has its queen, and none attacks another.
queens-place = Column { $col } is safe, so a queen goes there in row { $row }.
queens-undo = Backtrack: the queen comes off row { $row }, column { $col }.
queens-undo-forgotten = The queen comes off row { $row }, but the bug leaves column { $col } marked as taken.
queens-column = Column { $col } is out: the queen in row { $other } already stands in it.
queens-column-stale = Column { $col } is out: it is still marked as taken, though its queen has gone.
queens-diagonal = Column { $col } is out: it shares a diagonal with the queen in row { $other }.
queens-wipe-out = Column { $col } is out: a queen here would leave row { $later } no free square.
queens-dead-end = A dead end: no column of row { $row } leads to a solution, so this call returns.
queens-note-attacked = under attack
about-queens-row-by-row = fill the rows from the top
about-queens-forward-check = never leave a later row without a square
about-queens-fewest-candidates = take the row with the fewest free squares
queens-start-given = The given queens, { $given } of { $n }, never move. The search fills the other rows.
queens-given-off-board = given: { $square } is off the board: rows and columns run from 0 to { $last }
queens-given-attacked = given: the queens on { $one } and { $other } attack each other
queens-image = Not counted: this is { $queens } turned or mirrored.
queens-place-untested = A queen goes in row { $row }, column { $col }, with no test until the board is full.
queens-full-but-attacked = The board is full, but the queens in rows { $upper } and { $lower } attack each other.
about-queens-brute-force = test only the full board
queens-count-title = N-Queens II
