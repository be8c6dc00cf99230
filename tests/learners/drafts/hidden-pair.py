class Solution:
    def subsets(self, nums):
        res = []
        def go(i, path):
            if i > len(nums):
                res.append(path)
                return
            if i < len(nums) - 1:
                go(i + 1, path + [nums[i]])
                go(i + 1, path)
        go(0, [])
        return res
