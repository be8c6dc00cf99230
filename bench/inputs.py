"""A small and a large input for each problem. The seed changes their contents, and leaves their sizes about alike."""

import string
from collections.abc import Callable, Iterable
from itertools import pairwise
from random import Random

Arguments = list[str]

LEVELS = ["easy", "medium", "hard", "expert"]
# The built-in puzzle `slow`, which takes the textbook's search 830 million steps.
SLOW = (
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
)


def listed(items: Iterable[object]) -> str:
    return ",".join(map(str, items))


def different(dice: Random, count: int) -> str:
    return listed(dice.sample(range(-50, 50), count))


def repeated(dice: Random, times: list[int]) -> str:
    """Different numbers, each as many times as given."""
    values = dice.sample(range(-50, 50), len(times))
    items = [value for value, count in zip(values, times) for _ in range(count)]
    return listed(dice.sample(items, len(items)))


def near_multiples(dice: Random, step: int, count: int) -> list[int]:
    return [step * place + dice.randrange(step) for place in range(1, count + 1)]


def mostly_rising(dice: Random, count: int) -> str:
    return listed(place + dice.randrange(4) for place in range(count))


def mostly(dice: Random, letter: str, others: str, length: int) -> str:
    """One letter over and over, with each of the others once."""
    return "".join(dice.sample(others.ljust(length, letter), length))


def rows_of(cells: str, side: int) -> str:
    return listed(cells[start : start + side] for start in range(0, len(cells), side))


def round_trips(dice: Random, airports: int, rounds: int) -> str:
    """Tickets for tours from JFK, each of which visits every airport."""
    others = ["AMS", "BER", "CDG", "DEN", "EZE", "FRA"][: airports - 1]
    route = ["JFK"]
    for _ in range(rounds):
        route += [*dice.sample(others, len(others)), "JFK"]
    return listed(f"{start}-{end}" for start, end in pairwise(route))


def graph(dice: Random, nodes: int) -> str:
    """Each node is joined to two before it."""
    names = string.ascii_letters[:nodes]
    edges = ["a-b"]
    for index in range(2, nodes):
        edges += [f"{other}-{names[index]}" for other in dice.sample(names[:index], 2)]
    return listed(edges)


def maze(dice: Random, side: int, walls: int) -> str:
    """No wall stands on the border, so there is a way."""
    cells = ["S", *"." * (side * side - 2), "E"]
    inner = range(1, side - 1)
    for cell in dice.sample([r * side + c for r in inner for c in inner], walls):
        cells[cell] = "#"
    return rows_of("".join(cells), side)


def knapsack(dice: Random, count: int) -> Arguments:
    weights = [dice.randrange(20, 99) for _ in range(count)]
    values = [weight + dice.randrange(10) for weight in weights]
    return [listed(weights), listed(values), str(sum(weights) // 2)]


def equal_subsets(dice: Random, count: int, buckets: int) -> Arguments:
    """Different numbers, whose sum the buckets share evenly."""
    numbers = near_multiples(dice, 2, count)
    numbers[-1] += -sum(numbers) % buckets
    return [listed(numbers), str(buckets)]


def word_break(dice: Random, length: int) -> Arguments:
    text = "".join(dice.choices("ab", k=length))
    return [text, "a,b,aa,ab,ba,bb,aba,bab"]


def digits(dice: Random, alphabet: str, length: int) -> str:
    return "".join(dice.choices(alphabet, k=length))


# For each problem but sudoku, what makes its small input and what makes its large one.
MAKERS: dict[str, list[Callable[[Random], Arguments]]] = {
    "combinations": [lambda _: ["9", "4"], lambda _: ["29", "12"]],
    "combination-sum-3": [lambda _: ["3", "9"], lambda _: ["5", "25"]],
    "phone-letters": [
        lambda dice: [digits(dice, "23456789", 4)],
        lambda dice: [digits(dice, "234568", 14) + digits(dice, "79", 2)],
    ],
    "combination-sum": [
        lambda dice: [listed(near_multiples(dice, 2, 5)), "24"],
        lambda dice: [listed(near_multiples(dice, 2, 20)), "160"],
    ],
    "combination-sum-2": [
        lambda dice: [listed(near_multiples(dice, 2, 5) * 2), "24"],
        lambda dice: [listed(near_multiples(dice, 2, 30) * 2), "205"],
    ],
    "palindromes": [
        lambda dice: [mostly(dice, "a", "bb", 9)],
        lambda dice: [mostly(dice, "a", "bb", 27)],
    ],
    "ip-addresses": [
        lambda dice: [digits(dice, "12", 6)],
        lambda dice: [digits(dice, "12", 9)],
    ],
    "subsets": [lambda dice: [different(dice, 6)], lambda dice: [different(dice, 26)]],
    "subsets-2": [
        lambda dice: [repeated(dice, [1, 2, 3])],
        lambda dice: [repeated(dice, [1, 2, 3] * 5 + [4])],
    ],
    "subsequences": [
        lambda dice: [mostly_rising(dice, 7)],
        lambda dice: [mostly_rising(dice, 31)],
    ],
    "permutations": [
        lambda dice: [different(dice, 5)],
        lambda dice: [different(dice, 11)],
    ],
    "permutations-2": [
        lambda dice: [repeated(dice, [1, 2, 2])],
        lambda dice: [repeated(dice, [1, 1, 2, 2, 3, 4])],
    ],
    "itinerary": [
        lambda dice: [round_trips(dice, 3, 2)],
        lambda dice: [round_trips(dice, 6, 4)],
    ],
    "queens": [lambda _: ["6"], lambda _: ["12"]],
    "word-search": [
        lambda dice: [rows_of(mostly(dice, "A", "BB", 9), 3), "AAB"],
        lambda dice: [rows_of(mostly(dice, "A", "BB", 36), 6), "A" * 20 + "B"],
    ],
    "parentheses": [lambda _: ["4"], lambda _: ["16"]],
    "maze": [lambda dice: [maze(dice, 4, 1)], lambda dice: [maze(dice, 7, 4)]],
    "knights-tour": [lambda _: ["5", "2", "2"], lambda _: ["5", "0", "0"]],
    "colouring": [
        lambda dice: [graph(dice, 6), "3"],
        lambda dice: [graph(dice, 21), "4"],
    ],
    "knapsack": [lambda dice: knapsack(dice, 6), lambda dice: knapsack(dice, 27)],
    "equal-subsets": [
        lambda dice: equal_subsets(dice, 9, 2),
        lambda dice: equal_subsets(dice, 22, 4),
    ],
    "word-break": [lambda dice: word_break(dice, 8), lambda dice: word_break(dice, 31)],
}


def small(problem: str, seed: int) -> Arguments:
    return MAKERS[problem][0](Random(seed))


def large(problem: str, seed: int) -> Arguments:
    return MAKERS[problem][1](Random(seed))
