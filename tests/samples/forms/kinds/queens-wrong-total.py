def place(columns):
    global count
    if len(columns) == n:
        count += 2
        for col in columns:
            print("." * col + "Q" + "." * (n - col - 1))
        print()
    for col in range(n):
        if all(col != other and abs(col - other) != len(columns) - row for row, other in enumerate(columns)):
            place(columns + [col])


n = int(input())
count = 0
place([])
print(count)
