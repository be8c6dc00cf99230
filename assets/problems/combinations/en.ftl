combinations-title = Combinations
combinations-about = List every way to choose k of the numbers 1 to n. Order does not count, so each call looks only at numbers above the last one chosen: that is all the start index does. Watch a loop stop early once too few numbers are left to fill the path.
combinations-cost = There are C(n, k) answers, each k levels down. With the cut every branch ends in one, so the tree has at most k calls for each. Without it the tree can grow towards 2^n.
combinations-start = The path is empty. Choose { $k } of the numbers from 1 to { $n }.
combinations-call = The path needs { $needed } more. Try each number from { $start } to { $n }.
combinations-call-full = The path has all { $k } of its numbers.
combinations-call-spent = The path needs { $needed } more, but there is no number after { $n }.
combinations-too-few-left = The path needs { $needed } more, and from { $i } on there { $left ->
        [one] is
       *[other] are
    } only { $left }: cut the loop.
about-combinations-loop = loop over what may come next
about-combinations-include-exclude = take each number, then skip it
combinations-too-few-undecided = The path needs { $needed } more, with only { $left } left to decide on.
