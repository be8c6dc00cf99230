#include <iostream>
int n, ways, board[30][30];

void place(int row) {
    if (row > n) ways++;
    for (int col = 1; row <= n && col <= n; col++) {
        bool safe = true;
        for (int up = 1; up < row; up++) {
            if (board[row - up][col] || board[row - up][col - up] || board[row - up][col + up]) safe = false;
        }
        board[row][col] = 1;
        if (safe) place(row + 1);
        board[row][col] = 0;
    }
}

int main() {
    std::cin >> n;
    place(1);
    std::cout << ways;
}
