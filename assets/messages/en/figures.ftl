figure-root = start
figure-across = the loop
figure-down = the recursion

figure-totals = { $calls } { $calls ->
        [one] call
       *[other] calls
    }, { $solutions } { $solutions ->
        [one] answer
       *[other] answers
    }
figure-whole = The whole search: { $steps } steps, { $totals }.
figure-at-step = At step { $steps }: { $totals } so far.
figure-unfinished = Stopped unfinished at step { $steps }: { $totals } so far.
figure-folded = Folded to { $shown } nodes (limit { $most }).
figure-levels = { $levels } levels
figure-steps = { $steps } steps
figure-choices = { $choices } choices
figure-hint = { $choice } · step { $step }

figure-key-solution = answer
figure-key-dead-end = dead end
figure-key-rejected = rejected
figure-key-duplicate = duplicate
figure-key-cut = cut (break)
figure-key-untried = not tried
figure-key-folded = folded: its steps, ★ its answers
figure-key-fruitful = leads to an answer
figure-key-current = current path

figure-nodes-range = --nodes { $nodes }: a figure has from { $least } to { $most } nodes
export-unknown = cannot export to { $path }: its name must end in one of { $known }
