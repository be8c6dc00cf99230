choice-take = take
choice-skip = skip
take-or-skip-start = The path is empty. Each call will decide on one number: take it, or skip it.
take-or-skip-call = Decide on { $number }: first take it, then skip it.
take-or-skip-take = Take { $number }. The path is now { $path }.
take-or-skip-take-and-stay = Take { $number }, and stay on it, as it may be taken again. The path is { $path }.
take-or-skip-skip = Skip { $number }. The path stays { $path }.
take-or-skip-skip-all = Skip { $number } and each { $number } after it: taking a later one would repeat an answer.
take-or-skip-undo-take = Backtrack: { $number } comes off the path, so that it can be skipped instead.
take-or-skip-undo-skip = Back from skipping { $number }. Nothing was added, so nothing comes off.
take-or-skip-return = { $number } has been both taken and skipped, so this call returns.

used-array-neighbour-free = Skip { $value }: used[{ $earlier }] is clear, so this same loop has tried its twin.
used-array-neighbour-used = { $value } may follow its twin: used[{ $earlier }] is set, so that one is on the path.
