read-in-file = { $file }: { $cause }
read-at-line = line { $line }: { $cause }

read-no-file = no such file
read-folder = this is a folder, not a file
read-not-a-file = this is a pipe or a device, not an ordinary file
read-failed = cannot be read: { $cause }
read-old-encoding = { $cause } (the file is in an older encoding: if it has full-width digits or other signs outside ASCII, save it as UTF-8)
read-stopped = the reading was stopped
read-nothing = no sudoku found: expected 81 cells on a line, or 9 rows of 9

read-too-large = over the limit of 16 MiB; only the commands read more, from a file with one puzzle a line
read-long-line = longer than the limit of 1 MiB for a line
read-too-deep = brackets are nested deeper than the limit of { $most }
read-too-many = over the limit of { $most } puzzles for a list; solve, count and convert take any number

read-cell-count = { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }, expected { $expected }
read-row-count = { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    }, expected { $expected }
read-row-length = row { $row } has { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }, expected { $expected }
read-two-rows = row { $row } has { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    } (and row { $other } has { $others }), expected { $expected }
read-large-grid = this grid is { $side }x{ $side }, and the largest supported is 16x16
read-other-boxes = boxes of { $rows }x{ $columns } (rows by columns) are drawn, but a { $side }x{ $side } grid is supported only with boxes of { $ours }
read-jigsaw = boxes of uneven shape are drawn, and jigsaw sudoku is not supported
read-bad-triple = expected the row, the column and the digit of one more cell of a { $side }x{ $side } grid
read-which-rows = { $rows } rows, some of them empty: cannot tell which { $side } make a grid; delete the others
read-which-columns = { $columns } columns, some of them empty: cannot tell which { $side } make the grid; delete the others
read-unexpected-character = unexpected character '{ $text }' at { $place } of a { $side }x{ $side } grid
read-unexpected-text = unexpected "{ $text }" at { $place } of a { $side }x{ $side } grid

read-solo-diagonal = Solo variant not supported: x (diagonal rule)
read-solo-killer = Solo variant not supported: k (killer cages)
read-solo-jigsaw = Solo variant not supported: j (jigsaw boxes)
read-solo-boxes = Solo boxes not supported: { $boxes }; these are: 2x2, 2x3, 2x4, 3x3, 3x4, 4x4
read-solo-seed = this is a Solo random seed; copy the game ID instead (Game, then Specific)

read-bad-xml = broken XML: { $cause }
read-no-data = this game has no "data" attribute
read-bad-export = "{ $text }" does not hold a value, notes and a flag for each of 81 cells

source-typing = type or paste the puzzle, then end the input (Ctrl-D, or Ctrl-Z and Enter on Windows)
source-several = this command takes one puzzle, and there are several; `convert FILE --format line` prints them, to pass one as PUZZLE
source-misspelt = "{ $text }" is no file, puzzle or built-in name; did you mean { $name }?
source-unknown = "{ $text }" is no file, puzzle or built-in name; `list` shows the built-in puzzles
read-not-text = this is not text, or is UTF-16 without a byte order mark: it has zero bytes. Unpack it, or save it as UTF-8 text or CSV
read-candidates = 729 characters list the candidates of each cell, which is not supported; give the puzzle's 81 cells
read-empty-field = the puzzle's field is empty
read-other-field = "{ $text }" stands where the puzzle should
read-rounded-field = "{ $text }" stands where the puzzle should: a spreadsheet has rounded it to a number. Import that column as text

passed-over = line { $line }: { $what } is passed over{ $more ->
        [0] {""}
       *[other] , and { $more } more after it
    }
passed-solution = the solution of the puzzle before it
passed-progress = a player's progress in the puzzle before it
passed-pencil-marks = the grid of pencil marks for the puzzle before it
passed-output = a program's output
passed-filler = an empty grid or a table of the program's
