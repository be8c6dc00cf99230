calls = 0


def place(n, columns):
    global calls
    calls += 1
    if len(columns) == n:
        for col in columns:
            print("." * col + "Q" + "." * (n - col - 1))
        print()
        return
    place(n, columns + [len(columns)])


place(4, [])
