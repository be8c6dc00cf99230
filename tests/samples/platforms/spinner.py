import itertools


def spin(n):
    return sum(itertools.repeat(n))
