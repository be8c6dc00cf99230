subsets-title = Subsets
subsets-about = List every subset of some distinct numbers. The tree is that of Combinations, with no size to stop at. Watch where the answers are: every node is one, the empty root too, and a call goes on with its loop after recording.
subsets-cost = Each number doubles the tree: n numbers give 2^n calls, and each is an answer. include-exclude has its 2^n answers at the leaves, and so makes nearly twice the calls.
subsets-start = The path is empty. Every path through { $nums } will be a subset.
subsets-call = { $path } is an answer as it stands. Record it, then add to it from index { $start }.
subsets-call-last = { $path } is an answer as it stands, and no number is left to add to it.
