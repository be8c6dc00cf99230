"""Our code inside a user's Python process. `plain`, `traced` and `untraced` are the ways in."""
