def subset_sum(items, target, start, chosen):
    if sum(chosen) == target:
        print(" + ".join(map(str, chosen)), "=", target)
    for i in range(start, len(items)):
        subset_sum(items, target, i + 1, chosen + [items[i]])


subset_sum([25, 10, 9, 2, 1], 12, 0, [])
