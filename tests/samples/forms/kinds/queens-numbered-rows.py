def safe(cols, col):
    return all(col != other and abs(col - other) != len(cols) - row for row, other in enumerate(cols))


def place(n, cols):
    if len(cols) == n:
        show(cols)
        return
    for col in range(n):
        if safe(cols, col):
            place(n, cols + [col])


def show(cols):
    print("\nSolution:\n")
    print("\t" + "\t".join(str(col + 1) for col in range(len(cols))))
    for row, queen in enumerate(cols):
        print(f"\n{row + 1}\t" + "\t".join("Q" if col == queen else "-" for col in range(len(cols))))


place(int(input("Enter the no of queens (1-10): ")), [])
