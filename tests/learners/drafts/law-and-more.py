class Solution:
    def combine(self, n, k):
        res = []
        def go(start, path):
            if len(path) == k:
                res.append(path[:])
                return
            for i in range(start, n):
                path.append(i)
                go(i + 1, path)
        go(1, [])
        return res
