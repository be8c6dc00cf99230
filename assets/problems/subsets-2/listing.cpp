vector<long long> nums;
vector<vector<long long>> results;
// vector<vector<long long>*> results;  //: instead:no-copy
vector<long long> path;

void backtrack(int start) {  //: call
    results.push_back(path);  //: solution
    // results.push_back(&path);  //: instead:no-copy
    for (int i = start; i < nums.size(); i++) {
        if (i > start && nums[i] == nums[i - 1])  //: missing:no-dedupe
        // if (i > 0 && nums[i] == nums[i - 1])  //: instead:skip-across-levels
            continue;  //: reject:duplicate missing:no-dedupe
        path.push_back(nums[i]);  //: place
        backtrack(i + 1);  //: recurse
        // backtrack(start + 1);  //: instead:wrong-start
        path.pop_back();  //: undo
    }
    return;  //: return
}

void solve() {
    sort(nums.begin(), nums.end());  //: missing:no-sort
    backtrack(0);
}
