source-too-large = a source file may have at most 1 MiB
source-unknown-language = a source file's name must end in .py, .c, .cpp, .cc, .cxx, .java, .js, .mjs or .cjs
source-unreadable = this cannot be read as source code
source-too-deep = line { $line } is nested more than { $most } deep

entry-last-solution = The file has { $count } classes named Solution. This is the last.
entry-left-out = { $count ->
    [one] Line { $lines } is left out: it calls the function, or needs the program's own input or output.
   *[other] Lines { $lines } are left out: they call the function, or need the program's own input or output.
}
entry-python-2 = This is Python 2, so / on whole numbers rounds down, as it does there.
entry-no-input = The program reads input, and was given none. Give it --stdin FILE, or press e in the player.
entry-unread-arguments = This runs as a whole program, and it does not seem to read its command line. To give the arguments to a function, name that with --function.
entry-none = it has no function to call, and is not a whole program
entry-no-such = it has no function "{ $name }" that can be called from outside; it has { $names }
entry-which = say with --function which one to call: { $names }

argument-missing = { $name } is missing: the function is { $function }{ $names }
argument-extra = too many arguments: the function is { $function }{ $names }
argument-not-a-truth = "{ $text }" is neither true nor false
argument-not-a-decimal = "{ $text }" is not a number
argument-not-a-character = "{ $text }" is not a single character
argument-too-large = { $text } is too large: it must fit in { $bits } bits
argument-no-notation = only numbers, strings, binary trees, linked lists and lists of those can be passed
argument-no-parent = item { $number } has no parent: a tree is written level by level, with two items for each node that is not null
argument-stdin-for-function = --stdin is for a whole program, and this file is entered at a function: give it arguments
argument-stdin-too-large = a program's input may have at most 64 MiB

toolchain-python = running Python needs Python 3.8 or later: install it, or name it in PYTHON
toolchain-cpp = running C++ needs g++ 8 or later (on Windows, from MinGW-w64), or clang++: install one, or name it in CXX
toolchain-c = running C needs gcc 8 or later (on Windows, from MinGW-w64), or clang: install one, or name it in CC
toolchain-javascript = running JavaScript needs Node.js 16 or later: install it, or name it in NODE
toolchain-java = running Java needs JDK 11 or later: install one, or name its folder in JAVA_HOME
toolchain-misnamed = { $variable } is "{ $value }", and the tool is not there; { $advice }
toolchain-unfit = { $path } is too old or does not work ({ $said }); { $advice }
toolchain-no-package = the code needs { $name }, which is not installed and is not beside the file
toolchain-old-name = the code uses { $name }, which only { $version } has
toolchain-older-version = the code uses { $name }, which needs { $needed } or later, and the one installed here is older

build-error-at = line { $line }: { $message } (at `{ $code }`)
build-error = it does not compile: { $message }
build-wide-mark = "{ $mark }" is a full-width or curly character; type the plain one in its place
build-too-slow = it was still at work after { $seconds } seconds

process-not-started = { $program } could not be started: { $cause }
process-not-finished = { $program } did not finish: { $cause }
process-no-scratch = temporary files cannot be written in { $folder }: { $cause }
process-disk-full = the disk is full: make room in the temporary folder
process-not-available = the code reads input or uses a file, and on our inputs it runs in an empty folder with no input ({ $cause })
process-left-out = the code needs the global { $name }, whose line is left out because it reads input or calls the function
process-cannot-call = the function could not be called: { $cause }
process-stopped = it was stopped
process-ended = the program ended before the function returned
process-unsuited-arguments = the arguments do not suit the types of the function's parameters

probes-macros = Some lines, such as those with a macro for a loop, could not be followed, and are passed over.
probes-only-lines = This file did not compile with the probes for variables, so only its calls and lines are shown.
probes-only-calls = This file did not compile with the probes for lines, so only its calls are shown.

crash-index = index { $index } is out of range: the length is { $length }
crash-array = an array's index is out of range
crash-empty = an item was read or removed from an empty container
crash-division = division by zero
crash-no-return = a function ended without returning its value
crash-memory = it used memory that is not its own (a segmentation fault)
crash-overflow = something was written past the end of the memory that this line allocated
crash-no-string-end = the result holds a string that has no '\0' at its end, in the memory that this line allocated
crash-too-many-bytes = it copies or fills { $count } bytes, in memory that has only { $size }
crash-freed = it used memory that had been freed
crash-bad-result = the result, or the list of its rows' lengths, holds a pointer that was never set
crash-uncaught = uncaught exception: { $message }
crash-aborted = the program aborted
plain-crash = It crashes: { $message }
plain-too-deep = Its calls went deeper than the stack allows. Does it always come to a case that returns?
plain-too-long = It has run for a minute, which is the limit. If it may never end, the player shows where it goes round.
plain-out-of-memory = It ran out of memory. The limit is 2 GiB.
plain-prints-too-much = It has printed 16 MiB, which is the limit with --format json.

blank-watch = Watch it:  tui-backtrack { $file }
blank-check = Check it:  tui-backtrack check { $file }
blank-no-function = LeetCode has no function for { $problem }, so there is no empty solution to write
