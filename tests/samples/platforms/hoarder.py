def hoard(n):
    return [b"x" * n for _ in range(3000)] and 0
