int n;
vector<pair<int, int>> given;  //: with:given
vector<vector<string>> results;
vector<int> queens;
set<int> taken;

vector<string> draw() {
    vector<string> board(n, string(n, '.'));
    for (int r = 0; r < n; r++) board[r][queens[r]] = 'Q';
    return board;
}

bool onDiagonal(int row, int col) {
    for (int r = 0; r < queens.size(); r++)
        if (abs(col - queens[r]) == abs(row - r))
        // if (abs(col - queens[r]) == row - r) return true;  //: otherwise:given
            if (queens[r] >= 0) return true;  //: with:given
    return false;
}

bool wipesOutARow(int row, int col) {
    for (int r = row + 1; r < n; r++) {
        if (queens[r] >= 0) continue;  //: with:given
        int free = 0;
        for (int c = 0; c < n; c++) {
            if (c == col || abs(c - col) == r - row)
                continue;
            free += !taken.count(c) && !onDiagonal(r, c);
        }
        if (free == 0) return true;
    }
    return false;
}

bool isLeast() {  //: with:distinct
    vector<int> image = queens;  //: with:distinct
    for (int turn = 0; turn < 7; turn++) {  //: with:distinct
        vector<int> old = image;  //: with:distinct
        for (int r = 0; r < n; r++) {  //: with:distinct
            if (turn % 2 == 0) image[n - 1 - r] = old[r];  //: with:distinct
            else image[old[r]] = r;  //: with:distinct
        }  //: with:distinct
        bool less = image < queens;  //: with:distinct
        for (auto [r, c] : given) less &= image[r] == c;  //: with:given with:distinct
        if (less) return false;  //: with:distinct
    }  //: with:distinct
    return true;  //: with:distinct
}  //: with:distinct

void backtrack(int row) {  //: call
    while (row < n && queens[row] >= 0) row++;  //: with:given
    if (row == n) {
        if (!isLeast()) return;  //: return:hopeless with:distinct
        results.push_back(draw());  //: solution
        return;  //: return:answer
    }
    for (int col = 0; col < n; col++) {
        if (taken.count(col)) continue;  //: reject:column
        if (onDiagonal(row, col)) continue;  //: reject:diagonal
        if (wipesOutARow(row, col)) continue;  //: reject:wipe-out
        taken.insert(col);
        queens[row] = col;  //: place
        // queens.push_back(col);  //: otherwise:given
        backtrack(row + 1);  //: recurse
        queens[row] = -1;  //: undo
        // queens.pop_back();  //: otherwise:given
        taken.erase(col);
    }
    return;  //: return
}

void solve() {
    queens.assign(n, -1);  //: with:given
    for (auto [r, c] : given) queens[r] = c;  //: with:given
    for (auto [r, c] : given) taken.insert(c);  //: with:given
    backtrack(0);
}
