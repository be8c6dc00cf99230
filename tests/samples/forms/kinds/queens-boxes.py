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
    for queen in cols:
        print("+---" * len(cols) + "+")
        print("".join("| Q " if col == queen else "|   " for col in range(len(cols))) + "|")
    print("+---" * len(cols) + "+\n")


place(int(input("请输入皇后的个数：")), [])
