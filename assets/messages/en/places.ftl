# What the run shows of a mistake
at-step = At step { $step }
at-step-with = At step { $step }, with { $values }
place-below = below line { $line }
place-above = above line { $line }
place-add = Add `{ $code }` { $position }, at the same indent.
place-add-it = Add it { $position }, at the same indent.
place-rewrite = Make line { $line } read `{ $code }`.
place-first-matters = { $moment }, this mistake first makes a difference.
place-calls = { $moment }, it calls { $call }.
place-parts = This mistake first makes a difference at step { $step }, on line { $line }.
place-not-undone = At step { $step } the search moves on with `{ $name }` still { $value }.
place-made-twice = The same slip is made { $times } times, on { $count ->
        [one] line
       *[other] lines
    } { $lines }.

# What comes of it
so-missing = In the end, { $answer } is never returned.
so-missing-from = { $path } could still become { $answer }, but that is never returned.
so-repeated = In the end, { $answer } comes more than once.
so-extra = In the end, { $answer } is returned, though { $rule }.
so-result = In the result, { $rule }.
so-deeper = From there the calls only go deeper.
so-endless = From there the run goes on and on.
so-crash-there = That is the line that crashes.
so-crash = The crash follows on line { $line }.
so-reordered = In the end, { $answer } comes as well as { $other }, and since the order does not count they are one answer.

# The place, from the trace alone
clue-left-behind = The first call is right and the second is not. `{ $name }`, from line { $line }, is global state: it outlives a call, and keeps what that call put in it.
clue-crash = { $moment }, line { $line } crashes. The cause may lie earlier.
clue-deepening = At step { $step }, line { $line } calls { $call }, and from there the calls only go deeper.
clue-circling = { $moment }, the loop on line { $line } is still going round.
clue-rubbed-out = `{ $name }` holds the right result until step { $step }, when line { $line } changes it.
clue-extra = At step { $step }, line { $line } saves { $answer }, though { $rule }.
clue-repeated = At step { $step }, { $answer } is saved again. The first time was at step { $first }.
clue-not-saved = At step { $step } the path is { $answer }, but that is not among the answers returned.
clue-nearest = At step { $step } the path is { $path }, which could still become { $answer }. It never gets further.
clue-reordered = At step { $step }, { $answer } is saved. The order does not count, so it repeats { $other } of step { $first }.
clue-answer-changes = At step { $step }, line { $line } saves { $answer }, but as `{ $name }` itself and not as a copy: at step { $later }, line { $other } changes the saved answer.
clue-save-a-copy = Save `{ $copy }`.

# A wrong approach
approach-runs-differ = Two runs on the same input give different results, so no one line is to blame.
approach-never-goes-back = No one line is to blame: the code follows one line of choices, and never goes back to try another.
approach-fatal-choice = At step { $step } it adds { $choice } to { $path }. The answer goes on with { $needed }, so that is the choice that it had to take back.
approach-fatal-placement = At step { $step } it puts { $number } into a share that holds { $held }. The shares are then { $shares }, and can no longer all come to { $goal }. They could with { $number } in one that holds { $right }, so that is the choice that it had to take back.
approach-builds-only-some = No one line is to blame: the code builds its answers by a fixed recipe, and does not try every choice.
approach-no-search = No one line is to blame: the code decides without a search, and never tries a choice and takes it back.
approach-last-choice = Its last choice is made by step { $step }, on line { $line }. An answer exists, but only after one of those choices is taken back.
approach-never-made = By step { $step } it has built all that it will, and { $answer } is not among that.

# The report
check-also-wrong = Also wrong:
check-count-of-places = That makes { $count } mistakes. Mend the first, and check again.
check-more-may-be-wrong = Something else may be wrong as well. Mend this much, and check again.
check-mended-but-slow = With that mended its results are right, but it is too slow on large inputs, so no fix is offered.
check-no-fix-cut-short = No fix was found, but the search was stopped before it had tried every small change.
check-fix-needs-typing = patch cannot apply this fix, since the lines that it changes are not saved as UTF-8 text; --save-fix saves it all the same
check-label-same-bug = The same bug in ours:
check-now-mended = Now mended: { $mistakes }.
