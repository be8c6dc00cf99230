var combinationSum2 = function(candidates, target) {
    const res = [];
    candidates.sort();
    const go = (start, path, sum) => {
        if (sum === target) {
            res.push(path);
            return;
        }
        for (i = start; i < candidates.length; i++) {
            if (sum + candidates[i] > target) break;
            if (i > start && candidates[i] === candidates[i - 1]) continue;
            path.push(candidates[i]);
            go(i + 1, path, sum + candidates[i]);
            path.pop();
        }
    };
    go(0, [], 0);
    return res;
};
