def swap_from(items, left, right):
    if left == right:
        print("".join(items))
    for index in range(left, right):
        items[left], items[index] = items[index], items[left]
        swap_from(items, left + 1, right)
        items[left], items[index] = items[index], items[left]


letters = list("ABC")
swap_from(letters, 0, len(letters) - 1)
