int n;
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
        if (abs(col - queens[r]) == row - r) return true;
    return false;
}

void backtrack(int row) {  //: call
    if (row == n) {
        results.push_back(draw());  //: solution
        return;  //: return:answer
    }
    for (int col = 0; col < n; col++) {
        if (taken.count(col)) continue;  //: reject:column
        if (onDiagonal(row, col)) continue;  //: reject:diagonal
        taken.insert(col);
        queens.push_back(col);  //: place
        backtrack(row + 1);  //: recurse
        queens.pop_back();  //: undo
        taken.erase(col);  //: undo missing:no-undo
    }
    return;  //: return
}

void solve() {
    backtrack(0);
}
