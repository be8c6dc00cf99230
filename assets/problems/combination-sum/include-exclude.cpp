vector<long long> candidates, nums;
long long target;
vector<vector<long long>> results;
vector<long long> path;

void backtrack(int i, long long total) {  //: call
    if (total == target) {
        results.push_back(path);  //: solution
        return;  //: return:answer
    }
    if (i == nums.size() || total + nums[i] > target)
    // if (i == nums.size() || total > target)  //: otherwise:sum-too-big
        return;  //: return:hopeless
    path.push_back(nums[i]);  //: place:take
    backtrack(i, total + nums[i]);  //: recurse
    path.pop_back();  //: undo:take
    backtrack(i + 1, total);  //: recurse place:skip undo:skip
    return;  //: return
}

void solve() {
    nums = candidates;
    sort(nums.begin(), nums.end());
    backtrack(0, 0);
}
