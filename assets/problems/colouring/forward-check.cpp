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

int countFree(const string& node) {
    int free = 0;
    for (int c = 1; c <= k; c++) free += !clashes(node, c);
    return free;
}

bool takesTheLast(const string& node, int colour) {
    for (const string& v : neighbours[node])
        if (colours[v] == 0 && countFree(v) == 1)
            if (!clashes(v, colour)) return true;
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
        if (takesTheLast(node, colour)) continue;  //: reject:no-colour-left
        colours[node] = colour;  //: place
        backtrack(done + 1);  //: recurse
        colours[node] = 0;  //: undo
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
