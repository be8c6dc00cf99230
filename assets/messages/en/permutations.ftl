permutations-title = Permutations
permutations-about = List every order of some distinct numbers. Order counts, so there is no start index: each loop runs over the whole list, and the used flags keep out what the path already holds. Watch each flag being set on the way down and cleared on the way back.
permutations-2-title = Permutations II
permutations-2-about = List every order of some numbers, of which some are equal, without listing any twice. Watch the flag of an equal neighbour to the left: if it is set, that one is further up the path and this one may follow; if it is clear, this loop has just tried it, and this one is skipped.
permutations-start = The path is empty, and no number of { $nums } is used yet.
permutations-call = Position { $position } needs a number. Try the whole list, from index 0.
permutations-call-full = Every number is on the path.
permutations-undo = Backtrack: { $value } comes off the path, and used[{ $i }] is cleared.
permutations-undo-forgotten = { $value } comes off the path, but the bug leaves used[{ $i }] set.
permutations-used = { $value } is out: used[{ $i }] is set, as it is further up the path, at position { $position }.
permutations-used-stale = { $value } is out: used[{ $i }] is still set, though it has left the path.

itinerary-title = Itinerary
itinerary-about = Start at JFK and fly every ticket exactly once. Of the routes that do, find the first in alphabetical order. Each loop tries its destinations in that order, so the first full route wins. Watch the search land somewhere too early, with tickets unused, and fly back.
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
