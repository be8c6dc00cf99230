import fileinput

LARGEST_SIZE = 12


def place(columns):
    if len(columns) == n:
        return 1
    is_free = lambda col: all(abs(col - other) not in (0, len(columns) - row) for row, other in enumerate(columns))
    return sum(place(columns + [col]) for col in range(n) if is_free(col))


n = min(int(next(fileinput.FileInput())), LARGEST_SIZE)
print(place([]))
