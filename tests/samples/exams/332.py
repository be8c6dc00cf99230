def route(tickets, order):
    onward, backwards = defaultdict(list), []
    for start, end in sorted(tickets, key=lambda ticket: order(ticket[1]))[::-1]:
        onward[start].append(end)

    def visit(airport):
        while onward[airport]:
            visit(onward[airport].pop())
        backwards.append(airport)

    visit("JFK")
    return backwards[::-1]


def right(tickets):
    return route(tickets, lambda name: name)


def wrong_sorted_by_two_letters(tickets):
    return route(tickets, lambda name: name[:2])


def wrong_room_for_256(tickets):
    return right(tickets)[:256]


def wrong_greedy(tickets):
    left, flown = sorted(tickets), ["JFK"]
    while any(start == flown[-1] for start, _ in left):
        ticket = next(ticket for ticket in left if ticket[0] == flown[-1])
        left.remove(ticket)
        flown.append(ticket[1])
    return flown


def wrong_counts_in_a_signed_byte(tickets):
    return right(tickets) if max(Counter(map(tuple, tickets)).values()) < 128 else ["JFK"]
