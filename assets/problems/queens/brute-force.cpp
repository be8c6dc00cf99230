int n;
vector<pair<int, int>> given;  //: with:given
vector<vector<string>> results;
vector<int> queens;

vector<string> draw() {
    vector<string> board(n, string(n, '.'));
    for (int r = 0; r < n; r++) board[r][queens[r]] = 'Q';
    return board;
}

bool isCalm() {
    for (int row = 0; row < n; row++)
        for (int r = 0; r < row; r++) {
            int apart = abs(queens[row] - queens[r]);
            if (apart == 0 || apart == row - r)
                return false;
        }
    return true;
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
        if (!isCalm() || !isLeast()) return;  //: return:hopeless
        // if (!isCalm()) return;  //: otherwise:distinct
        results.push_back(draw());  //: solution
        return;  //: return:answer
    }
    for (int col = 0; col < n; col++) {
        queens[row] = col;  //: place
        // queens.push_back(col);  //: otherwise:given
        backtrack(row + 1);  //: recurse
        queens[row] = -1;  //: undo
        // queens.pop_back();  //: otherwise:given
    }
    return;  //: return
}

void solve() {
    queens.assign(n, -1);  //: with:given
    for (auto [r, c] : given) queens[r] = c;  //: with:given
    backtrack(0);
}
