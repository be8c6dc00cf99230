ip-addresses-title = IP Addresses
ip-addresses-about = Put three dots among some digits, in every way that makes four numbers from 0 to 255 with no leading zero. The tree is at most four levels deep. Watch the two kinds of "no": a piece that is too big ends the loop, while one that leaves too many digits is only skipped.
ip-addresses-cost = Four parts of one to three digits make at most 3^4 = 81 leaves, however long the string is. Past 12 digits there is no answer.
ip-addresses-not-a-digit = s: "{ $character }", at position { $position }, is not a digit
ip-addresses-parts = parts
ip-addresses-rest = rest
ip-addresses-start = Nothing is cut yet. "{ $text }" must make four parts, each from 0 to 255.
ip-addresses-call = Part { $part } of 4 comes off the front of "{ $rest }". Try the shortest first.
ip-addresses-call-full = There are four parts, and they use every digit.
ip-addresses-call-left-over = There are four parts, but "{ $rest }" is left over.
ip-addresses-call-spent = No digit is left for part { $part } of 4.
ip-addresses-place = { $piece } is from 0 to 255, so it becomes part { $part }.
ip-addresses-undo = Backtrack: { $piece } is no longer part { $part }, and its digits are free again.
ip-addresses-leading-zero = { $piece } has a leading zero, and so would every longer piece.
ip-addresses-over-255 = { $piece } is over 255, and so would every longer piece be.
ip-addresses-rest-too-long = { $piece } would leave { $left } digits, and the parts after it hold at most { $room }.
ip-addresses-last-too-short = { $piece } would be the last part, with { $left } { $left ->
        [one] digit
       *[other] digits
    } left over.
about-without-rest-too-long = go on though the rest is too long
