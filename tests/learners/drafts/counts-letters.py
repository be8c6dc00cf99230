from collections import Counter
class Solution:
    def exist(self, board, word):
        have = Counter(ch for row in board for ch in row)
        for ch, n in Counter(word).items():
            if have[ch] < n:
                return False
        return True
