vector<pair<string, string>> tickets;
vector<vector<string>> results;
vector<string> path = {"JFK"};
map<string, map<string, int>> flights;

void backtrack(string here) {  //: call
    if (path.size() == tickets.size() + 1) {
        results.push_back(path);  //: solution
        return;  //: return:answer
    }
    for (auto& [there, left] : flights[here]) {
        if (left == 0) continue;  //: reject:used
        left--;
        path.push_back(there);  //: place
        backtrack(there);  //: recurse
        path.pop_back();  //: undo
        left++;
    }
    return;  //: return
}

void solve() {
    for (auto& [here, there] : tickets)
        flights[here][there]++;
    backtrack("JFK");
}
