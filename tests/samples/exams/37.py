UNITS = [range(row * 9, row * 9 + 9) for row in range(9)] + [range(col, 81, 9) for col in range(9)]
UNITS += [[box // 3 * 27 + box % 3 * 3 + at // 3 * 9 + at % 3 for at in range(9)] for box in range(9)]
PEERS = [itemgetter(*{other for unit in UNITS if cell in unit for other in unit}) for cell in range(81)]


def solved(cells, guesses):
    options = [(sorted(set("123456789") - set(PEERS[at](cells))), at) for at in range(81) if cells[at] == "."]
    if not options:
        return cells
    digits, at = min(options, key=lambda option: len(option[0]))
    left = guesses - (len(digits) > 1)
    for digit in digits if left >= 0 else []:
        found = solved(cells[:at] + [digit] + cells[at + 1:], left)
        if found:
            return found


def fill(board, guesses):
    cells = solved(sum(board, []), guesses) or sum(board, [])
    board[:] = [cells[row * 9:row * 9 + 9] for row in range(9)]


def right(board):
    fill(board, 81)


def wrong_never_guesses(board):
    fill(board, 0)


def wrong_guesses_twice(board):
    fill(board, 2)
