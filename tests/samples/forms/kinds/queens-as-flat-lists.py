def queens(n):
    found, cols = [], []

    def place():
        row = len(cols)
        if row == n:
            found.append([int(col == taken) for taken in cols for col in range(n)])
            return
        for col in range(n):
            if all(abs(col - taken) not in (0, row - above) for above, taken in enumerate(cols)):
                cols.append(col)
                place()
                cols.pop()

    place()
    return found
