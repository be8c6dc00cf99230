# Backtracking by hand, in the sudoku editor.
key-guess = the next digit is a guess
key-take-back = take the last guess back
key-reveal-cell = reveal this cell
hint-guess = guess
hint-take-back = backtrack
guide-guess = guess a digit
guide-guess-here = guess in this cell
guide-take-back = take the guess back
guide-no-guess = do not guess
mark-guessed = rests on your first guess

editor-mode-guessing = solving: a guess
editor-guess-among = Type { $digits } for { $cell }
editor-guessing = Guess a digit
editor-guessing-more = The guess, and each digit that you write after it, gets a small raised number. If it fails, ] takes them all back.
editor-backtracked = ↩ Backtracked
editor-dead-end = A dead end
editor-dead-cell = { $cause } The grid shows that as ∅.
editor-no-guess = There is no guess to take back. [ makes the next digit one.
editor-is-guess = This digit is a guess. ] takes guesses back, the last first.
editor-revealed = { $cell } is { $digit }.
editor-before-guessing = (no guess)
editor-digits-at-depth = { $count } filled
editor-needs-guess = a guess
editor-needs-guess-is = Logic runs out: try a digit, and go back if it fails.
progress-guess-misfit = the guesses do not fit the puzzle at { $item }

clue-failed-name = the guess has failed
clue-failed = Look at { $units }: with this guess, there is no way to fill it.
clue-too-soon = A digit was crossed off at { $cell } before it had failed.
deduction-after-guess = Guessing { $failed } at { $cell } has failed, which leaves only { $digit }.
deduction-failed = { $cause } So the grid cannot be finished with the last guess.
deduction-too-soon = One of the digits crossed off at { $cell } is its right one. Without it, the grid cannot be finished.
move-uncross = Nothing is crossed off at { $cell } any more.
move-backtrack-leaves = { $backtrack } That leaves { $digits }.
move-backtrack = The { $digit } at { $cell } is crossed off{ $count ->
        [0] .
        [one] , and the digit that followed from it is gone.
       *[other] , and the { $count } digits that followed from it are gone.
    }
