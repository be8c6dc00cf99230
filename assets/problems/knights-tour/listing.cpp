using Squares = vector<pair<int, int>>;
const int DOWN[] = {-2, -1, 1, 2, 2, 1, -1, -2};
const int ACROSS[] = {1, 2, 2, 1, -1, -2, -2, -1};

int n, row, col;
vector<Squares> results;
Squares path;
bool visited[30][30];

Squares moves(int row, int col) {
    Squares found;
    for (int i = 0; i < 8; i++) {
        int r = row + DOWN[i], c = col + ACROSS[i];
        if (0 <= r && r < n && 0 <= c && c < n)
            found.push_back({r, c});
    }
    return found;
}

void backtrack(int row, int col) {  //: call
    if (path.size() == n * n) {
        results.push_back(path);  //: solution
        return;  //: return:answer
    }
    for (auto [r, c] : moves(row, col)) {
        if (visited[r][c]) continue;  //: reject:visited
        visited[r][c] = true;
        path.push_back({r, c});  //: place
        backtrack(r, c);  //: recurse
        path.pop_back();  //: undo
        visited[r][c] = false;  //: undo missing:no-undo
    }
    return;  //: return
}

void solve() {
    visited[row][col] = true;
    path = {{row, col}};
    backtrack(row, col);
}
