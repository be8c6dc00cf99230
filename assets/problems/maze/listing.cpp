using Squares = vector<pair<int, int>>;
const Squares STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

vector<string> rows;
vector<Squares> results;
Squares path;
set<pair<int, int>> marked;
int height, width;

bool inside(int r, int c) {
    return 0 <= r && r < height && 0 <= c && c < width;
}

void backtrack(int row, int col) {  //: call
    if (rows[row][col] == 'E') {
        results.push_back(path);  //: solution
        return;  //: return:answer
    }
    for (auto [down, across] : STEPS) {
        int r = row + down, c = col + across;
        if (!inside(r, c)) continue;  //: reject:outside
        if (rows[r][c] == '#') continue;  //: reject:wall
        if (marked.count({r, c})) continue;  //: reject:visited
        marked.insert({r, c});
        path.push_back({r, c});  //: place
        backtrack(r, c);  //: recurse
        path.pop_back();  //: undo missing:no-undo
        marked.erase({r, c});  //: missing:no-undo
    }
    return;  //: return
}

void solve() {
    height = rows.size();
    width = rows[0].size();
    int row = 0;
    while (rows[row].find('S') == string::npos) row++;
    int col = rows[row].find('S');
    path = {{row, col}};
    marked = {{row, col}};
    backtrack(row, col);
}
