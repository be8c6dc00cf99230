editor-title = Sudoku editor · { $side }×{ $side }, { $givens }
editor-verdict = Verdict
editor-judging = working it out
editor-title-solving = Sudoku · { $side }×{ $side }, { $givens }
editor-so-far = { $verdict } so far

editor-full = That was the last cell. Move with the arrows to change one.
editor-overrun = Row { $row } ran over by { $count } { $count ->
        [one] cell
       *[other] cells
    }. To mend it, go to the cell too many and press <.
editor-type-on = Type on: givens are still to come.
editor-rows-to-come = Nothing is doubted while givens are still to come.
editor-no-undo = There is nothing to undo.
editor-no-redo = There is nothing to redo.
editor-no-answer = This grid has no answer to show.
editor-no-suspect = No given is under suspicion.
editor-cleared = Cleared. u brings it back.
editor-cannot-watch = Mend this first: { $cause }.
editor-bad-paste = Not pasted: { $cause }.
editor-working = One moment. Esc cancels.
editor-saved = Saved to { $path }.

editor-collection = { $count } puzzles
editor-library = Built-in puzzles
editor-drafts-and-library = Your drafts, and the built-in puzzles
editor-list-title = Choose one
editor-list-note = difficulty for a person
hint-choose-puzzle = choose
hint-open-puzzle = open
editor-new-title = New puzzle
editor-empty-name = empty
editor-empty-about = to type your own
editor-size-title = An empty grid of size
editor-boxes = boxes { $rows } high and { $cols } wide
editor-save-title = Save
editor-open-title = Open
editor-open-hint = A file in any usual format, or a built-in puzzle's name. With no name, Enter lists those and your earlier drafts.
editor-draft = draft, { $age } back
editor-save-hint = The name's ending chooses the format: .txt .sdk .ss .csv .json. An .sdk file keeps your digits and marks too.
editor-saved-givens = Saved the givens to { $path }. Only an .sdk file keeps your digits and marks.
editor-givens = { $givens } { $givens ->
        [one] given
       *[other] givens
    }
editor-not-unique = not unique
editor-draft-progress = Begun: { $filled } filled in.
editor-draft-lost = { $trouble }. This is the grid, to paste back:
editor-no-progress = Opened the givens only: { $cause }.
progress-misfit = { $section } does not fit the puzzle at { $cell }
progress-shape = { $section } is not { $side } rows of { $side } cells

editor-mode-typing = typing
editor-mode-solving = solving
editor-mode-solved = solved
editor-mode-marking = solving, in pencil
editor-invitation = Type a puzzle, or paste one
editor-invitation-more = Row after row, from the top left.
editor-takes = Techniques needed: { $techniques }.
editor-differences-marked = { $finding } Each has a ? on the grid.
editor-check-source = A slip can leave one solution too, so check it against your source.
editor-next = What next
editor-progress = Progress
editor-filled = { $filled } of { $open }
editor-left = left
editor-marks-of = { $cell } marks: { $digits }
editor-more-marks = … more marks than fit
editor-candidates-of = { $cell } candidates: { $digits }
editor-finished = Finished
editor-solved = ✓ Solved!
editor-solved-more = Every row, column and box has each digit once.

editor-no-such-digit = The digits of this grid are { $digits }.
editor-locked = The givens are locked. Tab goes back to typing them.
editor-marks-need-room = Marks go in an empty cell.
editor-work-cleared = Your digits and marks are cleared. u brings them back.
editor-pushed-off = The { $digit } at { $cell } was pushed off the end. u brings it back.
editor-not-judged = The givens are still being judged. Try again in a moment.
editor-not-proper = These givens do not settle every cell, so no digit is right or wrong yet. Tab goes back to them.
editor-repeat-lead = { $repeat } t goes on to the next.
editor-lead = { $advice } r does that.
editor-repaired = Changed. Check it against your source: u undoes it.
editor-no-repair = There is no change to propose here.
editor-watch-offer = This starts from the givens. Esc, then w, starts from your own digits.

guide-skip = empty cell, as is Space
guide-next-row = on to the next row
guide-watch = watch it being solved
guide-new = a new puzzle, or a blank
guide-open = a file, or a draft
guide-size = another size
guide-solve = solve it yourself
guide-hint = a hint
guide-answer = show the answer
guide-hide-answer = hide the answer
guide-suspects = check each suspect against your source
guide-find-typo = look for the typo
guide-repeats = go to the repeats
guide-repair = make this change
guide-repair-first = make the change above
guide-shift = shift cells, after a skipped or doubled one
guide-undo = undo
guide-pen = back to digits
guide-pencil = pencil marks
guide-candidates = all candidates
guide-check = right so far?
guide-watch-givens = watch from the givens
guide-watch-own = or from your digits
guide-watch-fail = watch why that leads nowhere
guide-watch-guess = watch backtracking try them
guide-compare = watch backtracking do it
guide-givens = change the givens
guide-mend = mend the givens
guide-why = why?
guide-same = the same
guide-rub-out = rub it out
guide-make = do it
guide-next-hint = the next hint
guide-next-wrong = go there
guide-end-row = end a row early
hint-next-row = next row

mark-own-digit = your digit; givens are bold
mark-pencilled = your marks; candidates are grey
mark-wrong = repeated, wrong or ruled out
mark-suspect = a suspect, or a hint's reason
mark-undecided = the solutions differ here
