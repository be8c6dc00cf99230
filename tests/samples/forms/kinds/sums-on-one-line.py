def subsets(items, start, left, taken):
    if left == 0:
        show(taken)
    for i in range(start, len(items)):
        if items[i] <= left:
            subsets(items, i + 1, left - items[i], taken + [items[i]])


def show(taken):
    print(*taken, end="  ")


input()
numbers = [int(word) for word in input().split()]
subsets(numbers, 0, int(input()), [])
