vector<long long> candidates, nums;
long long target, total = 0;
vector<vector<long long>> results;
// vector<vector<long long>*> results;  //: instead:no-copy
vector<long long> path;

void backtrack(int start) {  //: call
    if (total == target) {
        results.push_back(path);  //: solution
        // results.push_back(&path);  //: instead:no-copy
        return;  //: return:answer
    }
    if (total > target || start == nums.size())
        return;  //: return:hopeless
    for (int i = start; i < nums.size(); i++) {
        if (total + nums[i] > target) break;  //: cut:sum-too-big rule:sum-too-big
        if (i > start && nums[i] == nums[i - 1])  //: missing:no-dedupe
        // if (i > 0 && nums[i] == nums[i - 1])  //: instead:skip-across-levels
            continue;  //: reject:duplicate missing:no-dedupe
        total += nums[i];
        path.push_back(nums[i]);  //: place
        backtrack(i + 1);  //: recurse
        // backtrack(i);  //: instead:wrong-start
        path.pop_back();  //: undo
        total -= nums[i];
    }
    return;  //: return
}

void solve() {
    nums = candidates;
    sort(nums.begin(), nums.end());  //: missing:no-sort
    backtrack(0);
}
