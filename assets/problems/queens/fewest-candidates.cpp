int n;
vector<pair<int, int>> given;  //: with:given
vector<vector<string>> results;
vector<int> queens, order;
set<int> taken;

vector<string> draw() {
    vector<string> board(n, string(n, '.'));
    for (int r = 0; r < n; r++) board[r][queens[r]] = 'Q';
    return board;
}

bool onDiagonal(int row, int col) {
    for (int r = 0; r < n; r++) {
        int c = queens[r];
        if (c >= 0 && abs(col - c) == abs(row - r))
            return true;
    }
    return false;
}

int nextRow() {
    int best = n, fewest = n + 1;
    for (int row : order) {
        if (queens[row] >= 0) continue;
        int free = 0;
        for (int c = 0; c < n; c++)
            free += !taken.count(c) && !onDiagonal(row, c);
        if (free < fewest) {
            best = row;
            fewest = free;
        }
    }
    return best;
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
    if (row == n) {
        if (!isLeast()) return;  //: return:hopeless with:distinct
        results.push_back(draw());  //: solution
        return;  //: return:answer
    }
    for (int col : order) {
        if (taken.count(col)) continue;  //: reject:column
        if (onDiagonal(row, col)) continue;  //: reject:diagonal
        taken.insert(col);
        queens[row] = col;  //: place
        backtrack(nextRow());  //: recurse
        queens[row] = -1;  //: undo
        taken.erase(col);
    }
    return;  //: return
}

void solve() {
    queens.assign(n, -1);
    for (auto [r, c] : given) queens[r] = c;  //: with:given
    for (auto [r, c] : given) taken.insert(c);  //: with:given
    for (int i = 1; i <= n; i++)
        order.push_back(n / 2 + (i % 2 ? i : -i) / 2);
    backtrack(nextRow());
}
