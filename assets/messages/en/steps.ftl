step-start = Nothing has run yet. The first step calls backtrack.
step-call = A new call, at depth { $depth }.
step-solution = Answer { $number } is recorded: { $answer }.
step-reject = { $choice } is out.
step-place = { $choice } is chosen. Go one level deeper.
step-undo = Backtrack: { $choice } is taken back, and the loop goes on.
step-return-true = No more answers are wanted: return True goes up, and nothing is undone.
step-return-cut = The rest of the loop is cut off, so this call returns.
step-return-answer = The answer is recorded, so this call returns to look for more.
step-return-dead-end = A dead end: this call found nothing, and returns.
step-return-done = Every choice here has been tried, so this call returns.

variant-none = { $option } { $name }: { $problem } takes no { $option }
variant-unknown = { $option } { $name }: { $problem } has only { $known }
variant-bug-needs-default = --bug { $bug } works only with the strategy { $strategy }
