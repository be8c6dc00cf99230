def balanced(n):
    if n == 0:
        return [""]
    return [f"({a}){b}" for k in range(n) for a in balanced(k) for b in balanced(n - 1 - k)]


print(balanced(1))
print(balanced(3))
