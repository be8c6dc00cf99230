// A plain solver, as a learner would write it, for everything.py to time.
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

class Solution {
public:
    int totalNQueens(int n) {
        vector<int> cols(n);
        return place(cols, 0, n);
    }

    int place(vector<int>& cols, int row, int n) {
        if (row == n) return 1;
        int found = 0;
        for (int col = 0; col < n; col++) {
            if (fits(cols, row, col)) {
                cols[row] = col;
                found += place(cols, row + 1, n);
            }
        }
        return found;
    }

    bool fits(vector<int>& cols, int row, int col) {
        for (int above = 0; above < row; above++) {
            if (cols[above] == col || abs(cols[above] - col) == row - above) return false;
        }
        return true;
    }
};

int main(int count, char** words) {
    if (count > 1) cout << Solution().totalNQueens(atoi(words[1])) << endl;
}
