waiting-solutions = Solutions so far:
waiting-search = still searching, and this may take very long; Ctrl-C stops it
waiting-strategy = still searching, and this may take very long; --strategy { $strategy } is likely to be quicker
waiting-count = still counting: a grid with few givens has too many solutions ever to count, and --limit N stops at N
waiting-running = Still running (Ctrl-C stops it):
waiting-steps = step { $steps }
