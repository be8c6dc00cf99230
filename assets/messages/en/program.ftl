source-too-large = a source file may have at most 1 MiB
source-unknown-language = a source file's name must end in .py, .cpp, .cc, .cxx or .java
source-unreadable = this cannot be read as { $language }
source-too-deep = line { $line } is nested more than { $most } deep

entry-last-solution = The file has { $count } classes named Solution. This is the last.
entry-no-input = The program reads input, and was given none. Give it --stdin FILE, or press e in the player.
entry-none = it has no function to call, and is not a whole program
entry-no-such = it has no function "{ $name }" that can be called from outside; it has { $names }
entry-which = say with --function which one to call: { $names }
entry-unsuited = { $name } does not take the arguments of { $problem }, which are: { $params }

argument-missing = { $name } is missing: the function is { $function }{ $names }
argument-extra = too many arguments: the function is { $function }{ $names }
argument-not-a-truth = "{ $text }" is neither true nor false
argument-not-a-decimal = "{ $text }" is not a number
argument-not-a-character = "{ $text }" is not a single character
argument-too-large = { $text } is too large: it must fit in { $bits } bits
argument-no-notation = only numbers, strings and lists of them can be passed
argument-for-program = a whole program takes no arguments: give its input with --stdin FILE, or name a function with --function
argument-stdin-for-function = --stdin is for a whole program, and this file is entered at a function: give it arguments
argument-stdin-too-large = a program's input may have at most 64 MiB

toolchain-python = running Python needs Python 3.8 or later: install it, or name it in PYTHON
toolchain-cpp = running C++ needs g++ or clang++: install one, or name it in CXX
toolchain-java = running Java needs a JDK: install one, or name its folder in JAVA_HOME
toolchain-misnamed = { $variable } is "{ $value }", and the tool is not there; { $advice }
toolchain-unfit = { $path } is too old or does not work ({ $said }); { $advice }

build-error-at = line { $line }: { $message } (at `{ $code }`)
build-error = it does not compile: { $message }
build-wide-mark = "{ $mark }" is a full-width or curly character; type the plain one in its place
build-too-slow = the compiler had not finished after { $seconds } seconds

process-not-started = { $program } could not be started: { $cause }
process-no-scratch = temporary files cannot be written in { $folder }: { $cause }
process-stopped = it was stopped
process-ended = the program ended before the function returned
process-unsuited-arguments = the arguments do not suit the types of the function's parameters

probes-macros = Some lines, such as those with a macro for a loop, could not be followed, and are passed over.
probes-only-lines = This file did not compile with the probes for variables, so only its calls and lines are shown.
probes-only-calls = This file did not compile with the probes for lines, so only its calls are shown.

cpp-index = index { $index } is out of range: the length is { $length }
cpp-array = an array's index is out of range
cpp-empty = an item was read or removed from an empty container
cpp-division = division by zero
cpp-no-return = a function ended without returning its value
cpp-memory = it used memory that is not its own (a segmentation fault)
cpp-exception = uncaught exception:
cpp-aborted = the program aborted

blank-watch = Watch it:  tui-backtrack { $file }
blank-check = Check it:  tui-backtrack check { $file }
blank-no-function = LeetCode has no function for { $problem }, so there is no empty solution to write
blank-exists = it exists already, and an empty solution never replaces a file
