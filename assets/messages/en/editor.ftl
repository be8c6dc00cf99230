editor-title = Sudoku editor · { $side }×{ $side }, { $givens } { $givens ->
        [one] given
       *[other] givens
    }
editor-puzzle = Puzzle
editor-answer = Puzzle · with its answer
editor-verdict = Verdict
editor-judging = working it out
editor-advice-empty = Type the puzzle row after row, with 0, . or Space for an empty cell. Or paste one, open one, or press n for a new one.
editor-advice-one = Enter watches it being solved. v shows the answer at once.
editor-advice-several = A given may be missing, or mistyped: check those around the cells that differ. Enter watches the search.
editor-advice-typo = The suspects are in (parentheses). t goes to each in turn.

editor-no-such-digit = This grid has only { $side } digits.
editor-full = That was the last cell. Move with the arrows to change one.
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
editor-new-title = New puzzle
editor-size-title = An empty grid of size
editor-boxes = boxes { $rows } high and { $cols } wide
editor-save-title = Save
editor-save-hint = Saves the givens, not the answer. The name's ending chooses the format: .txt .sdk .ss .csv .json
editor-open-title = Open
editor-open-hint = A file in any usual format, or a built-in puzzle's name. With no name, Enter lists those and your earlier drafts.
editor-draft = draft, { $age } back
editor-sketch = { $givens } { $givens ->
        [one] given
       *[other] givens
    }  { $start }…
