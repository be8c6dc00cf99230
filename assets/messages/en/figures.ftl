figure-root = start
figure-across = the loop
figure-down = the recursion

figure-totals = { $calls } { $calls ->
        [one] call
       *[other] calls
    }, { $solutions } { $solutions ->
        [one] answer
       *[other] answers
    }
figure-whole = The whole search: { $steps } steps, { $totals }.
figure-at-step = At step { $steps }: { $totals } so far.
figure-unfinished = Stopped unfinished at step { $steps }: { $totals } so far.
figure-folded = Folded to { $shown } nodes (limit { $most }).
figure-levels = { $levels } levels
figure-steps = { $steps } steps
figure-choices = { $choices } choices
figure-hint = { $choice } · step { $step }

figure-key-solution = answer
figure-key-dead-end = dead end
figure-key-rejected = rejected
figure-key-duplicate = duplicate
figure-key-cut = cut (break)
figure-key-untried = not tried
figure-key-folded = folded, with …steps and ★×answers
figure-key-fruitful = leads to an answer
figure-key-current = current path

export-unknown = cannot export to { $path }: its name must end in one of { $known }
mermaid-too-many-edges = the chart is written, but it has { $edges } edges and Mermaid draws at most { $most }: use fewer --nodes, or .svg or .dot
mermaid-too-long = the chart is written, but it has { $characters } characters and Mermaid reads at most { $most }: use fewer --nodes, or .svg or .dot

figure-rejected = { $totals }, { $count } rejected
figure-cuts = { $totals }, { $count } { $count ->
        [one] cut
       *[other] cuts
    }
figure-no-rejections = Rejected choices are not drawn.
figure-key-cut-off = never tried, after a cut
figure-key-left = left to choose
figure-board = Step { $step }. { $sentence }
figure-no-board = at step { $step } no variable can be drawn as a board: try another --step
export-from-after-step = --from { $from } is after --step { $step }, where the export ends
export-from-after-end = --from { $from }: this run has only { $steps } steps
help-option-no-rejections = Leave the rejected choices out of the tree
help-option-board = Draw the board at --step, and not the tree (SVG only)
help-export-from = Start a page or a recording at this step
help-export-speed = A recording's steps a second, or max
help-export-force = Replace a source file even if it holds someone's work
export-would-replace = { $path } is kept: it is not an unchanged export of ours. Choose another name, or give `export` the option --force
export-figure-cut-short = the figure is written, but its search was cut short at step { $step }: --step N goes further
export-recording-too-long = the recording is cut short at step { $step }, after { $seconds } seconds: raise --speed, or go on with --from { $step }
export-recording-too-many-steps = the recording is cut short at step { $step }, after { $most } steps: go on with --from { $step }
figure-key-beaten = best so far, later beaten
figure-key-bounded = cannot beat the best: bound ≤ best
figure-overview = Only the top of the tree is drawn.
figure-way = The way to the first answer
figure-way-depth = depth { $depth }
figure-way-step = step { $step }
figure-puzzle = { $side }×{ $side }, { $givens } { $givens ->
        [one] given
       *[other] givens
    }
figure-board-answer = { $number ->
        [1] Solved at step { $step }.
       *[other] Answer { $number }, found at step { $step }.
    }
help-export-blank = Write an empty solution to start from, with its task, in the language that the file's ending names
blank-exists = it exists already, and an empty solution replaces a file only with --force
