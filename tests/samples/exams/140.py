def right(s, wordDict):
    heads = [word for word in wordDict if s.startswith(word)]
    longer = [f"{head} {rest}" for head in heads for rest in right(s[len(head):], wordDict)]
    return longer + [head for head in heads if head == s]


def wrong_words_under_ten(s, wordDict):
    return right(s, [word for word in wordDict if len(word) < 10])


def wrong_each_word_once(s, wordDict):
    return [one for one in right(s, wordDict) if len(set(one.split())) == len(one.split())]


def wrong_room_for_a_thousand(s, wordDict):
    return right(s, wordDict)[:1000]
