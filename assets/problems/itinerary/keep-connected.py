def solve(tickets: list[list[str]]) -> list[list[str]]:
    results: list[list[str]] = []
    path = ["JFK"]
    left: dict[str, dict[str, int]] = {}
    for here, there in sorted(tickets):
        flights = left.setdefault(here, {})
        flights[there] = flights.get(there, 0) + 1

    def is_balanced() -> bool:
        ends = ["JFK"] + [to for _, to in tickets]
        for at, flights in left.items():
            if sum(flights.values()) > ends.count(at):
                return False
        return True

    def strands(here: str, there: str) -> bool:
        left[here][there] -= 1
        reached, todo = {there}, [there]
        while todo:
            onward = left.get(todo.pop(), {})
            for to, count in onward.items():
                if count > 0 and to not in reached:
                    reached.add(to)
                    todo.append(to)
        away = left.keys() - reached
        lost = any(any(left[a].values()) for a in away)
        left[here][there] += 1
        return lost

    def backtrack(here: str) -> None:  #: call
        if len(path) == len(tickets) + 1:
            results.append(path[:])  #: solution
            return  #: return:answer
        if len(path) == 1 and not is_balanced():
            return  #: return:hopeless
        for there in left.get(here, {}):
            if left[here][there] == 0:
                continue  #: reject:used
            if strands(here, there):
                continue  #: reject:strands
            left[here][there] -= 1
            path.append(there)  #: place
            backtrack(there)  #: recurse
            path.pop()  #: undo
            left[here][there] += 1
        return  #: return

    backtrack("JFK")
    return results
