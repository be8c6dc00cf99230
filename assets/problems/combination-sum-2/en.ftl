combination-sum-2-title = Combination Sum II
combination-sum-2-about = Find every group of candidates that adds up to the target. Each is taken at most once, some are equal, and no group may come twice. Watch two equal values: they may follow each other down a path, but one loop tries only the first.
