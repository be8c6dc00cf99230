def place(n, cols):
    row = len(cols)
    if row == n:
        print(", ".join(f"{r}-{c}" for r, c in enumerate(cols)))
    for col in range(n):
        if all(c != col and abs(c - col) != row - r for r, c in enumerate(cols)):
            place(n, cols + [col])


place(int(input()), [])
