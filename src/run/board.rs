//! A board as plain data. Problems say what each cell means, and widgets decide how that looks.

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
    /// The choice is on the path.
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

/// What a cell holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Content {
    #[default]
    Empty,
    /// May be a user's text as it came.
    Text(String),
    Queen,
    Knight,
    /// A solid square of a maze.
    Wall,
    /// A choice that was turned down before anything was put here.
    Cross,
    /// Part of the line along which one queen attacks another.
    Line(Slope),
    /// An empty cell of a sudoku, with the digits that still fit.
    Candidates(Candidates),
    /// An empty cell of a sudoku in which no digit fits.
    NoCandidate,
    /// A node of a graph, and the colour that it has been given, from 1.
    Coloured {
        name: String,
        colour: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slope {
    Level,
    Upright,
    Rising,
    Falling,
}

impl Slope {
    /// The direction of the row, column or diagonal that two squares share. Each is a row and a column.
    fn between([row, col]: [usize; 2], [other_row, other_col]: [usize; 2]) -> Self {
        if row == other_row {
            Self::Level
        } else if col == other_col {
            Self::Upright
        } else if (row < other_row) == (col < other_col) {
            Self::Falling
        } else {
            Self::Rising
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Candidates {
    /// As bit `digit - 1`.
    pub digits: u16,
    /// Those that are being ruled out.
    pub struck: u16,
    /// They are wanted even in a square that has room for only a few.
    pub pencilled: bool,
    /// The character that stands for each digit, from 1.
    pub keys: &'static str,
}

impl Candidates {
    pub fn key(&self, digit: u8) -> char {
        self.keys.chars().nth(usize::from(digit) - 1).unwrap_or('?')
    }
}

/// Why a cell's background stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shade {
    #[default]
    None,
    /// It is in the row, column or box that this step is about, or among the choices of its loop.
    Related,
    /// It holds what the user is looking at, such as the same digit as the cursor's cell.
    Matching,
    /// A queen stands on it or attacks it.
    Attacked,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub content: Content,
    pub role: Role,
    pub shade: Shade,
    /// In a strip, written under the cell: its index, a `used` flag, `start`. In a small empty square, written in it.
    pub note: String,
    /// Its place in the heat map: see [`crate::search::Problem::spot`].
    pub spot: Option<usize>,
}

impl Cell {
    /// A cell of text.
    pub fn new(text: impl ToString, role: Role) -> Self {
        Self::of(Content::Text(text.to_string()), role)
    }

    pub fn of(content: Content, role: Role) -> Self {
        Self { content, role, ..Self::default() }
    }

    pub fn at(self, spot: usize) -> Self {
        Self { spot: Some(spot), ..self }
    }

    pub fn noted(self, note: impl ToString) -> Self {
        Self { note: note.to_string(), ..self }
    }

    /// What to write where its content is not drawn as a picture.
    pub fn text(&self) -> &str {
        match &self.content {
            Content::Empty | Content::Candidates(_) => "",
            Content::Text(text) | Content::Coloured { name: text, .. } => text,
            Content::Queen => "♛",
            Content::Knight => "♞",
            Content::Wall => "█",
            Content::Cross => "✗",
            Content::Line(Slope::Level) => "─",
            Content::Line(Slope::Upright) => "│",
            Content::Line(Slope::Rising) => "╱",
            Content::Line(Slope::Falling) => "╲",
            Content::NoCandidate => "∅",
        }
    }

    /// None, unless it is an empty cell of a sudoku.
    pub fn candidates(&self) -> Candidates {
        match self.content {
            Content::Candidates(candidates) => candidates,
            _ => Candidates::default(),
        }
    }

    /// Its content already says that it is rejected, so it needs no mark.
    pub fn shows_rejection(&self) -> bool {
        matches!(self.content, Content::Cross | Content::NoCandidate)
    }

    /// A queen that is being taken back is still drawn, and attacks nothing.
    pub fn has_standing_queen(&self) -> bool {
        self.content == Content::Queen && self.role != Role::Undone
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GridKind {
    /// Letters, a maze, a keypad.
    #[default]
    Plain,
    Chessboard,
    Sudoku {
        box_rows: usize,
        box_cols: usize,
    },
}

/// A grid of cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Squares {
    pub kind: GridKind,
    pub cols: usize,
    /// Row after row.
    pub cells: Vec<Cell>,
    /// The number written beside the first row and over the first column, if they are numbered.
    pub numbered_from: Option<usize>,
    /// The cell to keep in view.
    pub focus: usize,
    /// The cells that a path jumps between, in order, to be joined by a line.
    pub trail: Vec<usize>,
}

impl Squares {
    /// Changes what the cell at this row and column shows.
    pub fn put(&mut self, [row, col]: [usize; 2], content: Content, role: Role) {
        let cell = &mut self.cells[row * self.cols + col];
        cell.content = content;
        cell.role = role;
    }

    /// Through the cells that lie between two of one row, column or diagonal.
    pub fn put_line_between(&mut self, from: [usize; 2], to: [usize; 2]) {
        let line = Content::Line(Slope::between(from, to));
        let length = from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1]));
        for distance in 1..length {
            let along = |axis: usize| (from[axis] * (length - distance) + to[axis] * distance) / length;
            self.put([along(0), along(1)], line.clone(), Role::Between);
        }
    }

    /// Makes a square grid a chessboard, on which the queens' lines are shaded.
    pub fn mark_attacks(&mut self) {
        let n = self.cols;
        if n == 0 || self.cells.len() != n * n {
            return;
        }
        self.kind = GridKind::Chessboard;
        // The row, the column and the two diagonals of a square, each as a place in one list.
        let lines_through = |square: usize| {
            let row = square / n;
            let col = square % n;
            [row, n + col, 2 * n + row + col, 5 * n + row - col]
        };
        let mut has_queen = vec![false; 6 * n];
        for (square, cell) in self.cells.iter().enumerate() {
            if cell.has_standing_queen() {
                for line in lines_through(square) {
                    has_queen[line] = true;
                }
            }
        }
        for (square, cell) in self.cells.iter_mut().enumerate() {
            let is_attacked = lines_through(square).iter().any(|&line| has_queen[line]);
            cell.shade = if is_attacked { Shade::Attacked } else { Shade::None };
        }
    }

    pub fn is_chessboard(&self) -> bool {
        self.kind == GridKind::Chessboard
    }

    /// The rows and columns in a sudoku's box.
    pub fn boxes(&self) -> Option<(usize, usize)> {
        match self.kind {
            GridKind::Sudoku { box_rows, box_cols } => Some((box_rows, box_cols)),
            _ => None,
        }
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
