def boards(n):
    found = []

    def place(cols):
        row = len(cols)
        if row == n:
            found.append(["." * c + "Q" + "." * (n - c - 1) for c in cols])
        for col in range(n):
            if all(c != col and abs(c - col) != row - r for r, c in enumerate(cols)):
                place(cols + [col])
                if found:
                    break

    place([])
    return found


print(boards(4))
