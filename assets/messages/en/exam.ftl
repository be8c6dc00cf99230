# Why something is no answer. Each is a clause.
rule-not-offered = { $value } is not among the numbers to choose from
rule-too-often = it may take { $value } only { $most ->
        [one] once
       *[other] { $most } times
    }
rule-length = its length is { $length }, not { $wanted }
rule-sum = it adds up to { $sum }, not { $target }
rule-spelling = its pieces make "{ $spelt }", not "{ $text }"
rule-empty-piece = one of its pieces is empty
rule-not-on-key = "{ $letter }" is not on key { $key }
rule-nothing-to-close = the ) at index { $index } has nothing to close
rule-left-open = it leaves { $open } ( open
rule-no-palindrome = "{ $piece }" is no palindrome
rule-leading-zero = the part { $part } begins with 0
rule-over-255 = the part { $part } is over 255
rule-four-parts = an address has 4 parts, not { $parts }
rule-falls = it goes down, from { $from } to { $to }
rule-out-of-order = its numbers do not come in that order in nums
rule-too-short = it has fewer than two numbers
rule-not-from-home = it does not start at JFK
rule-no-ticket = no ticket is left from { $from } to { $to }
rule-unused-ticket = it never uses the ticket from { $from } to { $to }
rule-not-first-route = another route comes before it in alphabetical order
rule-queens-in-row = row { $row } holds { $queens } queens
rule-queens-column = the queen in row { $row } shares a column with the one in row { $other }
rule-queens-diagonal = the queen in row { $row } shares a diagonal with the one in row { $other }
rule-board-size = it is not { $side } by { $side }
rule-no-grid = it is not a grid of digits, each held as a character
rule-given-changed = the given at { $cell } has changed
rule-digit-twice = { $unit } holds { $digit } twice
rule-cell-empty = the cell { $cell } is still empty
