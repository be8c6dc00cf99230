def count(here, seen):
    if here == goal:
        return 1
    row, col = here
    steps = [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]
    return sum(count(it, seen | {it}) for it in steps if 1 <= it[0] <= n and 1 <= it[1] <= m and it not in seen)


n, m, walls = map(int, input().split())
a, b, *goal = map(int, input().split())
goal = tuple(goal)
print(count((a, b), {(a, b)} | {tuple(map(int, input().split())) for _ in range(walls)}))
