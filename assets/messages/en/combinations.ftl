combinations-title = Combinations
combinations-about = List every way to choose k of the numbers 1 to n. Order does not count, so each call looks only at numbers above the last one chosen: that is all the start index does. Watch a loop stop early once too few numbers are left to fill the path.
combinations-start = The path is empty. Choose { $k } of the numbers from 1 to { $n }.
combinations-call = The path needs { $needed } more. Try each number from { $start } to { $n }.
combinations-call-full = The path has all { $k } of its numbers.
combinations-call-spent = The path needs { $needed } more, but there is no number after { $n }.
combinations-too-few-left = The path needs { $needed } more, and from { $i } on there { $left ->
        [one] is
       *[other] are
    } only { $left }: cut the loop.

combination-sum-title = Combination Sum
combination-sum-about = Find every group of candidates that adds up to the target, where a candidate may be taken any number of times. The call below starts at i, not i + 1, which allows repeats but never a step back. Watch how sorting lets one sum that is too big end the whole loop.
combination-sum-2-title = Combination Sum II
combination-sum-2-about = Find every group of candidates that adds up to the target. Each is taken at most once, some are equal, and no group may come twice. Watch two equal values: they may follow each other down a path, but one loop tries only the first.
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

combination-sum-3-title = Combination Sum III
combination-sum-3-about = Find every set of k different digits, from 1 to 9, that adds up to n. It is Combinations with a running total. Watch two rules cut loops short: the total would pass the target, or too few digits are left.
combination-sum-3-start = The path is empty. Choose { $k } of the digits 1 to 9 to add up to { $target }.
combination-sum-3-call = The total is { $total } and the path needs { $needed } more. Try the digits from { $start }.
combination-sum-3-call-met = The path has all { $k } of its digits, and they add up to { $target }.
combination-sum-3-call-missed = The path is full, but it adds up to { $total }, not { $target }.

phone-letters-title = Phone Letters
phone-letters-about = List every string that some digits could spell on a phone's keypad. Each level takes one digit, and its loop runs over that key's letters, so there is no start index. Nothing is ever rejected: this is the bare template.
phone-letters-no-letters = digits: "{ $key }", at position { $position }, is not a key with letters; use 2 to 9
phone-letters-empty = There are no digits, so there is nothing to spell.
phone-letters-start = The path is empty. Each digit of { $digits } gives it one letter.
phone-letters-call = The digit at index { $index } is { $key }. Try its letters: { $letters }.
phone-letters-call-full = Every digit has its letter.

parentheses-title = Parentheses
parentheses-about = List every well-nested string of n pairs of brackets. Each level adds one bracket, and two counts decide which may come: open while pairs remain, close while one is open. Watch for dead ends: there are none.
parentheses-start = The path is empty, with { $n } { $n ->
        [one] pair
       *[other] pairs
    } of brackets to open and close.
parentheses-call = { $opened } of { $n } opened and { $closed } closed. Try ( and then ).
parentheses-call-full = Every pair has been opened and closed.
parentheses-none-left = ( is out: with { $n } of { $n } opened, there is none left to open.
parentheses-nothing-open = ) is out: with { $opened } opened and { $opened } closed, there is nothing to close.
