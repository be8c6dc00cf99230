palindromes-title = Palindrome Partitioning
palindromes-about = Cut a string into pieces that each read the same backwards, in every way there is. Cutting is choosing: start marks the last cut, and the loop tries each place for the next. Watch a bad piece be skipped while the loop goes on, since a longer one may still do.
palindromes-cost = A string of n letters has n - 1 places to cut, so there are at most 2^(n-1) answers. That many come only when all letters are the same. When all differ, there is one.
palindromes-start = Nothing is cut yet. Every piece of "{ $text }" must be a palindrome.
palindromes-call = "{ $rest }" is left. Try each piece off its front, shortest first.
palindromes-call-full = The last cut is at the end of the string, and every piece is a palindrome.
palindromes-place = "{ $piece }" reads the same both ways, so cut after it.
palindromes-mismatch = "{ $piece }" is no palindrome: from the two ends, "{ $left }" meets "{ $right }".
