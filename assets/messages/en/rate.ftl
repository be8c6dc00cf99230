technique-hidden-single = hidden single
technique-naked-single = naked single
technique-locked-candidates = locked candidates
technique-naked-pair = naked pair
technique-hidden-pair = hidden pair
technique-naked-triple = naked triple
technique-hidden-triple = hidden triple
technique-x-wing = X-wing
technique-xy-wing = XY-wing
technique-swordfish = swordfish
technique-beyond = trial and error
list-comma = { ", " }

rate-minimal = { $difficulty }, { $givens } givens, proper, minimal: { $techniques }
rate-not-minimal = { $difficulty }, { $givens } givens, proper, not minimal: { $techniques }
rate-improper = { $verdict }, { $givens } { $givens ->
        [one] given
       *[other] givens
    }
rate-several = several solutions
rate-place = { $technique }: place { $moves }
rate-remove = { $technique }: remove { $moves }

digits-changed = the puzzle came in the digits { $theirs }, and is printed in { $ours }
digits-changed-choose = the puzzle came in the digits { $theirs }, and is printed in { $ours }; --digits same keeps its own
digits-of-sudoku = --digits is only for sudoku

help-rate = Grade sudoku puzzles: how hard each is, and what it takes
help-rate-details = For each puzzle of PUZZLE it prints the difficulty, the number of givens, whether it is proper (it has exactly one solution) and minimal (no given can be spared), and the techniques that solve it. The exit status is 1 if any puzzle is not proper.
help-rate-examples =
    tui-backtrack rate hard
    tui-backtrack rate medium --steps --format json
help-rate-format = text, or json for one object a line; text by default
help-rate-threads = Use N threads, not one for each core
help-rate-shard = Do only part I of N even parts
help-generate-threads = Use N threads, not one for each core; the puzzles are the same
help-option-steps = Also print the solution by logic, a hint at a time
help-option-digits = For a 12×12 or 16×16 sudoku: same prints the digits that it came in, and usual prints 1-9 and A-G
