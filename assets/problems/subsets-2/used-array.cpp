vector<long long> nums;
vector<vector<long long>> results;
vector<long long> path;
vector<bool> used;

void backtrack(int start) {  //: call
    results.push_back(path);  //: solution
    for (int i = start; i < nums.size(); i++) {
        bool twin = i > 0 && nums[i] == nums[i - 1];
        if (twin && !used[i - 1]) continue;  //: reject:duplicate
        used[i] = true;
        path.push_back(nums[i]);  //: place
        backtrack(i + 1);  //: recurse
        path.pop_back();  //: undo
        used[i] = false;
    }
    return;  //: return
}

void solve() {
    sort(nums.begin(), nums.end());
    used.assign(nums.size(), false);
    backtrack(0);
}
