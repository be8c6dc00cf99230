def place(columns):
    if len(columns) == n:
        return 1
    total = 0
    for col in range(n):
        if all(col != other and col - other != len(columns) - row for row, other in enumerate(columns)):
            total += place(columns + [col])
    return total


n = 6
count = place([])
print(f"Found {count} solutions" if count else "No solution")
