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
check-needs-source = check takes a file of your own that ends in .py, .c, .cpp, .cc, .cxx, .java, .js, .mjs or .cjs, and "{ $word }" does not
check-whole-program = this is a whole program; say which problem it solves with --problem, or give its right results with --expect, --cases or --against
check-unknown-problem = { $name } does not have the name and the parameters of a problem that is known here; say which it solves with --problem
check-no-answer = this input has no answer, and LeetCode promises one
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

# The command's help
help-check = Say whether your solution is right, and where it goes wrong
help-check-details =
    FILE holds a function with a LeetCode problem's name, in Python, C, C++, Java or JavaScript. It is run, with your rights, on edge cases and random inputs; with ARGs, on that input alone. Your file is never written.
    `json` is one object: `file`, `verdict` (`right`, `wrong`, `crash`, `endless`, `slow` or `error`), `problem`, `form`, `inputs`, `input`, then `missing`, `extra` and `repeated` or else `expected` and `got`, then `line`, `step`, `why`, `places`, `fix` and `cut_short`.
    With --problem it may also be a whole program, or a function of your own design, as textbooks and labs have them.
    For any other problem, give --expect, --cases or --against. With a folder or several files, each is judged.
    The exit status is 0 if it is right, 1 if it is not, and 2 if it could not be judged.
help-check-examples =
    tui-backtrack check mine.py
    tui-backtrack check mine.py --fix
    tui-backtrack check mine.py "candidates = [1,1], target = 2" --format json
help-check-file = Your solution: a .py, .c, .cpp, .cc, .cxx, .java, .js, .mjs or .cjs file, or a folder of them
help-check-arguments = One input to judge alone, or more files
help-check-format = How to print the result; text by default
help-check-seed = Try other random inputs
help-check-fix = Also show a change with which it passes every input
