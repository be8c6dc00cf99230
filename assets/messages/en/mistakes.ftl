# Each kind of mistake has a name, a sentence on the user's own line, and a lesson: what the code does, why that gives
# the symptom, and the idea that mends it. A sentence may use $line, $other (a second line), $subject and $remedy.

mistake-saved-without-copy = Saved without a copy
mistake-saved-without-copy-why = Line { $line } saves `{ $subject }` itself and not a copy, so the saved answer changes whenever `{ $subject }` does. Save `{ $remedy }`.
mistake-saved-without-copy-lesson = A search keeps one list for its path, and adds to it and takes from it all the time. To save that list is only to save one more name for it. So every saved answer changes as the search goes on, and they all end up alike, often empty. Save a copy, which nothing will touch again.

mistake-missing-undo = A choice is not undone
mistake-missing-undo-why = What line { $other } does to `{ $subject }` is not undone when the search comes back. At line { $line }, `{ $remedy }` is missing.
mistake-missing-undo-lesson = Backtracking has three steps: choose, explore, undo. Without the undo, the next choice starts from what the last one left behind, and not from where that one started. Paths grow too long, totals too large, and marks stay set, so answers go missing or come out wrong. For each change before the recursive call, make the opposite change after it.

mistake-wrong-undo = The undo is not the opposite
mistake-wrong-undo-why = Line { $line } does not put `{ $subject }` back as it was before line { $other }. That takes `{ $remedy }`.
mistake-wrong-undo-lesson = After the recursive call, everything must be just as it was before the choice. This undo takes away too much, too little or the wrong thing. The next choice then starts from a state that the search never meant to be in. Read the choice and the undo side by side: each must be the exact opposite of the other.

mistake-choice-not-made = A choice is not recorded
mistake-choice-not-made-why = At line { $line } the search goes deeper without recording its choice in `{ $subject }`: `{ $remedy }` is missing, and must be undone afterwards if it is a mark.
mistake-choice-not-made-lesson = A deeper call knows of the earlier choices only through the path and the marks. If a choice is not written there, nothing below can see it. The same item or cell is then used again, or is absent from the answer. Record the choice just before the recursive call, and take it back just after.

mistake-state-not-reset = State outlives the call
mistake-state-not-reset-why = `{ $subject }`, from line { $line }, outlives a call and keeps what that call put in it. Start each call with `{ $remedy }`.
mistake-state-not-reset-lesson = A judge calls your function many times in one process. A global, static or class variable is made only once, so the second call finds what the first left in it. That is why an input can pass alone and fail after another. Reset the variable at the start of the function, or make it a local one.

mistake-shared-default = A default value is shared
mistake-shared-default-why = The default value of `{ $subject }` on line { $line } is made only once, and keeps what earlier calls put in it. Pass a new one in the first call.
mistake-shared-default-lesson = A default value is worked out when the function is defined, not each time that it is called. So a list that is a default is one list for all calls. The second run of the solution starts with what the first left in it. Pass the list as an argument, or make it inside the function.

mistake-passed-by-value = A copy is changed
mistake-passed-by-value-why = On line { $line }, `{ $subject }` is a copy, so what is done to it never reaches the original. Take it by reference, with `&`.
mistake-passed-by-value-lesson = A parameter without `&` is a copy of the argument. The function adds to that copy, and the copy is thrown away when it returns. So the caller sees nothing of it, and the answers stay empty. Whatever a call must change for its caller is passed by reference.

mistake-shared-state = One variable serves all calls
mistake-shared-state-why = All calls share the `{ $subject }` of line { $line }, so each finds in it what the others have left. Each needs its own.
mistake-shared-state-lesson = Some things belong to the whole search, and some to one call, such as the values that its own loop has tried. If those are shared, a deeper call changes them under its caller. Choices are then skipped or spoilt for reasons that belong to another level. Make such a variable inside the function, or pass a copy.

mistake-shared-list = Two names for one list
mistake-shared-list-why = On line { $line }, `{ $subject }` shares its items with a list that is changed later. Use `{ $remedy }`.
mistake-shared-list-lesson = To assign or to pass a list does not copy it. Both names then mean the same list, and a change through one shows through the other. A copy of a list of rows still shares the rows. Copy whatever must stay as it is, down to its rows.

mistake-shared-rows = All the rows are one list
mistake-shared-rows-why = On line { $line }, all the rows of `{ $subject }` are one list, so a change to one row shows in every row. Write `{ $remedy }`.
mistake-shared-rows-lesson = To multiply a list repeats what is in it without copying. A list of one row, times n, holds that same row n times. So to put something in one cell puts it in the whole column. Make each row anew, with a comprehension.

mistake-hidden-variable = A second variable hides the first
mistake-hidden-variable-why = On line { $line }, `{ $subject }` is a new variable or list, so the one that the rest of the code uses is never changed. It needs `{ $remedy }`.
mistake-hidden-variable-lesson = A declaration, or an assignment inside a function, can make a new variable with an old name. From there on the name means the new one, and the old one keeps its value. Whoever reads the old one sees nothing happen. Change the variable that is already there, and do not make another.

mistake-never-initialised = A variable has no first value
mistake-never-initialised-why = Line { $line } gives `{ $subject }` no value to start with, so it holds whatever was in its memory. Start it at 0 or false.
mistake-never-initialised-lesson = A local variable or array is not cleared for you. It holds whatever an earlier call left in that memory. The code may work once and fail the next time, or on another machine. Give every variable a value where you declare it.

mistake-cached-side-effects = A cached call is not run
mistake-cached-side-effects-why = Because of line { $line }, a call with arguments that were seen before is not run again, though it would have done something else. Remove it.
mistake-cached-side-effects-lesson = A cache is right only when a function's result follows from its arguments alone. This function also reads or changes the path, the marks or the answers. When the cache replies in its place, none of that happens. Drop the cache, or pass all that matters as arguments and return the answers.

mistake-result-ignored = A result is ignored
mistake-result-ignored-why = Line { $line } calls `{ $subject }` and drops its result, so the search goes on as if nothing had been found. Write `{ $remedy }`.
mistake-result-ignored-lesson = A call tells its caller what it found only through its result. If nobody looks at that, a success deep down never reaches the top. The search goes on, undoes what it had built, and ends as if it had failed. Test or keep the result of every recursive call, and pass a success up at once.

mistake-returns-first-choice = Only the first choice is tried
mistake-returns-first-choice-why = Line { $line } returns whatever `{ $subject }` gives, so if that choice fails no other gets its turn. Write `{ $remedy }`.
mistake-returns-first-choice-lesson = A `return` ends the whole call, loop and all. To return a choice's result is right only when it succeeded. When it failed, another choice might still work, and that second try is what backtracking is. Return on success, and otherwise undo the choice and go on.

mistake-result-overwritten = A result is overwritten
mistake-result-overwritten-why = Line { $line } overwrites `{ $subject }`, and so forgets what it held before. Assign `{ $remedy }`.
mistake-result-overwritten-lesson = A variable that sums up several tries must keep what the earlier ones found. A plain assignment keeps only the last. So a success is lost whenever a failure follows it. Combine the new result with the old, or stop at the first that decides.

mistake-best-overwritten = The best result is overwritten
mistake-best-overwritten-why = Line { $line } overwrites `{ $subject }` even with a worse result. Assign `{ $remedy }`.
mistake-best-overwritten-lesson = A search for the best answer meets good and bad ones in no particular order. A plain assignment keeps the last, which is the best only by luck. Compare each new result with the best so far, and keep the better of the two.

mistake-result-not-returned = The result is not returned
mistake-result-not-returned-why = The result is in `{ $subject }`, but the function ends at line { $line } without returning that.
mistake-result-not-returned-lesson = The search gathers its answers in a variable, and itself returns nothing. The function that started it must hand that variable back. Otherwise the caller gets nothing, however well the search went. Call the search on one line, and return the answers on the next.

mistake-new-value-dropped = A new value is thrown away
mistake-new-value-dropped-why = On line { $line }, `{ $subject }` makes a new value and leaves the old one as it was. Write `{ $remedy }`.
mistake-new-value-dropped-lesson = Some functions change a list or a text, and others give back a changed copy. This one gives back a copy, and nothing keeps it. So the line has no effect at all. Assign the result to the variable.

mistake-changes-in-place = A method that returns nothing
mistake-changes-in-place-why = On line { $line }, `{ $subject }` changes the list and gives back nothing. Where a new list is meant, write `{ $remedy }`.
mistake-changes-in-place-lesson = `append`, `sort` and `reverse` change the list that they are called on. Their result is `None`, and not the list. So whatever uses that result gets `None`. Call them on a line of their own, or use an expression that makes a new list.

mistake-removes-by-value = The wrong item is removed
mistake-removes-by-value-why = On line { $line }, `{ $subject }` does not take out the item that was just added. Write `{ $remedy }`.
mistake-removes-by-value-lesson = An undo must take out the very item that the choice put in, which is the last one. `remove` with a value takes the first item that equals it, and in Java `remove` with an `int` takes the item at that index. With repeated values the path comes back in another order, or the call crashes. Remove by position, from the end.

mistake-push-adds-at-front = `push` adds at the front
mistake-push-adds-at-front-why = On line { $line }, `{ $subject }` adds at the front, so the path is read back to front. Use `{ $remedy }`, and `removeLast()` to undo it.
mistake-push-adds-at-front-lesson = A `Deque` that is used as a stack pushes and pops at its front. To loop over it, join it or copy it starts from the front as well. So the newest choice comes first, and every answer is reversed. Keep a path with `addLast` and `removeLast`.

mistake-compared-by-identity = The same object, or equal values
mistake-compared-by-identity-why = On line { $line }, `{ $subject }` asks whether two values are the same object, not whether they are equal. Write `{ $remedy }`.
mistake-compared-by-identity-lesson = In Java `==` on strings and boxed numbers, and in Python `is`, compare where two objects are. Two values that were made apart can be equal and still be two objects. The test then says no where you expect yes, though it may seem to work on small cases. Compare their contents.

mistake-assignment-or-comparison = `=` and `==`
mistake-assignment-or-comparison-why = Line { $line } has `{ $subject }` where it means `{ $remedy }`.
mistake-assignment-or-comparison-lesson = One `=` gives a variable a value, and two ask whether values are equal. Either is accepted in the other's place. A test then changes what it should only look at, or a statement changes nothing. Use `==` in tests, and `=` in statements.

mistake-fractional-division = A division with a fraction
mistake-fractional-division-why = On line { $line }, `{ $subject }` gives a fraction. Write `{ $remedy }`.
mistake-fractional-division-lesson = `/` gives a number with a fraction, even when it divides evenly. Such a number cannot be an index or the end of a range. Values that should fall into one group, such as the rows of one box, come out different. Divide with `//`.

mistake-unsigned-length = A length cannot be negative
mistake-unsigned-length-why = On line { $line }, `{ $subject }` is worked out without a sign, so a value below 0 becomes huge. Write `{ $remedy }`.
mistake-unsigned-length-lesson = `size()` gives an unsigned number, and makes unsigned whatever is combined with it. Where the true value is below 0, it wraps round to the largest number there is. A test against it then goes the other way. Turn the length into an `int` first.

mistake-substring-length = `substr` takes a length
mistake-substring-length-why = On line { $line }, `{ $subject }` gives an end where `substr` takes a length. Write `{ $remedy }`.
mistake-substring-length-lesson = The second argument of `substr` is how many characters to take. It is not the index at which to stop. The two agree only for a piece that starts at 0, so later pieces come out too long. Subtract the start from the end.

mistake-array-as-text = An array's `toString`
mistake-array-as-text-why = On line { $line }, `{ $subject }` gives the array's address and not its letters. Write `{ $remedy }`.
mistake-array-as-text-lesson = An array does not know how to write out its items. Its `toString` gives its type and a number, such as `[C@1b6d3586`. That is what ends up in the answer. Make a `String` from the characters.

mistake-digit-or-number = A digit is not its number
mistake-digit-or-number-why = On line { $line }, `{ $subject }` mixes up a digit's character and its number. Write `{ $remedy }`.
mistake-digit-or-number-lesson = The character `'7'` and the number 7 are different values. They are never equal, and as an index or in a sum the character counts as its code, or is refused. So tests always go one way, and lookups miss. Convert at the point where one becomes the other.

mistake-index-or-item = An index for its item
mistake-index-or-item-why = Line { $line } has `{ $subject }` where it needs `{ $remedy }`: one is a position, and the other what stands there.
mistake-index-or-item-lesson = A loop over positions has two things in hand: the index, and the item at that index. Both are often numbers, so nothing complains when one is used for the other. Marks usually go by position, and paths and totals by item. Ask of each use which of the two it is about.

mistake-wrong-form = A value in the wrong form
mistake-wrong-form-why = On line { $line }, `{ $subject }` is not in the form that is needed there. `{ $remedy }` is.
mistake-wrong-form-lesson = The same choices can be a list, a text, a number or a list within a list. The judge, and each function that you call, takes just one of those. The search may be right and its answers still be refused. Compare one of yours with the statement's example, bracket for bracket.

mistake-mistyped-table = A table is mistyped
mistake-mistyped-table-why = Line { $line } has `{ $subject }` where the problem has `{ $remedy }`.
mistake-mistyped-table-lesson = The search takes its choices from this table. It cannot find what the table lacks, and it finds whatever the table has too much. Only the inputs that use this entry go wrong. Compare the table with the statement, entry by entry.

mistake-wrong-container = The wrong kind of container
mistake-wrong-container-why = The `{ $subject }` of line { $line } does not keep the order, or the repeats, that the search counts on. `{ $remedy }` does.
mistake-wrong-container-lesson = A search tries its choices in the order in which their container gives them. A hash table has no order, and a set drops repeats. So the first answer found is not the smallest, or a choice is lost. Pick the container by what must be kept.

mistake-missing-key = A key that is not there
mistake-missing-key-why = At line { $line } a map is asked for a key that it may not have. It takes `{ $remedy }` to deal with that.
mistake-missing-key-lesson = A map holds only the keys that were put into it. A search also reaches places from which nothing leads on, and those were never put in. To look one up crashes, or gives nothing to loop over. Test for the key, or use an empty default.

mistake-not-sorted = The input is not sorted
mistake-not-sorted-why = At line { $line }, `{ $subject }` is not in the order that the search counts on. It needs `{ $remedy }` before the search starts.
mistake-not-sorted-lesson = To skip a value that equals the one before it works only if equal values stand side by side. To stop at the first value that is too large works only if all later ones are larger. The input comes in any order, so answers are repeated or lost. Sort it once, before the first call.

mistake-sorted-as-text = Numbers are sorted as text
mistake-sorted-as-text-why = On line { $line }, `{ $subject }` sorts the numbers as text, so 10 comes before 2. Write `{ $remedy }`.
mistake-sorted-as-text-lesson = With no function to compare by, JavaScript's `sort` turns each item into a string and sorts those. That looks right as long as all the numbers have one digit. With larger or negative ones, a search that stops at the first value that is too large loses answers. Give `sort` a comparison.
mistake-loops-over-keys = `in` gives keys
mistake-loops-over-keys-why = On line { $line }, `{ $subject }` goes over the keys, which are strings. Write `{ $remedy }`.
mistake-loops-over-keys-lesson = `for ... in` gives the keys of an array, "0", "1" and so on, and not its items. They are strings, so `i + 1` makes "01". Use `for ... of` for the items, and a counting loop for the indexes.
mistake-too-little-memory = Too few bytes
mistake-too-little-memory-why = On line { $line }, `{ $subject }` counts too few bytes. Write `{ $remedy }`.
mistake-too-little-memory-lesson = `malloc`, `memcpy` and `memset` count in bytes, and not in items. So multiply by the size of one item, which for a list of rows is that of a pointer. A string needs one more byte, for its end. A list of answers must have room for those of the largest input.
mistake-missing-test = A test is missing
mistake-missing-test-why = At line { $line } a test is missing: nothing turns a choice away when `{ $remedy }`.
mistake-missing-test-lesson = A search builds whatever its tests let through. Each rule of the problem needs a test of its own, and one of them has none. So things that break that rule are taken for answers. Go through the statement rule by rule, and find the line that holds each.

mistake-missing-stop = Nothing stops the search
mistake-missing-stop-why = At line { $line } nothing stops the search once it has gone past its goal: it must return when `{ $remedy }`.
mistake-missing-stop-lesson = A recursion needs a way to fail as well as a way to succeed. A path that steps over the goal will never meet it exactly. With no test for that, the calls only go deeper, or read past the end. Return as soon as the goal can no longer be reached.

mistake-missing-case = The smallest input
mistake-missing-case-why = At line { $line } nothing deals with the input for which `{ $remedy }`.
mistake-missing-case-lesson = With an empty input, the search is complete before it has chosen anything. It then saves its empty path as an answer. The statement may want no answer at all there. Deal with that input first, before the search starts.

mistake-saved-too-soon = Saved before it is complete
mistake-saved-too-soon-why = At line { $line } an answer is accepted even when `{ $remedy }`. That must be tested too.
mistake-saved-too-soon-lesson = An answer often has to meet two conditions at once, such as the right sum and the right number of parts. This code tests one and takes the other for granted. So paths that meet only the first are saved as well. Save only when all of them hold.

mistake-duplicates-not-skipped = Equal choices are tried twice
mistake-duplicates-not-skipped-why = At line { $line } the search tries a value that it has already tried at this level. It must skip a choice when `{ $remedy }`.
mistake-duplicates-not-skipped-lesson = Two equal items lead to exactly the same answers. If one loop tries both, each of those answers is found twice. An equal item deeper in the path is another matter, and must stay allowed. Within one loop, try each value only once.

mistake-skips-too-much = Too many repeats are skipped
mistake-skips-too-much-why = The test on line { $line } also skips an equal value that is the first choice at its level. Where it has `{ $subject }` it needs `{ $remedy }`.
mistake-skips-too-much-lesson = An equal value is a repeat only if the same loop has just tried its twin. If the twin was chosen by the caller, this is a second copy in the path, and that is allowed. To skip both kinds loses every answer that holds a value twice. Skip only after the loop's own first choice.

mistake-no-start-index = Every call starts from the beginning
mistake-no-start-index-why = The loop on line { $line } starts from the beginning in every call, so the same items are chosen again in another order. Add a parameter for where it starts, and pass `{ $remedy }` for that.
mistake-no-start-index-lesson = In a combination the order does not count: 2 then 3 is the same as 3 then 2. A loop that always starts at the first item builds both. The cure is to choose in one order only, and never look back. Tell each call where to start: at this item if it may be used again, and after it if not.

mistake-off-the-edge = A step off the grid
mistake-off-the-edge-why = At line { $line } nothing stops a step off the grid, when `{ $remedy }`.
mistake-off-the-edge-lesson = Each step to a neighbour can leave the grid, on any of its four sides. To read there crashes, or reads something else: in Python an index of -1 wraps round to the far side. The search then walks through the edge. Test the row and the column against both ends before you read the cell.

mistake-missing-return = The code runs on
mistake-missing-return-why = After line { $line } the code runs on, though nothing is left to do there: `{ $remedy }` is missing.
mistake-missing-return-lesson = To save an answer, or to find a dead end, does not end the call. The lines below still run, on a path that is already complete. They read past the end, or build on what should have been left alone. End such a case with its own `return`, `break` or `continue`.

mistake-wrong-jump = The wrong way out
mistake-wrong-jump-why = Line { $line } has `{ $subject }` where it needs `{ $remedy }`.
mistake-wrong-jump-lesson = `continue` gives up one choice, `break` all the choices that are left, and `return` the whole call, with a result for its caller. To give up too much loses answers, and too little lets wrong ones through. Leave a loop only if every later choice must fail too. Return success only when the answer is complete.

mistake-stops-too-soon = The search stops too soon
mistake-stops-too-soon-why = The `{ $subject }` on line { $line } ends the search here, though there is more to find. Take it out.
mistake-stops-too-soon-lesson = One answer can be the start of a longer one, and one failed choice says nothing of the next. To leave at this point gives up all that would have followed. So the first answers are found, and the others never are. Leave only when nothing further can be an answer.

mistake-loop-stands-still = A loop stands still
mistake-loop-stands-still-why = At line { $line } the loop goes round again with `{ $subject }` unchanged: `{ $remedy }` is missing.
mistake-loop-stands-still-lesson = A `while` loop moves on only if its body changes what it tests. Every way through the body must do that, a `continue` as well. On this way nothing does, so the same turn is taken for ever. Step the counter on each way, or use a `for` loop.

mistake-argument-changes-variable = An argument changes its variable
mistake-argument-changes-variable-why = On line { $line }, `{ $subject }` changes the caller's own variable. Pass `{ $remedy }`.
mistake-argument-changes-variable-lesson = `i++` hands on the old value, and then changes `i`. `++i` and `+=` hand on the new one, but change the variable too. The caller's next choice then starts from the wrong number. Pass a sum, which leaves nothing to undo.

mistake-precedence = Operators bind in another order
mistake-precedence-why = On line { $line }, `{ $subject }` is not grouped as it was meant. Write `{ $remedy }`.
mistake-precedence-lesson = Operators are not worked out from left to right. "And" binds more tightly than "or", and `+` and `-` more tightly than a shift. So the expression is legal, and means something else. Put brackets wherever two kinds of operator meet.

mistake-else-hides-branch = An `else` hides a choice
mistake-else-hides-branch-why = The test on line { $line } is reached only when the one before it fails, though both choices must be tried. Make it a plain `if`.
mistake-else-hides-branch-lesson = Of an `if` and its `else`, only one runs. A search has to try every choice that is allowed, one after the other. With `else`, the second is tried only where the first is not allowed. Give each choice an `if` of its own.

mistake-missing-braces = The braces are missing
mistake-missing-braces-why = Line { $line } governs only what comes before the next `;`, though the layout shows more under it. Put its whole body in braces, with no `;` before them.
mistake-missing-braces-lesson = The compiler does not look at indentation. Without braces an `if` or a loop has one statement, and a lone `;` counts as one. The lines below then run every time. Always write the braces.

mistake-misplaced-statement = A statement in the wrong place
mistake-misplaced-statement-why = Line { $line } is in the wrong place. It belongs { $remedy ->
        [inside] inside the block of line { $other }.
        [below] after the whole block of line { $other }, and outside it.
        [before] before line { $other }.
       *[after] after line { $other }.
    }
mistake-misplaced-statement-lesson = Where a statement stands decides how often it runs, and what has happened by then. An undo belongs in the same block as its choice, after the call. Giving up belongs after the loop, when every choice has been tried. Ask of this line whether it is for each choice, or once for the call.

mistake-needless-statement = A statement too many
mistake-needless-statement-why = Line { $line } should not be there: without it the search does the right thing.
mistake-needless-statement-lesson = Each change that a search makes must be one that the problem calls for. This one is made twice, or undoes what must stay. The calls that follow then work on the wrong state. Pair each choice with exactly one undo, and drop what is left over.

mistake-needless-test = A test or loop too many
mistake-needless-test-why = What stands under line { $line } should simply run, once and without that test or loop.
mistake-needless-test-lesson = Every test cuts off a part of the search, and every loop repeats a part. That is right only where a rule of the problem asks for it. No rule asks for this one, so answers are lost or repeated. Keep only the tests and loops whose reason you can name.

mistake-missing-statement = A statement is missing
mistake-missing-statement-why = Before line { $line }, `{ $remedy }` is missing.
mistake-missing-statement-lesson = Every way through a function must do its share of the work. What is done on the other ways is left out on this one. The code that follows counts on it all the same. Follow this way by hand, and compare it with the others.

mistake-missing-branch = A choice is never tried
mistake-missing-branch-why = At line { $line } one of the ways on is never tried. It takes `{ $remedy }`.
mistake-missing-branch-lesson = A search finds only what its choices can reach. To do without an item is a choice too, and a cell has four neighbours. With one of them left out, every answer that needs it is missing. List all the ways on from one position, and check that each has its call.

mistake-wrong-test = A test asks the wrong question
mistake-wrong-test-why = The test on line { $line } has `{ $subject }` where it needs `{ $remedy }`.
mistake-wrong-test-lesson = A test decides which choices the search follows. If it is too strict, answers go missing, and if it is too lenient, wrong ones get through. Most such slips show only at a boundary: the first item, the last, or two that are equal. Say the rule in words, and try the test by hand on the failing input.

mistake-wrong-base-case = The base case is off
mistake-wrong-base-case-why = The test for a complete answer, on line { $line }, has `{ $subject }` where it needs `{ $remedy }`.
mistake-wrong-base-case-lesson = The base case says when the path is an answer. Its test must hold just when every choice is made and every demand is met. If the test passes a step early, answers are cut short, and if it never passes, none is saved. Work out what the variables hold just after the last choice.

mistake-wrong-loop-range = A loop covers the wrong range
mistake-wrong-loop-range-why = The loop on line { $line } has `{ $subject }` where it needs `{ $remedy }`.
mistake-wrong-loop-range-lesson = A loop lists the choices of one call, or the cells that a test looks at. What lies outside its range is never seen, and what is in it by mistake is tried as well. The slip is nearly always at one end. Write down the first and the last value that it must take, and compare.

mistake-wrong-call = The next call gets the wrong argument
mistake-wrong-call-why = The call on line { $line } has `{ $subject }` where it needs `{ $remedy }`.
mistake-wrong-call-lesson = The arguments of a call say what is left to do after this choice. So they follow from the choice that was just made, and not from where the loop began. If they move too little, items are used again or the calls never end, and if too far, answers are skipped. Say in words what the next call may still use.

mistake-wrong-value = A value is worked out wrongly
mistake-wrong-value-why = Line { $line } has `{ $subject }` where it needs `{ $remedy }`.
mistake-wrong-value-lesson = The search is built rightly, but this line gives it a wrong number, item or name. All that is later decided from that value is off as well. So the symptom may show far from here. Work the line out by hand on the failing input, and compare it with what the variable is meant to hold.

mistake-never-goes-back = A greedy search never goes back
mistake-never-goes-back-lesson = This code takes the choice that looks best, and keeps it. But a choice that fits now can leave no way to finish later, and no order of choosing avoids that on every input. So it gives up where an answer exists. Loop over all the choices, go deeper with each, and undo it when that fails.

mistake-runs-differ = The result is left to chance
mistake-runs-differ-lesson = This code draws random numbers, so what it finds differs from run to run. Random tries repeat some possibilities and miss others, and nothing tells them when they have seen all. It may pass once and fail the next time. Go through the choices in a fixed order, so that each is tried exactly once.

mistake-builds-only-some = Only some answers can be built
mistake-builds-only-some-lesson = This code makes its answers by one fixed recipe, such as taking neighbours, or always the first choice that fits. That happens to reach every answer of a small input. A larger one has answers that the recipe can never make. Build an answer one choice at a time: loop over all the choices, go deeper with each, and then undo it.

mistake-no-search = A shortcut in place of a search
mistake-no-search-lesson = This code decides from a count, a sum or a formula, without trying to build an answer. Every answer may well pass such a test. But an input can pass it and have no answer, since the choices get in each other's way. Keep the test as a quick way out, and then search: choose, explore, undo.

mistake-number-not-shared = Each call counts for itself
mistake-number-not-shared-why = On line { $line }, `{ $subject }` is the call's own copy, so what line { $other } does to it never reaches the caller. Return it, and keep the result of each call.
mistake-number-not-shared-lesson = A number is passed as a copy. A call that adds to its parameter changes only that copy, which is gone when the call returns. So the caller still has the value that it started with. Return the count and add up the results, or keep it in a variable that all calls share.

mistake-number-overflows = A sum outgrows its type
mistake-number-overflows-why = On line { $line }, `{ $subject }` is an `int`, which is too small for the sums that it must hold. Make it a `{ $remedy }`.
mistake-number-overflows-lesson = An `int` holds numbers up to about two thousand million. A few large values add up to more, and the sum then wraps round to a negative one. So small inputs pass, and large ones give nonsense. Work out the largest sum that the limits allow, and pick the type for that.

mistake-stray-separator = A separator too many
mistake-stray-separator-why = Line { $line } saves `{ $subject }` with a separator at one end. Save `{ $remedy }`.
mistake-stray-separator-lesson = Each choice adds its piece and a separator to the text. But n pieces have only n - 1 gaps between them. So every answer has one space or dot too many, and none counts as right. Cut it off when you save, or keep the pieces in a list and join them.

mistake-compared-with-iterator = `reversed` gives no text
mistake-compared-with-iterator-why = On line { $line }, `{ $subject }` compares a text with an iterator, and those are never equal. Write `{ $remedy }`.
mistake-compared-with-iterator-lesson = `reversed` gives an iterator, which hands out the items one at a time. It is no text and no list, so it equals neither. The test then always goes the same way. Reverse with the slice `[::-1]`.
