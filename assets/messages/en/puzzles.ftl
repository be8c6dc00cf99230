puzzles-more-solutions = this puzzle has more solutions: --all prints them, and `count` counts them
puzzles-no-copy = --shard cannot copy the input to a temporary file: { $cause }
puzzles-done = Puzzles done:
