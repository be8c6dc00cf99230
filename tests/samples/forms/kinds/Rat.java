class Rat {
    private final boolean[][] maze;

    Rat(boolean[][] maze) {
        this.maze = maze;
    }

    void solve() {
        walk(0, 0, "");
    }

    private void walk(int row, int col, String moves) {
        if (row < 0 || col < 0 || row == maze.length || col == maze.length || !maze[row][col]) return;
        if (row == maze.length - 1 && col == row) System.out.println(moves);
        maze[row][col] = false;
        walk(row + 1, col, moves + "D");
        walk(row - 1, col, moves + "U");
        walk(row, col + 1, moves + "R");
        walk(row, col - 1, moves + "L");
        maze[row][col] = true;
    }
}
