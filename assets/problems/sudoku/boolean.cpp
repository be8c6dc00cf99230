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

string cells() {
    string all;
    for (const string& line : board) all += line;
    return all;
}

bool backtrack() {  //: call
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            if (board[row][col] != '.') continue;
            for (char digit : digits) {
                if (inRow(row, digit)) continue;  //: reject:row
                if (inColumn(col, digit)) continue;  //: reject:column
                if (inBox(row, col, digit)) continue;  //: reject:box
                board[row][col] = digit;  //: place
                if (backtrack()) return true;  //: return:enough
                // backtrack();  //: instead:ignore-result
                board[row][col] = '.';  //: undo
            }
            return false;  //: return missing:no-return-false
        }
    }
    return true;  //: solution return:last return:hopeless
}

void solve() {
    n = board.size();
    digits = string("123456789ABCDEFG", n);
    height = sqrt(n);
    width = n / height;
    if (backtrack()) results.push_back(cells());
}
