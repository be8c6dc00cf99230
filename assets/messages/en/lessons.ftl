# What several problems say alike.
path-place = Choose { $choice }. The path is now { $path }: go one level deeper.
path-undo = Backtrack: { $choice } comes off, and the path is { $path } again.
path-recorded = Answer { $number } is recorded: { $path }.
path-not-copied = The bug records path itself as answer { $number }, not a copy: { $path } will not last.
path-wrong-start = The bug passed start + 1 = { $start }, not i + 1 = { $right }, so this loop begins too early.

duplicate-skipped = Skip { $value }: this same loop tried a { $value } at index { $twin }, and would only repeat it.
duplicate-let-in = This loop has already tried a { $value }. The bug takes it again, so answers repeat.
duplicate-unsorted = This loop has already tried a { $value }, but unsorted, the test does not see it.
duplicate-across-levels = The bug skips { $value } for the { $value } further up the path, which this loop never tried.

check-repeated = { $name }: { $value } appears more than once; for repeated values, use { $sibling }
check-too-deep = { $name }: with { $value } the search could go to depth { $depth }, and the limit is { $limit }
