def best(i, capacity, weight, value):
    if i < 0:
        return 0
    without = best(i - 1, capacity, weight, value)
    if weight[i] > capacity:
        return without
    return max(without, value[i] + best(i - 1, capacity - weight[i], weight, value))
