def cuts(s, is_palindrome):
    if not s:
        return [[]]
    heads = [s[:end] for end in range(1, len(s) + 1)]
    return [[head] + rest for head in heads if is_palindrome(head) for rest in cuts(s[len(head):], is_palindrome)]


def right(s):
    return cuts(s, lambda piece: piece == piece[::-1])


def wrong_tests_three_letters_at_each_end(s):
    return cuts(s, lambda piece: piece[:3] == piece[::-1][:3])


def wrong_pieces_under_sixteen(s):
    return cuts(s, lambda piece: len(piece) < 16 and piece == piece[::-1])


def wrong_room_for_ten_thousand(s):
    return right(s)[:10000]
