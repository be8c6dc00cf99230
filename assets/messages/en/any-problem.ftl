# The verdict, by the user's own cases or right solution
any-passes = { $file } passes { $inputs ->
        [one] your one case
       *[other] your { $inputs } cases
    }.
any-agrees = { $file } agrees with { $right } on { $inputs ->
        [one] this input
       *[other] all { $inputs } inputs
    }.
any-wrong = { $file } is wrong.
any-crash = { $file } crashes.
any-endless = { $file } does not finish.
any-slow = { $file } is too slow.
any-nothing = (nothing)
any-from-line = (from line { $line })
check-slow-time = It was stopped there after { $seconds } seconds of processor time.
check-only-the-order = Only the order differs. If any order will do, add --any-order.
check-too-few-cases = No fix was looked for, since a change can pass so few cases by chance.
check-never-recurses = It never calls itself, so it may not be backtracking.
cases-which = This is the case { $case }.
cases-no-output = { $case } was passed over, since it has no output.
like-our-input = This input was made from your examples. See whether the problem allows it.
like-fails-beyond = It fails on { $input }, which is outside what your examples show and so does not count. If the problem allows it, give it as one more --like.
like-scope = They keep to what your examples show. If the problem allows more, add a --like that shows it.
like-range = { $least } to { $most }
like-list = { $count } { $most ->
        [one] item
       *[other] items
    }
like-distinct = { $list }, distinct
like-sorted = { $list }, sorted
like-each = { $list }, each { $item }
like-tree = a tree of { $list }
like-letters = { $count } { $most ->
        [one] character
       *[other] characters
    } of { $alphabet }
like-words = { $count } words
like-expression = an example with other letters
like-one-of = as in an example

# What cannot be judged
check-not-judged = It could not be judged: { $cause }.
check-needs-inputs = there is no input to try; give one as ARG or with --stdin, or many with --cases, --like or --generator
check-needs-result = the right result for this input is not known; give it with --expect, or a right solution with --against
criteria-need-against = inputs that are made need a right solution to give their results; name one with --against
criteria-like-and-generator = inputs come from --like or from --generator, not from both
criteria-expect-needs-input = --expect is the result for one input; give that as ARG, or with --stdin
cases-none = it holds no case: a folder needs NAME.in with NAME.ans or NAME.out, and a file needs lines "input:" and "output:"
cases-all-lack-output = no case has an output; add NAME.ans or NAME.out for each, or a right solution with --against
cases-too-many = it holds more than { $most } cases, which is the limit
cases-too-large = it is larger than { $most } MiB, which is the limit for a case
cases-not-text = it is not text, or is UTF-16 without a byte order mark; save it as UTF-8
cases-no-heading = { $place }: a case must begin with a line "input:"
cases-unreadable = { $case } cannot be read: { $cause }
cases-too-many-values = it has { $values } values, and { $name } takes { $takes }
cases-contradicted = { $case } does not have the right result for its input, which is { $result }
against-fails = the right solution { $file } { $cause }, on { $input }
against-other-kind = the right solution { $file } and this file must be two functions, or two whole programs
against-other-params = { $name } does not take the same number of arguments as { $other } in the right solution { $file }
like-unreadable = --like { $example } cannot be read: { $cause }
like-other-count = it has another number of arguments than the first example
like-needs-function = --like is for functions, and { $file } is a whole program; use --generator
generator-fails = the generator { $file }, run with { $words }, { $cause }
generator-unreadable = what the generator { $file } prints is no input for the function: { $cause }
generator-silent = prints nothing
generator-too-long = prints more than 1 MiB, which is the limit
checker-fails = the checker { $file } { $cause }
checker-rejects-the-answer = rejects the right answer itself
tool-crashes = crashes ({ $message })
tool-crashes-at = crashes on line { $line } ({ $message })
tool-does-not-finish = does not finish
tool-prints-too-much = prints without end
tool-status = ends with status { $status }

# A class
class-empty = it holds no source file to check
class-too-many = there are { $count } files, and the limit is { $most }
class-not-confined = it may do more than compute and print, and cannot be confined on this system; check it alone to run it
class-file = file
class-verdict = verdict
class-passed = passed
class-line = line
class-remark = remark
class-fails-on = fails on { $input }
class-no-recursion = no recursion
class-totals = { $files ->
        [one] 1 file
       *[other] { $files } files
    }: { $counts }.
class-mistakes = The commonest mistakes:

help-option-expect = The right result for the one input that is given as ARG or with --stdin
help-option-cases = Inputs with their right outputs: a folder of NAME.in and NAME.ans or NAME.out, or leetgo's testcases.txt
help-option-against = A right solution to compare with, in any language that runs
help-option-like = With --against: an example of a function's arguments to make inputs from; may be repeated
help-option-generator = With --against: a program that prints one input, run as GEN SEED SIZE
help-option-any-order = The items of a result, or a program's lines, may come in any order
help-option-checker = A program that judges an output, run as PROGRAM INPUT OUTPUT ANSWER
