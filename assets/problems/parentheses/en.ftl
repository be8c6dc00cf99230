parentheses-title = Parentheses
parentheses-about = List every well-nested string of n pairs of brackets. Each level adds one bracket, and two counts decide which may come: open while pairs remain, close while one is open. Watch for dead ends: there are none.
parentheses-cost = The answers for n pairs are the Catalan numbers 1, 2, 5, 14, 42, which grow nearly as 4^n. The tree is 2n levels deep, and has no dead end.
parentheses-start = The path is empty, with { $n } { $n ->
        [one] pair
       *[other] pairs
    } of brackets to open and close.
parentheses-call = { $opened } of { $n } opened and { $closed } closed. Try ( and then ).
parentheses-call-full = Every pair has been opened and closed.
parentheses-none-left = ( is out: with { $n } of { $n } opened, there is none left to open.
parentheses-nothing-open = ) is out: with { $opened } opened and { $opened } closed, there is nothing to close.
