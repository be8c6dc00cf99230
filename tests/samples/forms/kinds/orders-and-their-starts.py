def arrange(rest, done):
    if len(rest) <= 1:
        print(done)
    for i in range(len(rest)):
        arrange(rest[:i] + rest[i + 1 :], done + rest[i])


arrange(input(), "")
