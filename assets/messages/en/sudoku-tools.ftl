library-newspaper = An everyday puzzle, solved in 50,228 steps
library-slow = Built against plain search: 830,103,484 steps
library-no-backtracking = Every first guess is right: nothing is ever undone
library-late-dead-end = A wrong early digit comes to light with the grid almost full
library-two-solutions = Four cells can be filled in two ways
library-no-solution = Cannot be solved: one given is wrong, yet nothing repeats
library-graded = { $side }×{ $side }, { $difficulty }: { $needs }

difficulty-easy = easy
difficulty-medium = medium
difficulty-hard = hard
difficulty-expert = expert
difficulty-easy-needs = singles are enough
difficulty-medium-needs = needs locked candidates or pairs
difficulty-hard-needs = needs triples, an X-wing, a swordfish or an XY-wing
difficulty-expert-needs = needs chains, or trial and error
generate-too-small = no { $side }×{ $side } puzzle is { $difficulty }: singles solve them all, so choose easy or a larger size

# Scripts look for "one solution", "several solutions", "no solution" and "conflict": only the headlines hold them.
verdict-unknown = not known
verdict-conflict = conflict
verdict-one = one solution
verdict-several = several solutions: { $count }
verdict-at-least = several solutions: { $count } or more
verdict-countless = several solutions: over { $count }
verdict-none = no solution
verdict-cut-short = The search was stopped before it could tell.
verdict-repeat = { $repeat }.
verdict-differ-at = They differ at { $cells }.
verdict-differ-in = They differ in { $count } cells.
verdict-differ-at-least = They differ in { $count } cells or more.
verdict-no-candidate = { $cell } has no candidate.
verdict-no-place = { $digit } has no place in { $unit }.
verdict-looking = Looking for a typo.
verdict-looking-on = Looking for other suspects.
verdict-no-suspect = No single given is to blame: at least two are wrong.
verdict-only-suspect = No other given could be the typo.
verdict-others = Other suspects: { $cells }.
verdict-many-others = Other suspects: { $cells } and { $more } more.
verdict-perhaps = { $cell } may be a typo: { $digit } would fit in place of { $typed }.
verdict-gave-up = The search for a typo was stopped: it took too long.
verdict-stopped = The search for other suspects was stopped: it took too long.
verdict-digit = { $sure ->
        [yes] { $cell } should probably be { $digit }, not { $typed }.
       *[no] A guess: { $cell } may be { $digit }, not { $typed }.
    }
verdict-rival-digits = { $advice } It could also be { $digits }: check your source.
verdict-move = { $sure ->
        [yes] The { $typed } at { $cell } probably belongs at { $to }.
       *[no] A guess: the { $typed } at { $cell } may belong at { $to }.
    }
verdict-row-shifted = { $sure ->
        [yes] Row { $row } looks shifted
       *[no] A guess: row { $row } may be shifted
    }: from { $cell } on, move it a cell to the { $way }.
verdict-rest-shifted = { $sure ->
        [yes] The grid looks shifted
       *[no] A guess: the grid may be shifted
    }: from { $cell } in row { $row } on, all digits belong one cell to the { $way }.

drafts-no-home = the draft is not being kept: there is no home folder
drafts-not-kept = the draft is not being kept: { $cause } ({ $path })
drafts-unreadable = cannot read the last draft: { $cause } ({ $path })
drafts-damaged = the last draft is not a puzzle, and is left as it is ({ $path })
drafts-progress-damaged = the digits and marks beside the last draft do not fit it, and are left as they are ({ $path })
save-failed = cannot save { $path }: { $cause }
save-disk-full = the disk is full
save-disk-read-only = the disk is read-only
save-not-permitted = permission is denied
save-no-folder = there is no such folder
save-is-folder = it is a folder
save-not-a-file = it is not an ordinary file
save-read-only = the file is read-only
