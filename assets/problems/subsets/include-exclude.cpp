vector<long long> nums;
vector<vector<long long>> results;
vector<long long> path;

void backtrack(int i) {  //: call
    if (i == nums.size()) {
        results.push_back(path);  //: solution
        return;  //: return:answer
    }
    path.push_back(nums[i]);  //: place:take
    backtrack(i + 1);  //: recurse
    path.pop_back();  //: undo:take
    backtrack(i + 1);  //: recurse place:skip undo:skip
    return;  //: return
}

void solve() {
    backtrack(0);
}
