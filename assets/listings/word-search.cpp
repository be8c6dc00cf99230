using Squares = vector<pair<int, int>>;

vector<u32string> board;
u32string word;
vector<Squares> results;
Squares path;
set<pair<int, int>> used;

Squares around(int r, int c) {
    Squares sides;
    if (r > 0) sides.push_back({r - 1, c});
    if (c + 1 < board[r].size())
        sides.push_back({r, c + 1});
    if (r + 1 < board.size())
        sides.push_back({r + 1, c});
    if (c > 0) sides.push_back({r, c - 1});
    return sides;
}

void backtrack(const Squares& options) {  //: call
    if (path.size() == word.size()) {
        results.push_back(path);  //: solution
        return;  //: return:answer
    }
    for (auto [row, col] : options) {
        if (used.count({row, col})) continue;  //: reject:used
        if (board[row][col] != word[path.size()]) continue;  //: reject:wrong-letter
        used.insert({row, col});
        path.push_back({row, col});  //: place
        backtrack(around(row, col));  //: recurse
        path.pop_back();  //: undo
        used.erase({row, col});  //: undo missing:no-undo
    }
    return;  //: return
}

void solve() {
    Squares squares;
    for (int row = 0; row < board.size(); row++)
        for (int col = 0; col < board[row].size(); col++)
            squares.push_back({row, col});
    backtrack(squares);
}
