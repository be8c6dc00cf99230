permutations-2-title = Permutations II
permutations-2-about = List every order of some numbers, of which some are equal, without listing any twice. Watch the flag of an equal neighbour to the left: if it is set, that one is further up the path and this one may follow; if it is clear, this loop has just tried it, and this one is skipped.
permutations-2-cost = There are n! orders, divided by c! for each value that comes c times. The default has no dead end. dedupe-on-branch finds the same answers in a larger tree, since it cuts later.
about-permutations-2-loop = skip a repeat whose twin is not used
about-permutations-2-dedupe-on-branch = skip a repeat whose twin is used
permutations-2-equal-on-branch = Skip { $value }: used[{ $earlier }] is set, and equal values may only go right to left.
