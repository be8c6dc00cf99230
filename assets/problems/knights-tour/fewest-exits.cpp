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

int exits(int row, int col) {
    int count = 0;
    for (auto [r, c] : moves(row, col))
        count += !visited[r][c];
    return count;
}

Squares fewestExitsFirst(Squares next) {
    auto rank = [](pair<int, int> square) {
        auto [r, c] = square;
        int y = 2 * r - n + 1, x = 2 * c - n + 1;
        int far = y * y + x * x;
        return tuple(visited[r][c], exits(r, c), -far);
    };
    stable_sort(next.begin(), next.end(),
        [&](auto a, auto b) { return rank(a) < rank(b); });
    return next;
}

bool hopeless() {
    if (n % 2 && (row + col) % 2) return true;
    auto [y, x] = path.back();
    int ends = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            if (visited[r][c]) continue;
            if (exits(r, c) == 0 && path.size() < n * n - 1)
                return true;
            bool near = abs((r - y) * (c - x)) == 2;
            ends += exits(r, c) + near < 2;
        }
    return ends > 1;
}

void backtrack(int row, int col) {  //: call
    if (path.size() == n * n) {
        results.push_back(path);  //: solution
        return;  //: return:answer
    }
    if (hopeless()) return;  //: return:hopeless
    for (auto [r, c] : fewestExitsFirst(moves(row, col))) {
        if (visited[r][c]) continue;  //: reject:visited
        visited[r][c] = true;
        path.push_back({r, c});  //: place
        backtrack(r, c);  //: recurse
        path.pop_back();  //: undo
        visited[r][c] = false;
    }
    return;  //: return
}

void solve() {
    visited[row][col] = true;
    path = {{row, col}};
    backtrack(row, col);
}
