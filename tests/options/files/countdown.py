import sys


def countdown(n):
    print(n)
    if n > 0:
        countdown(n - 1)


countdown(int(sys.stdin.read() or 0))
