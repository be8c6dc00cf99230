//! `solve` and `count` for one sudoku or a file of them.
