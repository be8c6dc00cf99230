//! The built-in puzzles: the files of `puzzles/`, each a row to a line.

use include_dir::{Dir, include_dir};

use crate::sudoku::Grid;
use crate::words::t;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

const LESSONS: [&str; 2] = ["newspaper", "slow"];

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub name: String,
    pub grid: Grid,
    /// One line, in the user's language.
    pub description: String,
}

pub fn find(name: &str) -> Option<Grid> {
    let text = FILES.get_file(format!("{name}.txt"))?.contents_utf8()?;
    Grid::from_line(&text.split_whitespace().collect::<String>())
}

/// In the order of a menu.
pub fn names() -> Vec<String> {
    LESSONS.map(String::from).into()
}

/// In the order of a menu.
pub fn all() -> Vec<Puzzle> {
    let puzzle = |name: String| Some(Puzzle { grid: find(&name)?, description: t!(&format!("library-{name}")), name });
    names().into_iter().filter_map(puzzle).collect()
}
