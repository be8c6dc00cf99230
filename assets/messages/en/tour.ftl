# The lesson. src/tui/screens/tour/script.rs has its stops, and docs/tour.md is made from the two.
help-learn = Learn backtracking in ten minutes, one key at a time
help-learn-details = A lesson that starts with 4 queens, and brings in the stack, the code and the tree one at a time. You then practise, and write a first solution, which is checked. Pruning, bugs and sudoku follow for those who want them. `tour` is the same command.
help-learn-examples =
    tui-backtrack learn

tour-title = Learn
tour-row = Learn backtracking
tour-about = Ten minutes, from four queens to a first solution of your own. You press the keys.
tour-press = Press `{ $key }`.
tour-press-times = Press `{ $key }` { $times } times.
tour-watch = Watch it run. `Space` pauses.
tour-press-to-go-on = Press `Enter` to go on.
tour-press-to-practise = Press `Enter` to practise.
tour-press-to-write = Press `Enter` to get a file to write it in.
tour-press-to-leave = Press `Enter` for the menu.
tour-progress-more = more: { $number } / { $count }
key-tour-next = the next stop
key-tour-back = the stop before
key-tour-chapter = the next chapter, or the one before
hint-tour-next = next
hint-tour-back = previous
hint-tour-chapter = chapter

tour-chapter-board = Choose, reject, undo
tour-puzzle = Put 4 queens on this board so that none attacks another. A queen attacks along her row, her column and her diagonals. Backtracking builds the answer one choice at a time: here, a column for each row, from the top.
tour-choose = Column 0 was the first choice, and it was safe, so a queen stands there. Her square is yellow while she is new. Each square that she attacks has a red dot. The line under the board says what each step did, and why.
tour-reject = Row 1 tried column 0, then column 1, and both are attacked. `✗` marks a rejected choice, and the queen to blame stands on orange. Each rejection is a saving: no board that starts like this is ever built.
tour-dead-end = Row 1 took column 2. Then all four squares of row 2 were tried and rejected: every one has a dot. This is a dead end. Nothing in row 2 can mend it, so an earlier choice must have been wrong.
tour-backtrack = This is the backtrack: the latest choice is undone, `↩`, and the queen on purple comes off. Row 1 goes on to its next column, as if column 2 had never been tried. That is the whole method. At any time, `←` takes a step back.

tour-chapter-stack = The stack
tour-stack = How does it know where to go on? One call of a function fills each row, and the stack lists the open calls by their depth. `▸` is the one that is running. The others wait, each with the column that it is trying: `[3]`.
tour-stack-marks = Each call has its own loop over the columns, and remembers how far it has got. `✗0` was rejected. `↩2` was placed, led to no answer, and was undone. A plain number is still to come, and a filled one is what this step did.

tour-chapter-code = The code
tour-code = This is that function, just called for row 3. `▸` marks the line that took this step. A call first asks whether it has an answer. If not, it tests each choice, and `continue` rejects one. Here all four will fail. The key `b` runs to the next backtrack.
tour-template = Here is the heart of it: place a queen, call `backtrack` for the next row, and take her off again. All calls share one board, so each must leave it as it found it. Every problem here is this function, with its own tests.

tour-chapter-tree = The search is a tree
tour-tree = Here is all that has been tried. `•` is the root, the first call. Under each call hang its choices, and one that was placed is a call again: a loop goes across, the recursion goes down. The key `n` runs to the next answer.
tour-answer = `★` marks a call that records an answer. The way down to it, in brackets, is the stack: the program keeps only that path, never the tree. All under the first `↩0` was spent to learn that no answer has a queen in that corner.
tour-whole-tree = Now the search is over. `✓1` was tried and led to an answer, and `↩3` led to none. A branch that there is no room for is folded. Most of the tree is rejections, and capital `X` hides them.
tour-bare-tree = This is the whole tree of calls: only 17, though a queen in each row can stand in 256 ways. The menu opens any problem in the player. There `Tab` goes from panel to panel, `z` enlarges one, and `?` explains the keys and the marks.
tour-plot = Answers keeps what has been found. The plot under it is the run so far. Its height is the stack's depth, green is an answer and yellow is now. Beside it is how much of the whole run is done.
tour-folded = With 8 queens the tree outgrows the screen. A finished branch is then folded: `…` has its steps, and `★×1` would say that it holds one answer. If the path is too deep to fit, its top lies sideways, from the root: `•─[0]─[5]`.

tour-chapter-pruning = Pruning
tour-numbers = Another problem: choose 3 of the numbers 1 to 4, in rising order. The top row is what a loop can try, from `start` on. The path is what has been chosen, and the bar shows how full it is. It is the same method as before.
tour-left = In this tree a choice is on an edge, and the box under it has the path so far. Blue boxes are the open calls, and green ones are answers. Where there is room, `{"{"}3,4{"}"}` is what a call can choose from.
tour-cut = The path [2] needs two more, and from 4 on there is only one. No later choice could do better, so the loop stops with `break`. That is a cut, `✂`. The key `x` puts a breakpoint on this line.
tour-breakpoint = `●` is the breakpoint. A run pauses whenever it gets there, and `c` goes straight to the next time. A breakpoint can also be on a square of the board, or on a depth of the stack.
tour-cut-off = `✂3` is the cut, and `-` is a choice after it that was never tried. A rejection rules out one choice; a cut rules out all the rest. Without this rule, the same 4 answers take 62 steps instead of 45.

tour-chapter-duplicates = Duplicates
tour-down = List the subsets of [1,2,2], each only once. Here every call records an answer, so `★` is on every node. The second 2 has just been chosen below the first, and that is right: [1,2,2] is a subset.
tour-across = `=2` is a duplicate: this same loop has tried a 2, and another would grow the same branch again. Equal values may follow each other down the tree, but never across it. Sorting puts them side by side, for the test to see.

tour-chapter-bug = A bug
tour-bug = Write `i > 0` for `i > start` in that test, and it can no longer tell down from across. `!` marks the faulty line. It has just skipped a 2 that it needed. `End` goes to the end of the run.
tour-harm = Two answers are missing, and the list names them. In the player, `d` goes to the step at which a run first goes wrong, and `s` offers other classic bugs.

tour-chapter-sudoku = Stopping at one answer
tour-culprit = In a sudoku a call fills one cell: r1c3 is row 1, column 3. Bold digits are given. `✗1` is rejected, and `(1)` is what it clashes with. Where there is room, small digits show what still fits in a cell. In `∅`, nothing does.
tour-solved = The grid is full. Queens wanted every answer, so it undid each one and went on. A sudoku wants only one. Watch the stack and the board.
tour-return-true = The stack empties and the board stays full: `return True` goes up, and each caller returns before it reaches its undo. A solver that ignores the result of its recursive call finds the answer, and then rubs it out.

tour-chapter-strategy = A better order
tour-no-candidate = A full sudoku, filled in reading order. With a `∅` on the board this branch is doomed, but the search will not notice until it gets there. In the player, `w` goes from a rejection back to the step that caused it.
tour-slow = That took 50,228 steps. Where did they go? The key `m` lays a heat map over the board.
tour-heat = The colour says how often each cell was filled, as the scale under the board shows. Early guesses made the search redo the middle rows hundreds of times.
tour-clever = Here each call takes the cell with the fewest candidates, and 344 steps are enough. The function, the rules and the answer are the same: only the order has changed. In the player, `s` picks a strategy, and `v` races two.

tour-chapter-practice = Your turn
tour-practice = Choose, reject, go deeper, undo: that is all of backtracking. Now be the algorithm, and say at each decision what happens next. A wrong answer gets the reason and another try.
tour-write = Now write one yourself: list every order of some numbers, such as [1,2,3]. It is this very function. A call picks the next number where this one picks a column, and rejects one that is already in use. There are no diagonals.
tour-write-title = Your first solution
tour-write-hint = The file to write it in. Its ending picks the language: py, c, cpp, java or js. A file that is there already is opened, not replaced.
tour-writing = Open this file in your editor, and fill in the function. When the path is full, save a copy of it. Otherwise, for each number not yet used: add it to the path, recurse, and take it off again.
tour-writing-waits = Save it when you are ready. It is then run and checked here.

tour-chapter-more = More, if you want it
tour-more = That was the lesson, and `Esc` leaves it. The rest is for when you want more: pruning, breakpoints, bugs, sudoku, heat maps and races. First, let this search run to its end. It undoes even an answer, to look for others.

# What only the manual's page says.
tour-page-title = Backtracking in ten minutes
tour-page-intro =
    `tui-backtrack learn` gives this lesson in the app. To follow it here, type each command: it opens the player, paused at
    one step, and the sentence quoted under it is the one on your screen. `q` quits. [中文](tour.zh-CN.md)
tour-page-code = Press `Tab` until the code has the focus.
tour-page-tree = Press `Tab` until the tree has the focus.
tour-page-answers = Press `Tab` until the answers have the focus.
tour-page-after-template =
    ```text
    def backtrack():                 # call
        if done():
            record()                 # solution
            return
        for choice in choices():
            if not allowed(choice):
                continue             # reject
            apply(choice)            # place
            backtrack()
            undo(choice)             # undo
        return                       # return
    ```

    Each comment names a kind of step. `p` turns the code into C++.
tour-page-after-cut-off =
    The gap grows with the input: `tui-backtrack compare combinations 20 16` counts 20,349 calls with the rule, and
    1,047,225 without.
tour-page-after-practice =
    ```sh
    tui-backtrack practice queens 4
    ```
tour-page-after-write =
    This writes a blank that states the task. Fill it in with your editor.

    ```sh
    tui-backtrack export permutations --blank -o permutations.py
    ```

    `check permutations.py` says what is wrong, and [the player](own-code.md) shows your code running.
tour-page-after-clever =
    `tui-backtrack` alone opens the menu. In any problem, `i` explains it, `e` takes your own input, and `y` copies a
    command like those above for the step that you are on. [Practice](practice.md) and [the player](player.md) have the rest.
