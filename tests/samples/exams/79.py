def search(board, word, patience):
    letters = {(row, col): letter for row, line in enumerate(board) for col, letter in enumerate(line)}
    failures = Counter()

    def walk(cell, trail):
        if letters.get(cell) != word[len(trail)] or cell in trail or failures[cell, len(trail)] >= patience:
            return False
        row, col = cell
        around = (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)
        if len(trail) + 1 == len(word) or any(walk(step, trail | {cell}) for step in around):
            return True
        failures[cell, len(trail)] += 1
        return False

    return any(walk(cell, frozenset()) for cell in letters)


def right(board, word):
    return search(board, word, inf)


def wrong_remembers_failures(board, word):
    return search(board, word, 1)


def wrong_gives_up_after_six(board, word):
    return search(board, word, 6)


def wrong_ignores_case(board, word):
    return right([[letter.upper() for letter in line] for line in board], word.upper())


def wrong_five_rows(board, word):
    return right(board[:5], word)
