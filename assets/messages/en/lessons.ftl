# What several problems say alike.
path-place = Choose { $choice }. The path is now { $path }: go one level deeper.
path-undo = Backtrack: { $choice } comes off, and the path is { $path } again.
path-recorded = Answer { $number } is recorded: { $path }.
path-not-copied = The bug saves path, not a copy: answer { $number } will not stay { $path }.
path-wrong-start = The bug passed start + 1 = { $start }, not i + 1 = { $right }, so this loop begins too early.

duplicate-skipped = Skip { $value }: this same loop has tried that value, at index { $earlier }.
duplicate-let-in = This loop has already tried { $value }. The bug takes it again, so answers repeat.
duplicate-start-unsorted = The bug leaves { $nums } unsorted, so equal values may not be neighbours.
duplicate-unsorted = This loop has already tried { $value }, but the bug left the two apart, unsorted.
duplicate-across-levels = The bug skips this { $value }: its twin is on the path, not tried in this loop.

check-repeated = { $name }: { $value } appears more than once; for repeated values, use { $sibling }
check-too-deep = { $name }: with { $value } the search could go to depth { $depth }, and the limit is { $limit }

family-combinations = Combinations
family-cutting = Cutting
family-subsets = Subsets
family-permutations = Permutations
family-boards = Boards
family-more = More problems
