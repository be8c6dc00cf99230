def findItinerary(tickets):
    left = sorted(tickets)
    route = ["JFK"]

    def fly():
        onward = [ticket for ticket in left if ticket[0] == route[-1]]
        if onward:
            left.remove(onward[0])
            route.append(onward[0][1])
            fly()

    fly()
    return route
