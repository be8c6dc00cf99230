help-heading-usage = Usage:
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-examples = Examples:
help-heading-status = Exit status
help-one-of = { $text } [{ $values }]

help-tui-backtrack = A debugger for backtracking: watch N-Queens, sudoku and your own code, forwards and backwards
help-tui-backtrack-details =
    With no arguments it opens the menu. With a problem it opens the player, on a small standard example if there is no ARG. The key `?` lists the keys.
    FILE is your own Python, C, C++, Java or JavaScript. It runs with your rights, and is shown in the same player. `solve`, `trace` and `export` take it in the place of PROBLEM too.
    `sudoku` opens the editor first, on PUZZLE, or else on the last draft or an empty grid. Any of `--paused`, `--step` and `--speed` skips the editor.
help-tui-backtrack-examples =
    tui-backtrack                              # the menu
    tui-backtrack learn                        # backtracking in ten minutes
    tui-backtrack mine.py "nums = [1,2,2]"     # watch your own code
    tui-backtrack check mine.py                # is it right?
    tui-backtrack queens 8                     # watch 8 queens
    tui-backtrack queens 8 --step 27           # open it paused at a step
    tui-backtrack sudoku                       # type in a puzzle
    tui-backtrack 39 2,3,6,7 7                 # by its LeetCode number
    tui-backtrack subsets-2 --bug no-sort      # see what a classic bug does
    tui-backtrack solve permutations 1,2,3     # only the answers
    tui-backtrack help combination-sum         # one problem's arguments

help-solve = Print the answers
help-solve-details =
    Answers are printed as they are found, in the order of the search. `text` has one answer to a line, with queens as boards, and `json` is one array.
    Sudoku goes to a faster solver, which may find another of several solutions first; `--strategy` gives the watched order. For a file of puzzles, `line` and `json` print one line a puzzle, in the file's order. `line` is the default for sudoku when the output is not a terminal.
help-solve-examples =
    tui-backtrack solve queens 6
    tui-backtrack solve combination-sum 2,3,6,7 7 --format json
    tui-backtrack solve 40 "candidates = [2,5,2,1,2], target = 5"
    tui-backtrack solve sudoku newspaper --format grid
help-solve-format = How to print them; line and grid are for sudoku

help-count = Print how many answers there are
help-count-details =
    It counts all answers, up to `--limit`, also for the problems that otherwise stop at their first. For a file of puzzles it prints one line a puzzle, so `--limit 2` checks that each has exactly one solution.
help-count-examples =
    tui-backtrack count queens 12
    tui-backtrack count queens 14 --shard 1/4
    tui-backtrack count sudoku newspaper --limit 2

help-trace = Print every step as JSON Lines
help-trace-details =
    Each line has `step` (from 1), `event` (`call`, `solution`, `reject`, `cut`, `place`, `undo` or `return`) and `depth`, and where they apply `choice`, `reason` and `answer`.
    `--summary` prints one object with `steps`, `calls`, `placements`, `rejections` (cuts included) and `solutions`.
help-trace-examples =
    tui-backtrack trace queens 4
    tui-backtrack trace sudoku newspaper --summary

help-compare = Show strategies and pruning rules side by side
help-compare-details =
    It runs the standard search, each other strategy, and each pruning rule switched off. A variant that has not finished after { $seconds } seconds is cut off and marked.
    `json` is an array with an object for each variant: `strategy` (null if the problem has only one), `without`, the totals of `trace --summary`, `seconds` and `finished`.
help-compare-examples =
    tui-backtrack compare combinations 20 16
    tui-backtrack compare sudoku newspaper --format json
help-compare-format = How to print the table; text by default

help-export = Write the run as a web page or a recording, its tree as a figure, or the program
help-export-details =
    The file's ending chooses the format: the tree as `.svg`, `.dot` (Graphviz) or `.mmd` (Mermaid), the run as `.html` (one page that steps both ways in any browser, up to 5,000 steps) or `.cast` (asciicast), or the program as `.py` or `.cpp`. A tree that is too large for a figure is folded.
help-export-examples =
    tui-backtrack export queens 4 -o queens.html
    tui-backtrack export queens 4 -o queens.svg
    tui-backtrack export subsets-2 1,2,2 -o subsets.mmd
    tui-backtrack export subsets --blank -o mine.py
help-export-step = Stop at this step, and not at the end

help-convert = Write sudoku puzzles in another format
help-convert-details = It reads every puzzle of PUZZLE, in any format that the other commands read, and prints them unsolved.
help-convert-examples = tui-backtrack convert newspaper --format grid
help-convert-format = The format to write; line by default

help-generate = Make new sudoku puzzles
help-generate-details = Each puzzle has exactly one solution. A seed gives the same puzzles on every machine.
help-generate-examples =
    tui-backtrack generate --difficulty hard --format grid
    tui-backtrack generate --size 6 --count 10 --seed 1
help-generate-format = The format to write; line by default
help-generate-size = The side of the grid: 4, 6, 8, 9 (the default), 12 or 16

help-list = List the problems, with their strategies, rules and bugs, and the built-in puzzles
help-list-details = The families come in the order of a course. Each problem has its LeetCode number, which also works as its name.
help-list-examples = tui-backtrack list

help-completions = Print a completion script for a shell
help-completions-details = The script completes commands, problems, and each problem's strategies, rules and bugs. Save it where your shell looks for completions.
help-completions-examples = tui-backtrack completions bash > tui-backtrack.bash

help-man = Print the manual page
help-man-details = It prints roff, which `man -l FILE` shows.
help-man-examples = tui-backtrack man > tui-backtrack.1

help-help = Explain a command or a problem
help-help-details = For a problem it says what is asked, what to watch for, and which arguments and options it takes.
help-help-examples = tui-backtrack help word-search

help-option-problem = A problem's name, LeetCode number or slug; list shows them
help-option-arguments = Its input, such as 8, 2,3,6,7 7 or 'nums = [1,2,3]'; for sudoku, a PUZZLE
help-option-puzzle = A file, - for standard input, a built-in puzzle's name, or the puzzle itself
help-option-limit = Stop after N answers
help-option-all = Go on past the first answer, in a problem that stops there
help-option-given = For queens: one that stands there beforehand, counted from 0. May be repeated
help-option-distinct = For queens: keep one answer of those that are rotations or reflections of each other
help-option-strategy = Search by another of the problem's strategies
help-option-without = Switch a pruning rule off; may be repeated
help-option-bug = Switch a classic mistake on
help-option-threads = Use N threads, not one for each core (sudoku, count)
help-option-shard = Do only part I of N even parts (sudoku, count queens)
help-option-summary = Print only the totals
help-option-output = The file to write: .html, .svg, .dot, .mmd, .cast, .py or .cpp
help-option-nodes = Fold the tree to at most N nodes, from 20 to 10,000; 100 by default
help-option-difficulty = How hard they are for a person
help-option-seed = Make the same puzzles every time
help-option-count = How many to make; 1 by default
help-option-shell = The shell
help-option-topic = A command or a problem
help-option-paused = Start paused
help-option-speed = Steps a second, or max; the pace is automatic by default
help-option-ascii = Draw with ASCII characters only
help-option-theme = The colours
help-option-no-mouse = Leave the mouse to the terminal
help-option-lang = The language; the locale's by default
help-option-help = Print help
help-option-version = Print the version
help-tui-backtrack-step = Start paused at this step
help-tui-backtrack-size = For sudoku, an empty grid of side 4, 6, 8, 9, 12 or 16

help-status-0 = Done. A closed pipe also ends a run quietly with this status.
help-status-1 = solve or count found no answer, check found a fault, rate met a puzzle that is not proper, or your code crashed or reached a limit.
help-status-2 = Bad input, code that could not be run, output that could not be written, or the player without a terminal. One line on standard error names the cause and the place. Over a file of puzzles, the highest status wins.
