choice-take = take
choice-skip = skip
