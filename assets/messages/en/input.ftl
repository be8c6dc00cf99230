input-mismatch = the arguments do not fit this problem
input-problem-misspelt = there is no problem "{ $name }"; did you mean { $meant }?
input-problem-unknown = there is no problem "{ $name }"; `tui-backtrack list` shows them all

input-missing = { $name } is missing; an example is: { $problem } { $example }
input-extra = "{ $text }" is one argument too many: { $problem } takes { $names }
input-no-such = { $problem } has no argument "{ $name }": it takes { $names }
input-twice = { $name } is given twice
input-in-argument = { $name }: { $cause }
input-in-item = item { $number }: { $cause }

input-unclosed-bracket = the bracket at character { $place } is never closed
input-unclosed-quote = the quote at character { $place } is never closed
input-bad-escape = the string at character { $place } has a backslash that is not one of JSON's escapes
input-stray = "{ $mark }" at character { $place } is out of place
input-empty-item = an item is missing before the comma at character { $place }
input-too-deep = brackets are nested more than { $most } deep, at character { $place }

input-not-a-number = "{ $text }" is not a whole number
input-too-large = { $text } is too large: a number must fit in 64 bits
input-out-of-range = { $number } is not from { $least } to { $most }
input-not-a-string = "{ $text }" is a list, not a string; put it in quotes if it is meant as text
input-not-a-letter = row { $row }, column { $col }: "{ $text }" is not a single character
input-ragged = row { $row } has length { $length }, but row 0 has length { $first }: the board must be a rectangle
input-not-a-ticket = "{ $text }" is not a ticket, such as ["JFK","SFO"]
input-too-long = { $count } characters, and the limit is { $most }
input-too-many = { $count } items, and the limit is { $most }
input-far-too-many = too many items: the limit is { $most }
input-several-puzzles = this holds { $count } puzzles, and a run takes one
