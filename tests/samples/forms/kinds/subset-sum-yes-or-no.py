def reaches(items, n, target):
    if target == 0 or n == 0:
        return target == 0
    return reaches(items, n - 1, target) or reaches(items, n - 1, target - items[n - 1])


numbers = [8, 3, 11, 5]
print(reaches(numbers, len(numbers), 13))
