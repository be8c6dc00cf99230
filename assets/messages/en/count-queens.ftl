count-queens-too-large = counting every solution works up to { $largest } queens, not { $n }; add --limit N to stop at N solutions
