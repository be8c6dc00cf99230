using Question = vector<tuple<int, int, char>>;

vector<string> board;
vector<string> results;
string digits;
int n, height, width;
vector<vector<pair<int, int>>> units;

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

bool fits(int row, int col, char digit) {
    return board[row][col] == '.' && !inRow(row, digit) &&
           !inColumn(col, digit) && !inBox(row, col, digit);
}

vector<Question> questions() {
    vector<Question> asked;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            Question which;
            for (char d : digits)
                which.push_back({r, c, d});
            if (board[r][c] == '.') asked.push_back(which);
        }
    for (const auto& unit : units)
        for (char d : digits) {
            Question where;
            bool placed = false;
            for (auto [r, c] : unit) {
                where.push_back({r, c, d});
                placed |= board[r][c] == d;
            }
            if (!placed) asked.push_back(where);
        }
    return asked;
}

Question narrowestQuestion() {
    Question best;
    int fewest = n + 1;
    for (const Question& question : questions()) {
        int count = 0;
        for (auto [r, c, d] : question)
            count += fits(r, c, d);
        if (count < fewest) {
            best = question;
            fewest = count;
        }
    }
    return best;
}

void backtrack() {  //: call
    string cells;
    for (const string& line : board) cells += line;
    if (cells.find('.') == string::npos) {
        results.push_back(cells);  //: solution
        return;  //: return:answer
    }
    for (auto [row, col, digit] : narrowestQuestion()) {
        if (board[row][col] != '.') continue;  //: reject:filled
        if (inRow(row, digit)) continue;  //: reject:row
        if (inColumn(col, digit)) continue;  //: reject:column
        if (inBox(row, col, digit)) continue;  //: reject:box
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
    units.resize(3 * n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            int b = r / height * height + c / width;
            for (int unit : {r, n + c, 2 * n + b})
                units[unit].push_back({r, c});
        }
    backtrack();
}
