sudoku-title = Sudoku
sudoku-about = Fill the empty cells so that no digit repeats in a row, a column or a box. Each level of the recursion fills one cell, and its loop tries the digits. Watch the end: the first solution goes up the stack as return True, nothing is undone, and so the board stays filled.
sudoku-cost = With m empty cells a 9×9 grid has at most 9^m leaves. The real size depends less on m than on how soon a wrong digit is found out, which is what the other strategies improve.
sudoku-start = { $empty ->
        [one] One cell is
       *[other] { $empty } cells are
    } empty. Each call will fill one.
sudoku-where = { $digit } in { $unit }
sudoku-call = The first empty cell is { $cell }. Try its digits in turn.
sudoku-call-fewest = { $cell } is next: it has the fewest candidates, { $count }.
sudoku-call-where = The { $digit } of { $unit } is next: it has the fewest places to go, { $count }.
sudoku-call-full = No cell is empty.
sudoku-solution = Solution { $number }: every cell is filled, and no digit repeats.
sudoku-place = { $digit } repeats nothing, so it goes in { $cell }.
sudoku-undo = Backtrack: the { $digit } in { $cell } is rubbed out.
sudoku-undo-forgotten = The { $digit } in { $cell } should be rubbed out here, but the bug leaves it.
sudoku-clash-given = { $digit } is out for { $cell }: { $unit } has a given { $digit } at { $other }.
sudoku-clash-placed = { $digit } is out for { $cell }: { $unit } has the { $digit } placed at { $other }.
sudoku-filled = { $digit } cannot go in { $cell }: that cell is filled.
sudoku-dead-end = A dead end: no digit works in { $cell }, so this call returns False.
sudoku-dead-end-where = A dead end: no place works for the { $digit } of { $unit }, so this call returns False.
about-sudoku-first-empty = fill the cells in reading order
about-sudoku-fewest-candidates = take the cell with the fewest candidates
about-sudoku-exact-cover = take the cell or digit with the fewest options
about-sudoku-only-candidates = try only the candidates of the cell with the fewest
sudoku-solved-in-vain = No cell is empty: this is the solution.
sudoku-result-ignored = This call returns True, but the bug ignores that, and will rub it all out.
sudoku-goes-past = Nothing fits { $stuck }, but the bug does not return False: it goes on to { $cell }.
sudoku-out-of-cells = Nothing fits { $stuck } or any later cell, but the bug does not return False.
sudoku-true-with-holes = The loops have run out, so the bug returns True. Cells still empty: { $empty }.
about-bug-ignore-result = True is dropped: the solution is rubbed out
about-bug-no-return-false = no call ever fails: cells stay empty
