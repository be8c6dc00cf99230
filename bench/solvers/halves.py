"""A whole program for everything.py to time: it reads some numbers, and prints how many subsets have half their sum."""


def ways(numbers: "list[int]", i: int, difference: int) -> int:
    if i == len(numbers):
        return 1 if difference == 0 else 0
    taking = ways(numbers, i + 1, difference + numbers[i])
    return taking + ways(numbers, i + 1, difference - numbers[i])


input()
print(ways([int(word) for word in input().split()], 0, 0))
