# How a file was called, and how its result was read
form-stdin = It was given { $fields } on standard input.
form-command-line = It was given { $fields } on its command line.
form-call = It was called as { $call }.
form-held = It holds its input in its source, and was judged on that alone: { $input }.
form-held-replaced = It solves the puzzle that it holds in its source, but not with this one in its place.
form-reading = Its result is read from { $place }: { $what }.
form-nothing-to-read = It gave no result that could be read.
form-other-searches = The file has more recursion, which was not judged: { $names }. To judge another function, name it with --function.
form-fails-beyond = It fails on { $input }, which has no answer. That is outside our constraints and so does not count, but some courses allow it.
form-printed = what it prints
form-returned = what it returns
form-in-notation = { $what }, as { $notation }
form-all = every answer
form-some-and-count = some answers and the number of all
form-one = one answer
form-count = the number of answers
form-exists = whether there is an answer
form-best = the best value
form-length = the length of { $name }
form-width = the width of { $name }
form-pairs = each { $left } with its { $right }
form-wall-count = the number of walls
form-walls = the row and column of each wall, from 1
form-edge-count = the number of edges
form-edges = the edges, with nodes from { $first }

# What cannot be judged
form-none-fits = no usual form of { $problem } fits this file.
form-unconfirmed = it does not pass as { $problem }, but nothing shows that its form was read rightly. { $form }
form-would-fit = These would fit: a function that takes ({ $givens }), a program that holds that in its source, or one that reads { $layouts }. It may return or print { $results }. For any other form, use --expect, --cases or --against.
form-unreadable-input = this input is not written as the code was found to take it
form-input-too-large = the built-in search refuses this input, or does not finish it

# Notations
notation-lists = a list
notation-strings = a string
notation-flags = a 0 or 1 for each item
notation-sentences = words
notation-boards = a board
notation-grids = a grid
notation-columns-from-zero = columns from 0
notation-columns-from-one = columns from 1
notation-squares-from-zero = rows and columns from 0
notation-squares-from-one = rows and columns from 1
notation-move-numbers = a grid of move numbers
notation-colours-from-zero = colours from 0
notation-colours-from-one = colours from 1
notation-named-colours = a colour after each name
notation-marked-grids = a grid with the route marked
notation-moves = the letters U, D, L and R

# How a form differs from the catalog's problem
variant-from-one = The items are 1 to n.
variant-from-zero = The items are 0 to n - 1.
variant-rising-set = The numbers are all different, and in rising order.
variant-sorted-letters = The letters are in alphabetical order.
variant-best-first = The items come in falling order of value for their weight.
variant-ones-are-open = 1 is an open cell, as the start and the exit are.
variant-zeros-are-open = 0 is an open cell, as the start and the exit are.
variant-ones-right-and-down = 1 is an open cell, as the start and the exit are. A route goes only right and down.
variant-zeros-right-and-down = 0 is an open cell, as the start and the exit are. A route goes only right and down.

# Why something is no answer. Each is a clause.
rule-no-knights-move = move { $number } is not a knight's
rule-square-twice = it lands on ({ $row },{ $col }) twice
rule-too-many-colours = it has more than the { $most } colours
rule-same-colour = nodes { $one } and { $other }, counted from 0, are joined and have one colour
rule-not-open = it enters a cell that is not open
rule-no-route = its cells do not join the start to the end
