#: check [3,4,5,2] [4,5,8,3] 9
#: check [0,4000000000,5,0] [0,9000000000,8,3] 4000000004
#: check [] [] 0
def solve(
    weights: list[int],
    values: list[int],
    capacity: int,
) -> list[dict[str, object]]:
    results: list[dict[str, object]] = []
    taken: list[int] = []
    n, best = len(weights), -1

    def worth(j: int) -> float:
        return values[j] / (weights[j] or 1e-30)

    by_worth = sorted(range(n), key=worth, reverse=True)

    def bound(i: int, room: int, value: int) -> int:
        for j in (j for j in by_worth if j >= i):
            if weights[j] > room:
                value += values[j] * room // weights[j]  #: missing:low-bound
                break
            room -= weights[j]
            value += values[j]
        return value

    def backtrack(i: int, room: int, value: int) -> None:  #: call
        nonlocal best
        if i == n:
            if value <= best:
                return  #: return:hopeless
            best = value
            items = [j for j in range(n) if taken[j]]
            results.append({"value": best, "items": items})  #: solution
            return  #: return:answer
        for take in (1, 0):
            left = room - take * weights[i]
            total = value + take * values[i]
            if left < 0:
                continue  #: reject:too-heavy
            if bound(i + 1, left, total) <= best:  #: rule:bound
                continue  #: reject:bound rule:bound
            taken.append(take)  #: place
            backtrack(i + 1, left, total)  #: recurse
            taken.pop()  #: undo
        return  #: return

    backtrack(0, capacity, 0)
    return results[-1:]
