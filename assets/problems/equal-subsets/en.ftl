equal-subsets-title = K Equal Subsets
equal-subsets-about = Share some numbers out among k buckets, so that all have the same sum. With k = 4 they are matchsticks that must make a square. Each level puts one number, the largest first, into some bucket. Two buckets that hold the same are alike, so watch the second be skipped: without that rule, each dead end and each answer is met again.
equal-subsets-cost = Each of n numbers has k buckets to try, so there are at most k^n leaves. Buckets have k! orders, and skipping a bucket that is like the one before divides the tree by up to that much.
about-without-same-bucket = try buckets that are alike: answers repeat
equal-subsets-start = The numbers add up to { $total }, and { $total } / { $k } is { $target }: each bucket must come to that.
equal-subsets-uneven = The numbers add up to { $total }, which cannot be shared equally among { $k }.
equal-subsets-call = { $number } needs a bucket. Try each in turn.
equal-subsets-call-again = Another { $number }. It starts at bucket { $bucket }, where the last one went.
equal-subsets-call-full = Every number is in, and no bucket overflows, so all are exactly full.
equal-subsets-solution = Answer { $number } is recorded: every bucket comes to { $target }.
equal-subsets-place = { $number } fits in bucket { $bucket }, which now holds { $sum } of { $target }.
equal-subsets-undo = Backtrack: { $number } comes out of bucket { $bucket }.
equal-subsets-undo-forgotten = { $number } comes out of bucket { $bucket }, but the bug leaves its sum at { $sum }.
equal-subsets-same-bucket = Skip bucket { $bucket }: it holds the same as { $earlier }, so it would lead to the same.
equal-subsets-overflow = Bucket { $bucket } is out: { $sum } + { $number } would pass { $target }.
equal-subsets-dead-end = A dead end: no bucket for { $number } works, so this call returns.
reason-same-bucket = like the one before
reason-overflow = it would overflow
