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

string nextNode() {
    string best;
    pair<int, int> least = {k + 1, 0};
    for (const string& v : nodes) {
        int degree = neighbours[v].size();
        pair<int, int> rank = {countFree(v), -degree};
        if (colours[v] == 0 && rank < least) {
            best = v;
            least = rank;
        }
    }
    return best;
}

void backtrack(int done) {  //: call
    if (done == nodes.size()) {
        results.push_back(colours);  //: solution
        return;  //: return:answer
    }
    string node = nextNode();
    for (int colour = 1; colour <= k; colour++) {
        if (clashes(node, colour)) continue;  //: reject:same-colour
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
