# The verdict
check-right = { $file } is right for { $problem }, on { $inputs ->
        [one] this input
       *[other] all { $inputs } inputs
    }.
check-wrong = { $file } is wrong for { $problem }.
check-crash = { $file } crashes on { $problem }.
check-endless = { $file } does not finish on { $problem }.
check-slow = { $file } is too slow for { $problem }.
check-label-slow = Too slow on:
check-slow-why = It was stopped there, far past what the input needs: the built-in search makes { $calls ->
        [one] one call
       *[other] { $calls } calls
    }.
check-label-smallest = Smallest failing input:
check-label-input = Input:
check-label-after = Only after a call with:
check-label-missing = Missing:
check-label-extra = Extra:
check-label-repeated = Repeated:
check-label-expected = Expected:
check-label-got = Got:
check-label-error = Error:
check-label-stopped = Stopped:
check-label-watch = Watch it:
check-label-fix = See a fix:
check-and-more = and { $count } more
check-stopped-depth = its calls go 1,000 deep
check-stopped-time = it runs on far longer than this input needs
check-stopped-printed = it prints without end
check-stopped-memory = it fills the memory
check-no-place = Nothing that was seen points to one line.
check-fix-passes = With this change it passes every input:
check-no-fix = No small change that was tried makes it pass every input.
check-trying = Looking for the place: { $edits } small changes tried
check-not-harmless = No changes were tried, since this code may do more than compute and print.
check-two-sentences = { $first } { $second }

# What cannot be checked
check-needs-source = check takes a file of your own that ends in .py, .cpp, .cc, .cxx or .java, and "{ $word }" does not
check-whole-program = this is a whole program, and check needs a function with the name and the parameters that LeetCode gives it; `export PROBLEM --blank -o FILE` writes one to start from
check-unknown-problem = { $name } does not have the name and the parameters of a problem that is known here; say which it solves with --problem
check-no-exam = { $problem } is not on LeetCode, so there is no function to check
check-no-answer = this input has no answer, and LeetCode promises one
check-other-form = { $name } does not take and return what LeetCode's { $asked } does, so it cannot be judged as { $problem }
check-only-guessed = { $name } was only guessed to be for { $problem }, and does not pass as that; if it is, run: { $command }
check-out-of-bounds = this input is outside the problem's constraints, so it proves nothing that the code fails on it
check-unlucky = the code did not finish on this input, but that may be bad luck in the order of its choices; try a smaller one
check-bad-limit = { $name } must be a number of seconds from 1 to { $most }
check-too-large = this input is too large to judge: the limit is { $steps } steps of our own search, and { $answers } answers

# Notes on right code
check-many-calls = On { $input } it makes { $theirs } calls or more, where the built-in search makes { $ours }.
advice-rule = The pruning rule { $rule } would help: `tui-backtrack compare { $problem }` shows what it saves.
advice-duplicate = It would help to skip a value that the same loop has already tried.
advice-early = It would help to reject a choice as soon as it breaks a rule, not once the answer is complete.
advice-one-order = Each combination is being found in every order. Let a call choose only from the last number chosen onwards.
advice-same-bucket = Buckets that hold the same sum are alike. Once a number has failed in one, it need not be tried in the others.
advice-largest-first = Place the longest sticks first, and try only one of the sides that are equally long so far.
advice-memo = The same rest of the text is being tried again and again. Remember the places from which it has failed.

# The place, where a change to one line makes every input pass
at-step = At step { $step }
at-step-with = At step { $step }, with { $values }
fault-somewhere = A small change to line { $line } makes every input pass.
fault-skips = { $moment }, line { $line } skips a choice that the search needs.
fault-ends-loop = { $moment }, line { $line } ends the loop too soon.
fault-ends-call = { $moment }, line { $line } makes the call return, too soon or with the wrong result.
fault-test = { $moment }, the test on line { $line } sends the search the wrong way.
fault-lenient = { $moment }, the test on line { $line } lets through something that it should stop.
fault-unbraced = { $moment }, line { $line } governs only what comes before the next `;`, though the layout shows more under it.
fault-not-returned = The result is in `{ $name }`, but the function ends at line { $line } without returning that.
fault-container = The `{ $name }` of line { $line } does not keep what is put in it, or not in the order that the search counts on.
fault-unset = Line { $line } gives `{ $name }` no value to start with, so it holds whatever was in its memory.
fault-cached = Because of line { $line }, a call with arguments that were seen before is not run again, though it would have done something else.
fault-loop = { $moment }, the loop on line { $line } does not go over the right values.
fault-value = { $moment }, line { $line } works with a wrong value.
fault-this-value = { $moment }, `{ $value }` on line { $line } is not what the search needs.
fault-call = { $moment }, line { $line } calls { $call }, which is not the call that the search needs.
fault-unguarded = { $moment }, the search reaches line { $line }, and no test has turned it away.
fault-goes-on = At step { $step } the search goes on after line { $line }, though nothing is left to do there.
fault-misplaced = { $moment }, line { $line } runs, and this is not the time for it.
fault-incomplete = { $moment }, line { $line } runs, and something that must go with it is not done.
fault-returns-early = { $moment }, line { $line } returns whatever this choice gave, so no other choice gets its turn.
fault-result-lost = { $moment }, line { $line } gets a result, and the search goes on as if it had not.
fault-not-undone = At step { $step } the search moves on from line { $line } with `{ $name }` still { $value }: what line { $change } did to it has not been undone.
fault-not-undone-large = At step { $step } the search moves on from line { $line }, though what line { $change } did to `{ $name }` has not been undone.
fault-bad-undo = { $moment }, line { $line } does not put `{ $name }` back as it was before the choice.
fault-not-copied = At step { $step }, line { $line } hands on `{ $name }` in a form that is not the one needed, or that changes when `{ $name }` does.
fault-copied = At step { $step }, line { $line } makes a separate `{ $name }`, so what is done to it never reaches the original.
fault-shared = All calls share the `{ $name }` of line { $line }, so each finds in it what the others have left.
fault-unsorted = At step { $step }, on line { $line }, `{ $name }` is { $value }, but the search counts on another order.
so-missing = So { $answer } is never returned.
so-missing-from = { $path } could still become { $answer }, but that is never returned.
so-repeated = So { $answer } comes more than once.
so-extra = So { $answer } is returned, though { $rule }.
so-result = In the result, { $rule }.
so-deeper = From there the calls only go deeper.
so-endless = From there the run goes on and on.
so-crash-there = That is the line that crashes.
so-crash = The crash follows on line { $line }.

# The place, from the trace alone
clue-left-behind = The first call is right and the second is not. `{ $name }`, from line { $line }, is global state: it outlives a call, and keeps what that call put in it.
clue-crash = { $moment }, line { $line } crashes. The cause may lie earlier.
clue-deepening = At step { $step }, line { $line } calls { $call }, and from there the calls only go deeper.
clue-circling = { $moment }, the loop on line { $line } is still going round.
clue-rubbed-out = `{ $name }` holds the right result until step { $step }, when line { $line } changes it.
clue-answer-changes = At step { $step }, line { $line } saves { $answer }, but as the very list that the search goes on using: at step { $later }, line { $other } changes the saved answer.
clue-extra = At step { $step }, line { $line } saves { $answer }, though { $rule }.
clue-repeated = At step { $step }, { $answer } is saved again. The first time was at step { $first }.
clue-not-saved = At step { $step } the path is { $answer }, but that is not among the answers returned.
clue-nearest = At step { $step } the path is { $path }, which could still become { $answer }. It never gets further.

# The command's help
help-check = Say whether your solution is right, and where it goes wrong
help-check-details =
    FILE holds a function with a LeetCode problem's name, in Python, C++ or Java. It is run, with your rights, on edge cases and random inputs; with ARGs, on that input alone. Your file is never written.
    `json` is one object: `file`, `verdict` (`right`, `wrong`, `crash`, `endless`, `slow` or `error`), `problem`, `form`, `inputs`, `input`, then `missing`, `extra` and `repeated` or else `expected` and `got`, then `line`, `step`, `why`, `places`, `fix` and `cut_short`.
    The exit status is 0 if it is right, 1 if it is not, and 2 if it could not be judged.
help-check-examples =
    tui-backtrack check mine.py
    tui-backtrack check mine.py --fix
    tui-backtrack check mine.py 'candidates = [1,1], target = 2' --format json
help-check-file = Your solution: a .py, .cpp, .cc, .cxx or .java file
help-check-arguments = One input to judge alone
help-check-format = How to print the result; text by default
help-check-seed = Try other random inputs
help-check-fix = Also show a change with which it passes every input
