phone-letters-title = Phone Letters
phone-letters-about = List every string that some digits could spell on a phone's keypad. Each level takes one digit, and its loop runs over that key's letters, so there is no start index. Nothing is ever rejected: this is the bare template.
phone-letters-cost = Each digit multiplies the leaves by 3, or by 4 for a 7 or a 9. So n digits give from 3^n to 4^n answers, and nothing can be pruned.
phone-letters-no-letters = digits: "{ $key }", at position { $position }, is not a key with letters; use 2 to 9
phone-letters-empty = There are no digits, so there is nothing to spell.
phone-letters-start = The path is empty. Each digit of { $digits } gives it one letter.
phone-letters-call = The digit at index { $index } is { $key }. Try its letters: { $letters }.
phone-letters-call-full = Every digit has its letter.
