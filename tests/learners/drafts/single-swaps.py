class Solution:
    def permute(self, nums):
        res = [nums[:]]
        for i in range(len(nums)):
            for j in range(i + 1, len(nums)):
                p = nums[:]
                p[i], p[j] = p[j], p[i]
                res.append(p)
        return res
