subsets-2-title = Subsets II
subsets-2-about = List every subset of some numbers, of which some are equal, without listing any twice. Sorting puts equal values side by side. Watch the second of two: it is taken below the first, and skipped beside it in the same loop.
