def pick(i, left, taken):
    if left == 0:
        print("[" + "".join(map(str, taken)) + "]")
        return True
    if i == n or left < 0:
        return False
    with_it = pick(i + 1, left - items[i], taken + [items[i]])
    return pick(i + 1, left, taken) or with_it


n = int(input())
items = list(map(int, input().split()))
if not pick(0, int(input()), []):
    print("No subset has that sum")
