def solve(nums: list[int]) -> list[list[int]]:
    results: list[list[int]] = []

    def backtrack(start: int) -> None:  #: call
        if start == len(nums):
            results.append(nums[:])  #: solution
            return  #: return:answer
        for i in range(start, len(nums)):
            nums[start], nums[i] = nums[i], nums[start]  #: place
            backtrack(start + 1)  #: recurse
            nums[start], nums[i] = nums[i], nums[start]  #: undo
        return  #: return

    backtrack(0)
    return results
