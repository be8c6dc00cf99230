KEYS = dict(zip("23456789", "abc def ghi jkl mno pqrs tuv wxyz".split()))


def right(digits):
    return ["".join(one) for one in product(*(KEYS[digit] for digit in digits))]


def wrong_three_letters_a_key(digits):
    return [word for word in right(digits) if "z" not in word]


def wrong_each_key_once(digits):
    return right("".join(dict.fromkeys(digits)))


def wrong_room_for_255(digits):
    return right(digits)[:255]
