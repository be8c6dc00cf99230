vector<pair<string, string>> tickets;
vector<vector<string>> results;
vector<string> path = {"JFK"};
map<string, map<string, int>> flights;

bool isBalanced() {
    map<string, int> spare = {{"JFK", 1}};
    for (auto& [from, to] : tickets) {
        spare[from]--;
        spare[to]++;
    }
    for (auto& [airport, count] : spare)
        if (count < 0) return false;
    return true;
}

// The unused tickets that can be reached from here.
int reach(const string& here, set<string>& seen) {
    if (!seen.insert(here).second) return 0;
    int count = 0;
    for (auto& [there, left] : flights[here])
        if (left > 0) count += left + reach(there, seen);
    return count;
}

bool strands(const string& here, const string& there) {
    set<string> seen;
    flights[here][there]--;
    int reached = reach(there, seen);
    flights[here][there]++;
    return reached + path.size() < tickets.size();
}

void backtrack(string here) {  //: call
    if (path.size() == tickets.size() + 1) {
        results.push_back(path);  //: solution
        return;  //: return:answer
    }
    if (path.size() == 1 && !isBalanced()) return;  //: return:hopeless
    for (auto& [there, left] : flights[here]) {
        if (left == 0) continue;  //: reject:used
        if (strands(here, there)) continue;  //: reject:strands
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
