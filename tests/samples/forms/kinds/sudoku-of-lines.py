def fill(cells):
    if "." not in cells:
        return cells
    at = cells.index(".")
    corner = at // 27 * 27 + at % 9 // 3 * 3
    box = "".join(cells[corner + 9 * row : corner + 9 * row + 3] for row in range(3))
    for digit in "123456789":
        if digit not in cells[at - at % 9 : at - at % 9 + 9] + cells[at % 9 :: 9] + box:
            result = fill(cells[:at] + digit + cells[at + 1 :])
            if result:
                return result


print(fill("".join(input() for _ in range(9))))
