itinerary-title = Itinerary
itinerary-about = Start at JFK and fly every ticket exactly once. Of the routes that do, find the first in alphabetical order. Each loop tries its destinations in that order, so the first full route wins. Watch the search land somewhere too early, with tickets unused, and fly back.
itinerary-cost = With luck n tickets take n + 1 calls. But one early flight can strand a ticket, and then every order of the rest is tried in vain: up to n! of them. The strategy keep-connected never takes such a flight, and never backtracks on its way to the first route.
itinerary-flown = flown
itinerary-start = The route starts at JFK, with { $tickets } { $tickets ->
        [one] ticket
       *[other] tickets
    } to use.
itinerary-call = At { $here }, with { $left } to fly. Try its destinations in alphabetical order.
itinerary-call-full = At { $here }, and every ticket is used.
itinerary-call-stuck = Stuck at { $here }: no ticket leaves from here, with { $left } still to fly.
itinerary-place = Use a ticket from { $here } to { $there }.
itinerary-undo = Backtrack to { $here }: the ticket to { $there } is unused again.
itinerary-used = { $there } is out: the route has already used every ticket from { $here } to { $there }.
about-itinerary-loop = try the destinations in order
about-itinerary-keep-connected = never strand a ticket
itinerary-dead-end = A dead end, with { $left } unflown. The strategy keep-connected never gets into one.
itinerary-strands = { $there } is out: from there, the ticket from { $from } to { $to } is out of reach.
itinerary-unbalanced = No route: more tickets leave some airport than a route can land there.
reason-strands = strands a ticket
