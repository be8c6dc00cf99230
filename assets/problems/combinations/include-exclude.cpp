int n, k;
vector<vector<int>> results;
vector<int> path;

void backtrack(int i) {  //: call
    if (path.size() == k) {
        results.push_back(path);  //: solution
        return;  //: return:answer
    }
    if (n - i + 1 < k - path.size()) return;  //: return:hopeless
    // if (i > n) return;  //: otherwise:too-few-left
    path.push_back(i);  //: place:take
    backtrack(i + 1);  //: recurse
    path.pop_back();  //: undo:take
    backtrack(i + 1);  //: recurse place:skip undo:skip
    return;  //: return
}

void solve() {
    backtrack(1);
}
