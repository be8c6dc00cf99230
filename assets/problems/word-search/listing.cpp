using Squares = vector<pair<int, int>>;

vector<u32string> board;
u32string word;
vector<Squares> results;
Squares path;
set<pair<int, int>> used;

Squares nextSquares() {
    int rows = board.size();
    int cols = rows ? board[0].size() : 0;
    Squares next;
    if (path.empty()) {
        for (int i = 0; i < rows * cols; i++)
            next.push_back({i / cols, i % cols});
        return next;
    }
    auto [r, c] = path.back();
    if (r > 0) next.push_back({r - 1, c});
    if (c + 1 < cols) next.push_back({r, c + 1});
    if (r + 1 < rows) next.push_back({r + 1, c});
    if (c > 0) next.push_back({r, c - 1});
    return next;
}

void backtrack(int index) {  //: call
    if (index == word.size()) {
        results.push_back(path);  //: solution
        return;  //: return:answer
    }
    for (auto [row, col] : nextSquares()) {
        if (used.count({row, col})) continue;  //: reject:used
        if (board[row][col] != word[index]) continue;  //: reject:wrong-letter
        used.insert({row, col});
        path.push_back({row, col});  //: place
        backtrack(index + 1);  //: recurse
        path.pop_back();  //: undo
        used.erase({row, col});  //: undo missing:no-undo
    }
    return;  //: return
}

void solve() {
    backtrack(0);
}
