# A run as a web page.
page-start = → takes one step, ← takes it back, and Space plays.
page-first = First step (Home)
page-back = One step back (←)
page-play = Run or pause (Space)
page-forward = One step on (→)
page-last = Last step (End)
page-slower = Slower (-)
page-faster = Faster (+)
page-theme = Dark or light
page-other-input = This input does not show it. It fails on `{ $input }`, and what follows is about that run.
page-cut-short = The search goes on, but a page holds { $most } steps. To see what follows, export it with --from { $step }.
export-page-cut-short = the page stops at step { $step }, since one holds { $most } steps: choose a part with --from and --step, or go on with --from { $step }
