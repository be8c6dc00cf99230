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
        used[i] = true;
        path.push_back(nums[i]);  //: place
        backtrack();  //: recurse
        path.pop_back();  //: undo
        used[i] = false;  //: undo missing:no-undo
    }
    return;  //: return
}

void solve() {
    used.assign(nums.size(), false);
    backtrack();
}
