def place(cols, text):
    row = len(cols)
    if row == n:
        print(text)
    for col in range(n):
        if all(col != other and abs(col - other) != row - above for above, other in enumerate(cols)):
            place(cols + [col], text + "r" + str(row) + "c" + str(col) + " ")


n = int(input())
place([], "")
