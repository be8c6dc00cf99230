vector<vector<string>> edges;
int k;
vector<map<string, int>> results;
vector<string> nodes;
map<string, set<string>> neighbours;
map<string, int> colours;

bool clashes(const string& node, int colour) {
    for (const string& v : neighbours[node])
        if (colours[v] == colour) return true;
    return false;
}

void backtrack(int done) {  //: call
    if (done == nodes.size()) {
        results.push_back(colours);  //: solution
        return;  //: return:answer
    }
    string node = nodes[done];
    for (int colour = 1; colour <= k; colour++) {
        if (clashes(node, colour)) continue;  //: reject:same-colour
        colours[node] = colour;  //: place
        backtrack(done + 1);  //: recurse
        colours[node] = 0;  //: undo missing:no-undo
    }
    return;  //: return
}

void solve() {
    for (const auto& ends : edges)
        for (const string& end : ends) {
            if (!colours.count(end)) nodes.push_back(end);
            colours[end] = 0;
            for (const string& v : ends)
                if (v != end) neighbours[end].insert(v);
        }
    backtrack(0);
}
