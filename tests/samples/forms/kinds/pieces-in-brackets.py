def cut(s, done):
    if not s:
        print(done)
    for end in range(1, len(s) + 1):
        if s[:end] == s[:end][::-1]:
            cut(s[end:], done + "(" + s[:end] + ") ")


cut(input(), "")
