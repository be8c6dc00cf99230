editor-hint-title = Hint
editor-hint = Hint · { $stage } of 3
editor-check = Check
so-far-right-name = ✓ All right so far
so-far-right = { $count ->
        [0] You have filled in nothing yet.
        [one] Your digit is right.
       *[other] All { $count } of your digits are right.
    }
so-far-wrong-name = { $count ->
        [one] One digit is wrong
       *[other] { $count } digits are wrong
    }

clue-where-name = where to look
clue-mistake-name = a mistake first
clue-guess-name = logic runs out
clue-last-cell-name = the last cell
clue-made-name = the move
clue-place = Look at { $units }: one of its cells can be filled.
clue-remove = No cell can be filled yet. Look at the candidates in { $units }: they rule some out.
clue-mistake = The digit at { $cell } is wrong, and nothing sound can follow from it.
clue-guess = No technique gets further. Guess at { $cell }, and take the guess back if it fails: that is backtracking.

deduction-repeat = The { $digit } at { $cell } is in { $unit } twice.
deduction-mistake = The { $digit } at { $cell } repeats nothing yet, but with it the grid cannot be finished.
deduction-guess = { $cell } has the fewest candidates: { $digits }. Try one and follow it. If it fails, go back and try another.
deduction-last-cell = { $cell } is the last empty cell in { $unit }, which lacks only the { $digit }.
deduction-only-place = In { $unit }, only { $cell } can take the { $digit }.
deduction-hidden-single = In { $unit }, only { $cell } can take the { $digit }. { $count ->
        [one] The { $digit } at { $culprits } rules
       *[other] The { $digit }s at { $culprits } rule
    } out other empty cells.
deduction-naked-single = { $cell } can only be { $digit }. The lit digits in its row, column and box rule out other digits.
deduction-with-earlier = { $reason } Earlier hints or failed guesses had removed the other candidates.
deduction-locked = In { $within }, the { $digit } must be in { $across }. So the rest of { $across } cannot have it.
deduction-naked = { $cells } can hold only { $digits }, so they use those up for { $within }.
deduction-hidden = In { $within }, { $digits } fit only in { $cells }, which leaves no room there for other digits.
deduction-fish = In { $within }, the { $digit } fits only in { $across }. So { $across } get their { $digit } there, and nowhere else.
deduction-xy-wing = If { $pivot } is { $x }, then { $first } is { $digit }. If it is { $y }, then { $second } is. So a cell that sees both cannot be { $digit }.
deduction-and-so = { $pattern } { $conclusion }

move-place = The { $digit } is now in { $cell }.
move-remove = Remove { $removals }.
move-from = { $digits } from { $cells }
move-rub-out = Rub out { $cell }.
list-or = { $others } or { $last }
list-and = { $others } and { $last }
list-semicolon = { "; " }

editor-techniques = Its hardest techniques
technique-hidden-single-is = A digit has one place left in a unit.
technique-naked-single-is = A cell has one candidate left.
technique-locked-candidates-is = A digit must lie where a box meets a line.
technique-naked-pair-is = Two cells share just two digits.
technique-hidden-pair-is = Two digits share just two cells.
technique-naked-triple-is = Three cells share just three digits.
technique-hidden-triple-is = Three digits share just three cells.
technique-x-wing-is = A digit is held to a rectangle's corners.
technique-xy-wing-is = Either choice in a cell forces one digit.
technique-swordfish-is = An X-wing on three lines.
