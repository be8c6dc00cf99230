board-of-chess = Board
board-of-squares = Board
board-of-items = Board
panel-board-heat = { $board } · placements
panel-board-frame = { $board } · at call { $frame }
panel-board-answer = { $board } · answer { $number }
panel-stack = Stack · depth { $depth }
panel-code = Code · { $language }
panel-tree = Tree
panel-tree-no-rejections = Tree · no rejections
panel-answers = Answers

stack-empty = No call yet.
stack-tried = { $steps } steps, { $found } found
stack-in-hand = in hand, { $steps } { $steps ->
        [one] step
       *[other] steps
    } so far
code-bug = bug
code-suspect = fault
answers-none = None yet.
answers-none-at-all = None.
player-too-fast = Trying, failing and going back, too fast to read. Space pauses, - slows down.
board-none = No board or path at this step. t shows a variable here.

reason-row = already in the row
reason-column = already in the column
reason-box = already in the box
reason-diagonal = on a queen's diagonal
reason-filled = the cell is filled
reason-wipe-out = leaves a row no square
reason-used = used further up
reason-duplicate = tried in this loop
reason-decreasing = less than the last
reason-wrong-letter = the wrong letter
reason-too-few-left = too few are left
reason-sum-too-big = the sum is too big
reason-none-left = none is left
reason-nothing-open = nothing is open
reason-not-a-palindrome = not a palindrome
reason-leading-zero = a leading zero
reason-over-255 = over 255
reason-rest-too-long = the rest is too long

finished-none = No solution: all { $steps } steps led to dead ends.
finished-all = { $found } { $found ->
        [one] solution
       *[other] solutions
    } in { $steps } steps. The search is over. N goes back to a solution.
finished-best = The best is the last of { $found } found in { $steps } steps: each beat the one before.
finished-first = Solved in { $steps } steps. The search stops here, and leaves its answer on the board.
finished-enough = Stopped at solution { $found }, as asked, after { $steps } steps.
finished-more = Solved in { $steps } steps. There are more solutions: n goes on to the next.
hours = This run may take hours. e changes the input.
hours-try-another = This run may take hours. s offers { $strategy }, e another input.
player-over = The run is over. Home goes to its start, and r plays it backwards.
player-paste = To change the input, press e and paste it there.

jump-progress = Searching: { $steps } steps so far. Esc cancels.
jump-cancelled = Cancelled. The run stays where it had got to.
jump-at-end = This is the last step.
jump-at-start = This is the start.
jump-past-end = The run has only { $steps } steps.
jump-no-frame = There is no call to go out to from here.
jump-no-later-solution = There is no further solution.
jump-no-earlier-solution = There is no earlier solution.
jump-no-later-backtrack = There is no further backtrack.
jump-no-earlier-backtrack = There is no earlier backtrack.
jump-no-later-breakpoint = No later step stops there.
jump-no-earlier-breakpoint = No earlier step stops there.
jump-no-later-change = No later step changes it.
jump-no-earlier-change = No earlier step changed it.
why-no-rejection = w explains a rejection, and this step is not one.
why-no-culprit = No single placement is to blame for this rejection.
parting-no-bug = d compares a bug's run with the right one. s switches a bug on.
parting-none = On this input, no answer is wrong, so there is no step to go to.
parting-not-yet = The answers are still being checked. The run goes there as soon as they are.

breakpoint-none = There is no breakpoint. x sets one on a line, a cell or a depth.
breakpoint-nowhere = No step stops here. Choose another line or cell with ↑↓.
breakpoint-cleared = The breakpoint is cleared.
breakpoint-line = Breakpoint on this line. c goes on to it, and C back.
breakpoint-spot = Breakpoint on each placement here. c goes on to it, and C back.
breakpoint-depth = Breakpoint on each call at depth { $depth }. c goes on to it, and C back.
breakpoint-variable = Breakpoint on each change of this variable. c goes on to it, and C back.
choose-first = Choose a frame, a line, a node or an answer with ↑↓ first.
chosen-has-no-step = No step has dealt with that.
fold-not-here = f folds a subtree. Tab goes to the tree.

go-to-title = Go to step
go-to-hint = A step's number. 0 is the start.
go-to-hint-total = A step's number, from 0 to { $steps }.
go-to-bad = a step is a whole number from 0, not "{ $text }"
edit-title = Input
edit-hint = Such as { $example }. The names can be left out.
export-title = Export
export-hint = The tree: .svg .dot .mmd   The run: .html .cast   The program: .py .cpp
export-working = Writing { $path }: at step { $steps }.
export-finishing = Finishing { $path } before quitting. Ctrl-C gives it up.
export-abandoned = { $path } was not written: the export was given up
export-stopped = the export was stopped
export-program-of-program = your own code is a program already: export it to .html, .svg, .dot, .mmd or .cast
export-done = Exported to { $path }.
copy-impossible = No command line can hold this input: it has a NUL character.
variants-title = What if
variants-none = This problem has one way only: no other strategy, rule or bug.
jump-at-limit = The run stops at solution { $limit }, the limit that it was given.
jump-already-over = The jump had already ended. Esc again leaves this run.
about-what-if = In the player, s tries other strategies, switches pruning off, or switches a classic bug on.
answers-gallery-keys = click one, or press n
answers-gallery-empty = solutions gather here
answers-gallery-next = next
answers-gallery-first = none yet
