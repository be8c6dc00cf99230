naming-puzzle = { $side }×{ $side }, { $givens } givens
naming-without = without { $rules }
naming-bug = bug { $bug }
naming-standard = standard

about-standard = every rule on, and no bug
about-without-too-few-left = go on though too few are left
about-without-sum-too-big = go on though the sum is too big
about-without-all = no pruning at all
about-bug-no-undo = a mark stays behind: answers are lost
about-bug-no-copy = path is not copied: answers come out empty
about-bug-no-sort = not sorted first: answers repeat, or are lost
about-bug-no-dedupe = repeats are not skipped: answers repeat
about-bug-wrong-start = the wrong start: answers are extra, or lost
about-bug-skip-across-levels = i > 0 for i > start: answers are lost

flaw-missing = missing
flaw-extra = extra
flaw-repeated = repeated
comparison-this-run = This run: { $count } so far
comparison-right-run = The right run: { $count }
comparison-same = On this input the bug does no harm to the answers.
comparison-summary = The bug's harm: { $missing } missing, { $extra } extra, { $repeated } repeated. d goes to where it starts.
comparison-partial = Compared up to a million answers: { $missing } missing, { $extra } extra, { $repeated } repeated.
comparison-right-start = The right run: its first { $count }
comparison-under-way = Comparing with the right run: { $steps } steps so far.
