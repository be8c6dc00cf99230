int k, total = 0;
long long n;
vector<vector<int>> results;
// vector<vector<int>*> results;  //: instead:no-copy
vector<int> path;

void backtrack(int start) {  //: call
    if (path.size() == k && total == n) {
        results.push_back(path);  //: solution
        // results.push_back(&path);  //: instead:no-copy
        return;  //: return:answer
    }
    if (path.size() == k || start > 9) return;  //: return:hopeless
    for (int i = start; i <= 9; i++) {
        if (total + i > n) break;  //: cut:sum-too-big rule:sum-too-big
        if (10 - i < k - path.size()) break;  //: cut:too-few-left rule:too-few-left
        total += i;
        path.push_back(i);  //: place
        backtrack(i + 1);  //: recurse
        path.pop_back();  //: undo
        total -= i;
    }
    return;  //: return
}

void solve() {
    backtrack(1);
}
