subsets-title = Subsets
subsets-about = List every subset of some distinct numbers. The tree is that of Combinations, with no size to stop at. Watch where the answers are: every node is one, the empty root too, and a call goes on with its loop after recording.
subsets-2-title = Subsets II
subsets-2-about = List every subset of some numbers, of which some are equal, without listing any twice. Sorting puts equal values side by side. Watch the second of two: it is taken below the first, and skipped beside it in the same loop.
subsets-start = The path is empty. Every path through { $nums } will be a subset.
subsets-start-unsorted = The bug leaves { $nums } unsorted, so equal values may not be neighbours.
subsets-call = { $path } is an answer as it stands. Record it, then add to it from index { $start }.
subsets-call-last = { $path } is an answer as it stands, and no number is left to add to it.

subsequences-title = Non-decreasing Subsequences
subsequences-about = List every way to pick two or more numbers, in the order given, so that they never go down, without listing any twice. Sorting would change the question, so equal values need not be neighbours. Watch each loop keep its own set of the values that it has tried.
subsequences-start = The path is empty. { $nums } keeps its order, so it cannot be sorted.
subsequences-call-short = { $path } is too short to be an answer. Try to add to it from index { $start }.
subsequences-call-spent = { $path } is too short to be an answer, and no number is left to add to it.
subsequences-decreasing = { $value } is out: it is less than { $last }, the last number on the path.
