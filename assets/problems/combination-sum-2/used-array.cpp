vector<long long> candidates, nums;
long long target, total = 0;
vector<vector<long long>> results;
vector<long long> path;
vector<bool> used;

void backtrack(int start) {  //: call
    if (total == target) {
        results.push_back(path);  //: solution
        return;  //: return:answer
    }
    if (total > target || start == nums.size())
        return;  //: return:hopeless
    for (int i = start; i < nums.size(); i++) {
        if (total + nums[i] > target) break;  //: cut:sum-too-big rule:sum-too-big
        bool twin = i > 0 && nums[i] == nums[i - 1];
        if (twin && !used[i - 1]) continue;  //: reject:duplicate
        total += nums[i];
        used[i] = true;
        path.push_back(nums[i]);  //: place
        backtrack(i + 1);  //: recurse
        path.pop_back();  //: undo
        used[i] = false;
        total -= nums[i];
    }
    return;  //: return
}

void solve() {
    nums = candidates;
    sort(nums.begin(), nums.end());
    used.assign(nums.size(), false);
    backtrack(0);
}
