subsequences-title = Non-decreasing Subsequences
subsequences-about = List every way to pick two or more numbers, in the order given, so that they never go down, without listing any twice. Sorting would change the question, so equal values need not be neighbours. Watch each loop keep its own set of the values that it has tried.
subsequences-cost = A list of n rising numbers has a node for each of its 2^n subsets. Each fall and each repeat cuts some off, down to n + 1 nodes for a list that only falls.
subsequences-start = The path is empty. { $nums } keeps its order, so it cannot be sorted.
subsequences-call-short = { $path } is too short to be an answer. Try to add to it from index { $start }.
subsequences-call-spent = { $path } is too short to be an answer, and no number is left to add to it.
subsequences-decreasing = { $value } is out: it is less than { $last }, the last number on the path.
