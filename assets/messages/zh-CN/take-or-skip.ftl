choice-take = 选
choice-skip = 不选
