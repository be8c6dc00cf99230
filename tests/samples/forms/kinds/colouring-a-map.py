borders = {"WA": ["NT", "SA"], "NT": ["WA", "SA", "Q"], "SA": ["WA", "NT", "Q"], "Q": ["NT", "SA"], "T": []}
colours = ["Red", "Green", "Blue"]


def paint(done):
    left = [region for region in borders if region not in done]
    if not left:
        return done
    for colour in colours:
        if all(done.get(other) != colour for other in borders[left[0]]):
            result = paint({**done, left[0]: colour})
            if result:
                return result


for region, colour in paint({}).items():
    print(region, "->", colour)
