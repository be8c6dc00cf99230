vector<long long> nums;
vector<vector<long long>> results;
vector<long long> path;
vector<bool> used;

void backtrack() {  //: call
    if (path.size() == nums.size()) {
        results.push_back(path);  //: solution
        return;  //: return:answer
    }
    for (int i = 0; i < nums.size(); i++) {
        if (used[i]) continue;  //: reject:used
        bool twin = i > 0 && nums[i] == nums[i - 1];
        if (twin && used[i - 1]) continue;  //: reject:duplicate
        used[i] = true;
        path.push_back(nums[i]);  //: place
        backtrack();  //: recurse
        path.pop_back();  //: undo
        used[i] = false;
    }
    return;  //: return
}

void solve() {
    sort(nums.begin(), nums.end());
    used.assign(nums.size(), false);
    backtrack();
}
