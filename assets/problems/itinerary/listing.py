#: check '[["JFK","SFO"],["JFK","ATL"],["SFO","JFK"],["ATL","JFK"],["JFK","ATL"]]'
#: check '[["JFK","北京"],["北京","JFK"],["JFK","a\"b"],["a\"b","JFK"]]'
def solve(tickets: list[list[str]]) -> list[list[str]]:
    results: list[list[str]] = []
    path = ["JFK"]
    left: dict[str, dict[str, int]] = {}
    for here, there in sorted(tickets):
        flights = left.setdefault(here, {})
        flights[there] = flights.get(there, 0) + 1

    def backtrack(here: str) -> None:  #: call
        if len(path) == len(tickets) + 1:
            results.append(path[:])  #: solution
            return  #: return:answer
        for there in left.get(here, {}):
            if left[here][there] == 0:
                continue  #: reject:used
            left[here][there] -= 1
            path.append(there)  #: place
            backtrack(there)  #: recurse
            path.pop()  #: undo
            left[here][there] += 1
        return  #: return

    backtrack("JFK")
    return results
