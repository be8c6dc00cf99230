"""Our code inside a user's Python process. `harness` is the way in."""
