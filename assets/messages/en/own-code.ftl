panel-output = Output
panel-board-variable = Board · { $name }
output-none = Nothing printed yet.

variable-choose = [ and ] choose a variable. w then goes to the step that last changed it, and W to the next.
variable-none = There is no variable at this step.
board-variable = The board shows { $name }. t shows the next variable.
board-variable-none = No variable at this step can be drawn as a board.
board-variable-found = The board shows what looks most like your board or path. t shows a variable of your choice.
helpers-entered = The arrows now go into helper functions too. a passes over them again.
helpers-passed = The arrows now pass over helper functions. a goes into them.
only-built-in = That key is for the built-in problems.

key-helpers = go into helpers, or over
key-board-variable = another variable as the board
key-next-change = a variable's next change
key-failing-input = the input that fails
hint-helpers = helpers
hint-board-variable = board
hint-failing-input = failing input

help-option-solves = With a FILE: the problem that it solves, if its function has another name
help-option-function = With a FILE: the function to call
help-option-stdin = With a FILE that is a whole program: what it reads, or - for our own standard input
cli-not-for-source = { $option } is for the built-in problems, and not for a source file
cli-needs-source = { $option } is for a source file: a name that ends in .py, .cpp, .cc, .cxx or .java
