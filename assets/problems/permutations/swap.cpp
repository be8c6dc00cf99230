vector<long long> nums;
vector<vector<long long>> results;

void backtrack(int start) {  //: call
    if (start == nums.size()) {
        results.push_back(nums);  //: solution
        return;  //: return:answer
    }
    for (int i = start; i < nums.size(); i++) {
        swap(nums[start], nums[i]);  //: place
        backtrack(start + 1);  //: recurse
        swap(nums[start], nums[i]);  //: undo
    }
    return;  //: return
}

void solve() {
    backtrack(0);
}
