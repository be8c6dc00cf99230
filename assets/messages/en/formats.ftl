read-nothing = no sudoku found
source-several = this command takes one puzzle
