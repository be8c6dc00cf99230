//! A board as plain data. Problems say what each cell means, and widgets decide how that looks.

use crate::sudoku::Alphabet;

/// Its parts are drawn from top to bottom.
pub type Board = Vec<Part>;

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Squares(Squares),
    Graph(Graph),
    Strip(Strip),
    Bar(Bar),
    Meter(Meter),
    /// A short remark on the panel's border, such as why this cell is next.
    Note(String),
}

impl Part {
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Squares(Squares { cells, .. })
            | Self::Graph(Graph { cells, .. })
            | Self::Strip(Strip { cells, .. })
            | Self::Bar(Bar { cells, .. }) => cells,
            Self::Meter(_) | Self::Note(_) => &[],
        }
    }
}

/// What a cell means at this step. Each role has its own colour and its own mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// Free, or still to come.
    #[default]
    Plain,
    /// Out of reach: before the start index, after a cut, under attack.
    Out,
    /// Part of the puzzle, and never undone.
    Given,
    /// On the path.
    Placed,
    /// What this step placed, or is about to fill.
    Current,
    /// What this step took back.
    Undone,
    Rejected,
    /// Rejected, and with it the rest of its loop.
    Cut,
    /// Skipped because this same loop has already tried its value.
    Duplicate,
    /// What the rejected choice clashes with.
    Culprit,
    /// A stroke between things: a cut in a string, or the line from the culprit to the rejected choice.
    Between,
    /// In the editor, a cell on which the solutions differ.
    Undecided,
    /// Part of the answer that this step records.
    Answer,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    /// Empty for an empty square. May be a user's text as it came.
    pub text: String,
    pub role: Role,
    /// In the row, column, diagonal or box that this step is about.
    pub shaded: bool,
    /// In a strip, written under the cell: its index, a `used` flag, `start`. In a small empty square, written in it.
    pub note: String,
    /// In an empty square, the digits that still fit, as bit `digit - 1`.
    pub candidates: u16,
    /// Those of its candidates that are being ruled out.
    pub struck: u16,
    /// Its candidates are wanted even in a square that has room for only a few.
    pub pencilled: bool,
    /// How its candidates are written.
    pub alphabet: Alphabet,
    /// It holds what the user is looking at, such as the same digit as the cursor's cell.
    pub lit: bool,
    /// On a chessboard, whether a queen stands on it or attacks it.
    pub attacked: Option<bool>,
    /// Its place in the heat map: see [`crate::search::Problem::spot`].
    pub spot: Option<usize>,
    /// The colour that it has been given, from 1, where colouring is the problem.
    pub colour: Option<usize>,
}

impl Cell {
    pub const QUEEN: &str = "♛";
    /// The text of a square that is solid, as a maze's wall is.
    pub const WALL: &str = "█";
    /// The text of an empty cell of a sudoku that has no candidate left.
    pub const DEAD: &str = "∅";

    pub fn new(text: impl ToString, role: Role) -> Self {
        Self { text: text.to_string(), role, ..Self::default() }
    }

    pub fn at(self, spot: usize) -> Self {
        Self { spot: Some(spot), ..self }
    }

    pub fn noted(self, note: impl ToString) -> Self {
        Self { note: note.to_string(), ..self }
    }
}

/// A grid: a chessboard, a sudoku, letters, a keypad.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Squares {
    pub cols: usize,
    /// Row after row.
    pub cells: Vec<Cell>,
    /// The number written beside the first row and over the first column, if they are numbered.
    pub numbered_from: Option<usize>,
    /// The rows and columns in a sudoku's box.
    pub boxes: Option<(usize, usize)>,
    /// The cell to keep in view.
    pub focus: usize,
}

impl Squares {
    /// Makes a square grid a chessboard, on which the queens' lines are shaded.
    pub fn mark_attacks(&mut self) {
        let n = self.cols;
        if n == 0 || self.cells.len() != n * n {
            return;
        }
        // The row, the column and the two diagonals of a square, each as a place in one list.
        let lines = |at: usize| [at / n, n + at % n, 2 * n + at / n + at % n, 5 * n + at / n - at % n];
        let mut held = vec![false; 6 * n];
        for (at, _) in self.cells.iter().enumerate().filter(|(_, cell)| cell.text == Cell::QUEEN) {
            lines(at).into_iter().for_each(|line| held[line] = true);
        }
        for (at, cell) in self.cells.iter_mut().enumerate() {
            cell.attacked = Some(lines(at).iter().any(|&line| held[line]));
        }
    }

    pub fn is_chessboard(&self) -> bool {
        self.cells.first().is_some_and(|cell| cell.attacked.is_some())
    }
}

/// Nodes, and the edges that join them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Graph {
    /// The nodes. A cell's note stands after its text.
    pub cells: Vec<Cell>,
    /// Each node's row and column on a lattice.
    pub places: Vec<[usize; 2]>,
    pub edges: Vec<Edge>,
    pub directed: bool,
    /// The node to keep in view.
    pub focus: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub role: Role,
}

/// Pieces laid end to end in a container, each as long as its size: a bucket, a knapsack.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bar {
    pub title: String,
    pub cells: Vec<Cell>,
    /// One for each cell. Together they may overflow.
    pub sizes: Vec<i64>,
    pub capacity: i64,
    /// Written after the bar.
    pub figures: String,
}

impl Bar {
    pub fn push(&mut self, size: i64, cell: Cell) {
        self.sizes.push(size);
        self.cells.push(cell);
    }
}

/// A row of items with a title: the candidates, the path, the string with its cuts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Strip {
    pub title: String,
    pub cells: Vec<Cell>,
    /// The cell to keep in view.
    pub focus: usize,
}

/// A running total against its target.
#[derive(Clone, Debug, PartialEq)]
pub struct Meter {
    pub title: String,
    pub value: i128,
    /// What the choice being rejected would have added.
    pub extra: i128,
    pub target: i128,
}
