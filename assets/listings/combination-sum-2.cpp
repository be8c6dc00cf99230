vector<long long> candidates;
long long target;
vector<vector<long long>> results;
// vector<vector<long long>*> results;  //: instead:no-copy
vector<long long> path;

void backtrack(int start, long long total) {  //: call
    if (total == target) {
        results.push_back(path);  //: solution
        // results.push_back(&path);  //: instead:no-copy
        return;  //: return:answer
    }
    if (total > target) return;  //: return:hopeless
    for (int i = start; i < candidates.size(); i++) {
        long long value = candidates[i];
        if (total + value > target) break;  //: cut:sum-too-big rule:sum-too-big
        if (i > start && value == candidates[i - 1])  //: missing:no-dedupe
        // if (i > 0 && value == candidates[i - 1])  //: instead:skip-across-levels
            continue;  //: reject:duplicate missing:no-dedupe
        path.push_back(value);  //: place
        backtrack(i + 1, total + value);  //: recurse
        // backtrack(i, total + value);  //: instead:wrong-start
        path.pop_back();  //: undo
    }
    return;  //: return
}

void solve() {
    sort(candidates.begin(), candidates.end());  //: missing:no-sort
    backtrack(0, 0);
}
