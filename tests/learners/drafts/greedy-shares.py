class Solution:
    def canPartitionKSubsets(self, nums, k):
        if sum(nums) % k:
            return False
        target = sum(nums) // k
        nums.sort(reverse=True)
        used = [False] * len(nums)
        for _ in range(k):
            cur = 0
            for i, x in enumerate(nums):
                if not used[i] and cur + x <= target:
                    cur += x
                    used[i] = True
            if cur != target:
                return False
        return True
