vector<long long> nums;
vector<vector<long long>> results;
// vector<vector<long long>*> results;  //: instead:no-copy
vector<long long> path;

void backtrack(int start) {  //: call
    if (path.size() >= 2) {
        results.push_back(path);  //: solution
        // results.push_back(&path);  //: instead:no-copy
    }
    set<long long> seen;  //: missing:no-dedupe
    for (int i = start; i < nums.size(); i++) {
        if (!path.empty() && nums[i] < path.back())
            continue;  //: reject:decreasing
        if (seen.count(nums[i])) continue;  //: reject:duplicate missing:no-dedupe
        seen.insert(nums[i]);  //: missing:no-dedupe
        path.push_back(nums[i]);  //: place
        backtrack(i + 1);  //: recurse
        path.pop_back();  //: undo
    }
    return;  //: return
}

void solve() {
    backtrack(0);
}
