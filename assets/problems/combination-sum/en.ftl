combination-sum-title = Combination Sum
combination-sum-about = Find every group of candidates that adds up to the target, where a candidate may be taken any number of times. The call below starts at i, not i + 1, which allows repeats but never a step back. Watch how sorting lets one sum that is too big end the whole loop.
combination-sum-cost = With n candidates the tree is up to target / least levels deep, and grows exponentially in that depth. So a small candidate costs far more than a large one.
combination-sum-not-positive = candidates: { $value } is not allowed; each must be at least 1
combination-sum-start = The candidates are sorted, the total is 0, and the target is { $target }.
combination-sum-start-unsorted = The bug leaves the candidates unsorted. The target is { $target }.
combination-sum-call = The total is { $total }, which is { $missing } short. Try the candidates from index { $start }.
combination-sum-call-met = The total is exactly the target, { $target }.
combination-sum-call-past = The total { $total } is past the target { $target }, so there is nothing to try.
combination-sum-call-spent = The total is still { $missing } short, but no candidate is left.
combination-sum-call-stays = The bug passed i, not i + 1, so this call may take the very same { $value } again.
combination-sum-call-moves-on = The bug passed i + 1, not i, so this call can never take { $value } again.
combination-sum-place = Take { $value }, which brings the total to { $total }.
combination-sum-undo = Backtrack: { $value } comes off, and the total is { $total } again.
combination-sum-solution = Answer { $number } is recorded: { $sum } = { $target }.
combination-sum-cut = { $sum } would pass the target { $target }, and so would all after it.
combination-sum-cut-unsorted = { $sum } would pass { $target }. The bug left { $lost } further on: it fits, but is cut too.
