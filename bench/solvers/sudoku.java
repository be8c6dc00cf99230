// A plain solver, as a learner would write it, for traced.py to time.
class Solution {
    public void solveSudoku(char[][] board) {
        solve(board);
    }

    boolean solve(char[][] board) {
        for (int row = 0; row < 9; row++) {
            for (int col = 0; col < 9; col++) {
                if (board[row][col] != '.')
                    continue;
                for (char digit = '1'; digit <= '9'; digit++) {
                    if (fits(board, row, col, digit)) {
                        board[row][col] = digit;
                        if (solve(board))
                            return true;
                        board[row][col] = '.';
                    }
                }
                return false;
            }
        }
        return true;
    }

    boolean fits(char[][] board, int row, int col, char digit) {
        for (int i = 0; i < 9; i++) {
            if (board[row][i] == digit || board[i][col] == digit)
                return false;
            if (board[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit)
                return false;
        }
        return true;
    }

    public static void main(String[] rows) {
        char[][] board = new char[rows.length][];
        for (int row = 0; row < rows.length; row++) board[row] = rows[row].toCharArray();
        if (rows.length > 0) new Solution().solveSudoku(board);
    }
}
