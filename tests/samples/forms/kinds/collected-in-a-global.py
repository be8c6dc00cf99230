result = []


def extend(first, n, k, path):
    if len(path) == k:
        result.append(path)
        return
    for number in range(first, n + 1):
        extend(number + 1, n, k, path + [number])


def combine(n, k):
    extend(1, n, k, [])
    return result


print(combine(4, 2))
