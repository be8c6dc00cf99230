int k;
long long target;
vector<vector<int>> results;
// vector<vector<int>*> results;  //: instead:no-copy
vector<int> path;

void backtrack(int start, int total) {  //: call
    if (path.size() == k) {
        if (total != target) return;  //: return:hopeless
        results.push_back(path);  //: solution
        // results.push_back(&path);  //: instead:no-copy
        return;  //: return:answer
    }
    for (int i = start; i <= 9; i++) {
        if (total + i > target) break;  //: cut:sum-too-big rule:sum-too-big
        if (10 - i < k - path.size()) break;  //: cut:too-few-left rule:too-few-left
        path.push_back(i);  //: place
        backtrack(i + 1, total + i);  //: recurse
        path.pop_back();  //: undo
    }
    return;  //: return
}

void solve() {
    backtrack(1, 0);
}
