class Queens:
    def __init__(self, n):
        self.n = n
        self.solutions = []

    def solve(self):
        self.place([])

    def place(self, cols):
        if len(cols) == self.n:
            self.solutions.append(cols)
        for col in range(self.n):
            if all(col != other and abs(col - other) != len(cols) - row for row, other in enumerate(cols)):
                self.place(cols + [col])
