def right(s, wordDict):
    words, ends = set(wordDict), [0]
    for end in range(1, len(s) + 1):
        if any(s[start:end] in words for start in ends):
            ends.append(end)
    return ends[-1] == len(s)


def wrong_takes_the_longest(s, wordDict):
    heads = [word for word in wordDict if s.startswith(word)]
    return not s or bool(heads) and wrong_takes_the_longest(s[max(map(len, heads)):], wordDict)


def wrong_words_up_to_ten(s, wordDict):
    return right(s, [word for word in wordDict if len(word) <= 10])


def wrong_room_for_256(s, wordDict):
    return right(s[:256], wordDict)


def slow_remembers_nothing(s, wordDict):
    for word in wordDict:
        if s.startswith(word) and slow_remembers_nothing(s[len(word):], wordDict):
            return True
    return not s
