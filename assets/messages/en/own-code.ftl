panel-output = Output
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
hint-last-change = last change
hint-next-change = next change
hint-variables = variables
hint-board-variable = board
hint-failing-input = failing input

help-option-solves = With a FILE: the problem that it solves, if its function has another name
help-option-function = With a FILE: the function to call
help-option-stdin = With a FILE that is a whole program: what it reads, or - for our own standard input
help-option-stdin-line = The same, typed here: one line of what it reads. Repeat it for each line
cli-not-for-source = { $option } is for the built-in problems, and not for a source file

own-title = Your own code
own-open-title = Open your own code
own-open-hint = A Python, C, C++, Java or JavaScript file. It will run on this computer, with your rights.
own-about = Watch your own Python, C, C++, Java or JavaScript solution, unchanged, forwards and backwards. If it solves a problem of this list it is checked too, and d goes to where it first goes wrong. Each save runs it again.
own-building = Getting { $file } ready…
own-failed = ✗ { $file } cannot be run yet.
own-waits = Mend it in your editor and save: it then starts by itself. e changes the input.
own-saved = { $file } was saved. Getting it ready again…
own-edit-hint = The function's arguments, such as n = 4, k = 2. The names can be left out.
own-stdin-hint = What the program reads, on as many lines as it takes. < FILE reads a file.
prompt-lines-keys = ↓ new line  Enter accept  Esc cancel
own-whole-program = It runs as a whole program.
own-function = The function { $function } is called, from line { $line }.
own-export-hint = The tree: .svg .dot .mmd   The run: .html .cast
own-menu-row = Open a file…

own-right = ✓ right
own-wrong = ✗ wrong
own-checking = checking…
own-answers-wrong = { $missing } missing, { $extra } extra, { $repeated } repeated.
own-result-wrong = It gives { $got }, where { $expected } is right.
own-go-to-fault = Press d to see where it goes wrong.
own-other-input-fails = This input does not show it, but { $input } does: D switches to that.
own-not-judged = Only a function that solves one of the LeetCode problems here is judged. --problem names it.
