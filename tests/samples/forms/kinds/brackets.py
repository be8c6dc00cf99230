def write(opens, closes, text):
    if closes == 0:
        print(text)
    if opens > 0:
        write(opens - 1, closes, text + "(")
    if closes > opens:
        write(opens, closes - 1, text + ")")


for _ in range(int(input())):
    n = int(input())
    write(n, n, "")
