n = int(input())
items = [int(word) for word in input().split()]
target = int(input())


def subsets(chosen, k, left):
    total = sum(chosen)
    if total + items[k] == target:
        print(chosen + [items[k]])
    elif total + items[k] + items[k + 1] <= target:
        subsets(chosen + [items[k]], k + 1, left - items[k])
    if total + left - items[k] >= target and total + items[k + 1] <= target:
        subsets(chosen, k + 1, left - items[k])


subsets([], 0, sum(items))
