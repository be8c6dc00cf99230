int n, k;
vector<vector<int>> results;
// vector<vector<int>*> results;  //: instead:no-copy
vector<int> path;

void backtrack(int start) {  //: call
    if (path.size() == k) {
        results.push_back(path);  //: solution
        // results.push_back(&path);  //: instead:no-copy
        return;  //: return:answer
    }
    for (int i = start; i <= n; i++) {
        if (n - i + 1 < k - path.size()) break;  //: cut:too-few-left rule:too-few-left
        path.push_back(i);  //: place
        backtrack(i + 1);  //: recurse
        // backtrack(start + 1);  //: instead:wrong-start
        path.pop_back();  //: undo
    }
    return;  //: return
}

void solve() {
    backtrack(1);
}
