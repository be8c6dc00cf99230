ITEMS = [4, 1, 6, 3, 2]
TARGET = 7


def search(i, taken):
    if sum(taken) == TARGET:
        print(taken)
    elif i < len(ITEMS):
        search(i + 1, taken + [ITEMS[i]])
        print(taken + [ITEMS[i]], "tried")
        search(i + 1, taken)


search(0, [])
