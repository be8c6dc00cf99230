vector<long long> nums;
vector<vector<long long>> results;
// vector<vector<long long>*> results;  //: instead:no-copy
vector<long long> path;
vector<bool> used;

void backtrack() {  //: call
    if (path.size() == nums.size()) {
        results.push_back(path);  //: solution
        // results.push_back(&path);  //: instead:no-copy
        return;  //: return:answer
    }
    for (int i = 0; i < nums.size(); i++) {
        if (used[i]) continue;  //: reject:used
        bool twin = i > 0 && nums[i] == nums[i - 1];  //: missing:no-dedupe
        if (twin && !used[i - 1]) continue;  //: reject:duplicate missing:no-dedupe
        used[i] = true;
        path.push_back(nums[i]);  //: place
        backtrack();  //: recurse
        path.pop_back();  //: undo
        used[i] = false;  //: undo missing:no-undo
    }
    return;  //: return
}

void solve() {
    sort(nums.begin(), nums.end());  //: missing:no-sort
    used.assign(nums.size(), false);
    backtrack();
}
