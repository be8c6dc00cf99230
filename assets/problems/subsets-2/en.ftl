subsets-2-title = Subsets II
subsets-2-about = List every subset of some numbers, of which some are equal, without listing any twice. Sorting puts equal values side by side. Watch the second of two: it is taken below the first, and skipped beside it in the same loop.
subsets-2-cost = A value that comes c times can be taken 0 to c times. So the tree has the product of all the c + 1 as its size, which is 2^n when no value repeats.
about-subsets-2-loop = loop over what may come next
about-subsets-2-include-exclude = take each number, then skip it
about-subsets-2-used-array = tell a repeat by used[i - 1]
