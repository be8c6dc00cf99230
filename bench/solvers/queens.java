// A plain solver, as a learner would write it, for everything.py to time.
class Solution {
    public int totalNQueens(int n) {
        return place(new int[n], 0, n);
    }

    int place(int[] cols, int row, int n) {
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

    boolean fits(int[] cols, int row, int col) {
        for (int above = 0; above < row; above++) {
            if (cols[above] == col || Math.abs(cols[above] - col) == row - above) return false;
        }
        return true;
    }

    public static void main(String[] words) {
        if (words.length > 0) System.out.println(new Solution().totalNQueens(Integer.parseInt(words[0])));
    }
}
