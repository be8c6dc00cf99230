own-start = Nothing has run yet.
own-no-steps = The program ended without taking a step.
own-program-starts = The program starts.
own-program-ends = The program ends.
own-call = `{ $function }` is called with { $arguments }.
own-call-bare = `{ $function }` is called.
own-call-copy = `{ $function }` is called with a copy of `{ $name }` that has gained { $item }.
own-suspends = `{ $function }` pauses, and hands its value to its caller.

# Clauses, and the sentences that are made of them.
own-returns = `{ $function }` returns
own-returns-value = `{ $function }` returns { $value }
own-gains = `{ $name }` gains { $item }
own-loses = `{ $name }` loses { $item }
own-becomes = `{ $name }` becomes { $value }
own-starts-as = `{ $name }` starts as { $value }
own-yields = `{ $function }` yields { $value }
own-prints = `{ $function }` prints { $text }
own-and = { $first }; { $second }
own-plain = { $what }.
own-with-answer = { $what }: answer { $number }.
own-with-alias = { $what }: answer { $number }. That is `{ $name }` itself, not a copy.
own-with-backtrack = { $what }: the backtrack.
own-with-dead-end = { $what }: a dead end.
own-with-loop-over = { $what }, and the loop is over.
own-return-copy = { $what }. Its caller's `{ $name }` has no { $item } at the end: the backtrack.

own-line-calls = This line calls `{ $function }`.
own-line-returns = This line ends the call of `{ $function }`.
own-test = This line tests `{ $test }`.
own-test-holds = `{ $test }` is true.
own-test-fails = `{ $test }` is false.
own-loop-goes-on = The loop goes on.
own-loop-over = The loop is over.
own-continue = The rest of this turn is skipped, and the loop goes on.
own-break = The loop is left, with the rest of it untried.
own-defines = `{ $name }` is defined.
own-no-change = Line { $line } changes nothing.
own-sum = sum

own-crash = It crashes at line { $line }: { $message }
own-crash-early = It crashes before its first step: { $message }
own-killed = the system ended it with signal { $signal }
own-exited = it exited with status { $status }
own-limit-depth = Endless recursion, it seems: at line { $line }, `{ $function }` has reached the limit of { $most } calls deep. Does it always come to a case that returns?
own-limit-loop = An endless loop, it seems: it is still going round at line { $line } when it reaches the limit of { $most } steps.
own-limit-steps = It has reached the limit of { $most } steps, and ends here. Try a smaller input.
own-limit-log = Its steps have filled the limit of 1 GiB, and it ends here. Try a smaller input.
own-limit-time = It ran for 10 seconds without a step, at or after line { $line }, which is the limit.
own-limit-memory = At line { $line } it ran out of memory. The limit is 2 GiB.
own-limit-output = At line { $line } it has printed the limit of 16 MiB, and ends here.

own-format = for a source file, --format is text or json
