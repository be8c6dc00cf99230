vector<string> board;
vector<string> results;
string digits;
int n, height, width;

bool inRow(int row, char digit) {
    return board[row].find(digit) != string::npos;
}

bool inColumn(int col, char digit) {
    for (int r = 0; r < n; r++)
        if (board[r][col] == digit) return true;
    return false;
}

bool inBox(int row, int col, char digit) {
    int top = row - row % height, left = col - col % width;
    for (int r = top; r < top + height; r++)
        for (int c = left; c < left + width; c++)
            if (board[r][c] == digit) return true;
    return false;
}

string candidates(int row, int col) {
    string fitting;
    for (char d : digits)
        if (!inRow(row, d) && !inColumn(col, d) &&
            !inBox(row, col, d))
            fitting += d;
    return fitting;
}

string cells() {
    string all;
    for (const string& line : board) all += line;
    return all;
}

void backtrack() {  //: call
    int fewest = n + 1, row = -1, col = -1;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (board[r][c] != '.') continue;
            int count = candidates(r, c).size();
            if (count < fewest)
                tie(fewest, row, col) = tuple(count, r, c);
        }
    }
    if (row < 0) {
        results.push_back(cells());  //: solution
        return;  //: return:answer
    }
    for (char digit : candidates(row, col)) {
        board[row][col] = digit;  //: place
        backtrack();  //: recurse
        board[row][col] = '.';  //: undo
    }
    return;  //: return
}

void solve() {
    n = board.size();
    digits = string("123456789ABCDEFG", n);
    height = sqrt(n);
    width = n / height;
    backtrack();
}
