combination-sum-3-title = Combination Sum III
combination-sum-3-about = Find every set of k different digits, from 1 to 9, that adds up to n. It is Combinations with a running total. Watch two rules cut loops short: the total would pass the target, or too few digits are left.
combination-sum-3-cost = There are only nine digits, so the tree never has more than 2^9 = 512 nodes, and at most C(9, k) of them at depth k.
combination-sum-3-start = The path is empty. Choose { $k } of the digits 1 to 9 to add up to { $target }.
combination-sum-3-call = The total is { $total } and the path needs { $needed } more. Try the digits from { $start }.
combination-sum-3-call-met = The path has all { $k } of its digits, and they add up to { $target }.
combination-sum-3-call-missed = The path is full, but it adds up to { $total }, not { $target }.
