def pick(rest, chosen=""):
    if not rest:
        print(chosen)
        return
    pick(rest[1:], chosen + rest[0])
    pick(rest[1:], chosen)


text = input("Enter a string: ")
print("All subsets of", text)
pick(text)
print("Total subsets:", 2 ** len(text))
