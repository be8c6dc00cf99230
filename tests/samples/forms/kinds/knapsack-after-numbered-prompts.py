def best(i, room):
    if i == n:
        return 0
    if weight[i] > room:
        return best(i + 1, room)
    return max(best(i + 1, room), value[i] + best(i + 1, room - weight[i]))


n = int(input("Items: "))
capacity = int(input("Room: "))
weight, value = [], []
for k in range(n):
    weight.append(int(input(f"Item {k + 1} weighs: ")))
    value.append(int(input(f"Item {k + 1} is worth: ")))
print("Maximum:", best(0, capacity))
