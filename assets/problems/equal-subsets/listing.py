#: check [7,6,6,3,3,2,2,2,2] 3
#: check [1,2] 2
#: check [] 1
Buckets = list[list[int]]


def solve(nums: list[int], k: int) -> list[Buckets]:
    results: list[Buckets] = []
    nums = sorted(nums, reverse=True)
    target, rest = divmod(sum(nums), k)
    buckets: Buckets = [[] for _ in range(k)]
    sums = [0] * k

    def backtrack(i: int, last: int) -> None:  #: call
        if rest or not nums:
            return  #: return:hopeless
        if i == len(nums):
            results.append([b[:] for b in buckets])  #: solution
            return  #: return:answer
        repeats = i > 0 and nums[i] == nums[i - 1]
        for b in range(last if repeats else 0, k):
            if b > 0 and buckets[b] == buckets[b - 1]:  #: rule:same-bucket
                continue  #: reject:same-bucket rule:same-bucket
            if sums[b] + nums[i] > target:
                continue  #: reject:overflow
            sums[b] += nums[i]
            buckets[b].append(nums[i])  #: place
            backtrack(i + 1, b)  #: recurse
            buckets[b].pop()  #: undo
            sums[b] -= nums[i]  #: undo missing:no-undo
        return  #: return

    backtrack(0, 0)
    return results
