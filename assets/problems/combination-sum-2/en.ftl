combination-sum-2-title = Combination Sum II
combination-sum-2-about = Find every group of candidates that adds up to the target. Each is taken at most once, some are equal, and no group may come twice. Watch two equal values: they may follow each other down a path, but one loop tries only the first.
combination-sum-2-cost = Each of n candidates is in or out, so the tree has at most 2^n nodes. A small target and repeated values both keep it far below that.
about-combination-sum-2-loop = loop over what may come next
about-combination-sum-2-used-array = tell a repeat by used[i - 1]
