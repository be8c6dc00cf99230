memo = [[None] * 9 for _ in range(4)]


def knapsack(weights, values, capacity, n):
    if n == 0:
        return 0
    if memo[n][capacity] is None:
        best = knapsack(weights, values, capacity, n - 1)
        if weights[n - 1] <= capacity:
            best = max(best, values[n - 1] + knapsack(weights, values, capacity - weights[n - 1], n - 1))
        memo[n][capacity] = best
    return memo[n][capacity]


weights = [3, 4, 5]
values = [30, 50, 60]
print(knapsack(weights, values, 8, len(weights)))
