count-queens-too-large = counting every solution works up to { $largest } queens, not { $n }; add --limit N to stop at N solutions
count-not-sharded = --shard applies only to sudoku, and to count queens without --limit, --given, --distinct, --strategy or --bug
