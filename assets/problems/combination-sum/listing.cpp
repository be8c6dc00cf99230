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
        total += nums[i];
        path.push_back(nums[i]);  //: place
        backtrack(i);  //: recurse
        // backtrack(i + 1);  //: instead:wrong-start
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
