too-small = More room, please
watch-no-terminal = watching needs a terminal: to print the answers, use `tui-backtrack solve`
watch-failed = cannot use the terminal: { $cause } (`tui-backtrack solve` needs none)
watch-size-and-puzzle = --size is for an empty grid: a puzzle has its own size
bad-speed = --speed takes steps a second, from 1, or max, not "{ $text }"
copied = Sent to the clipboard: { $text }

chooser-keys = ↑↓ choose  Enter take  Esc cancel
prompt-keys = Enter accept  Esc cancel
prompt-path-keys = Tab complete  Enter accept  Esc cancel
prompt-overwrite = That file exists. Overwrite it? y replaces it, any other key keeps it.
prompt-too-long = that is too long: a line here holds { $limit } bytes


# Scripts look for these words in the first line.
state-running = running
state-paused = paused
state-finished = finished
state-step = step { $step }
speed-max = max
speed-auto = auto { $rate }/s
speed-fixed = { $rate } steps/s
count-placed = placed
count-rejected = rejected
count-cut = cut
count-calls = { $calls ->
        [one] call
       *[other] calls
    }
count-found = found
plot-depth = depth
plot-steps = steps

race-title = Race against
race-steps = steps: { $steps }  calls: { $calls }
race-on = One clock: each side takes a step for every step of the other.
race-one-done = “{ $winner }” is done in { $steps } steps. The other goes on.
race-over = “{ $winner }” wins: “{ $loser }” took { $times } times the steps.
race-tie = A tie: both took { $steps } steps.
speed-slowest = 1 step/s
