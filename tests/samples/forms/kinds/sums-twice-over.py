n = int(input())
items = [int(word) for word in input().split()]
target = int(input())


def by_loop(start, left, chosen):
    if left == 0:
        print(*chosen)
    for i in range(start, n):
        if items[i] <= left:
            by_loop(i, left - items[i], chosen + [items[i]])


def by_taking(i, left, chosen):
    if left == 0:
        print(*chosen)
    elif i < n:
        if items[i] <= left:
            by_taking(i, left - items[i], chosen + [items[i]])
        by_taking(i + 1, left, chosen)


by_loop(0, target, [])
by_taking(0, target, [])
