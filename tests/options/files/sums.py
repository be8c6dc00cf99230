def combinationSum2(candidates, target):
    candidates = sorted(candidates)
    found = []

    def backtrack(start, left, path):
        if left == 0:
            found.append(path)
        for index in range(start, len(candidates)):
            if candidates[index] > left:
                break
            if index == start or candidates[index] != candidates[index - 1]:
                backtrack(index + 1, left - candidates[index], path + [candidates[index]])

    backtrack(0, target, [])
    return found
