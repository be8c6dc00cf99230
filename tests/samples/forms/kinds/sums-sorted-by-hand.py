def bubble_sort(items):
    for end in range(len(items), 1, -1):
        for i in range(1, end):
            if items[i - 1] > items[i]:
                items[i - 1], items[i] = items[i], items[i - 1]


def search(items, start, target, taken):
    if target == 0:
        print(taken)
    for i in range(start, len(items)):
        if items[i] <= target and (i == start or items[i] != items[i - 1]):
            search(items, i + 1, target - items[i], taken + [items[i]])


numbers = [3, 1, 4, 1, 3]
bubble_sort(numbers)
search(numbers, 0, 7, [])
