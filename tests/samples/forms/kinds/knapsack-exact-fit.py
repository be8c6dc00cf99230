def best(room, weights, values, n):
    if n == 0:
        return 0
    without = best(room, weights, values, n - 1)
    if weights[n - 1] >= room:
        return without
    return max(without, values[n - 1] + best(room - weights[n - 1], weights, values, n - 1))


profit = [60, 100, 120]
weight = [10, 20, 30]
print("Most profit:", best(55, weight, profit, len(profit)))
