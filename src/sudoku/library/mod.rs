//! The built-in puzzles: the files of `puzzles/`, each a row to a line.

use include_dir::{Dir, include_dir};

use super::grader::Difficulty;
use crate::sudoku::{Grid, Size};
use crate::words::t;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

const LESSONS: [&str; 6] = ["newspaper", "no-backtracking", "late-dead-end", "two-solutions", "no-solution", "slow"];

#[derive(Clone, Debug)]
pub struct BuiltInPuzzle {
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
    LESSONS.map(String::from).into_iter().chain(graded().map(|(name, ..)| name)).collect()
}

/// In the order of a menu: those that teach, then each size from easy to expert.
pub fn all() -> Vec<BuiltInPuzzle> {
    let mut puzzles = Vec::new();
    let mut add = |name: String, description| {
        if let Some(grid) = find(&name) {
            puzzles.push(BuiltInPuzzle { name, grid, description });
        }
    };
    for name in LESSONS {
        add(name.into(), t!(&format!("library-{name}")));
    }
    for (name, size, level) in graded() {
        add(name, t!("library-graded", side = size.side(), difficulty = level.name(), needs = level.description()));
    }
    puzzles
}

/// A 9×9 puzzle is named by its difficulty alone, any other like `easy-6x6`.
fn graded() -> impl Iterator<Item = (String, Size, Difficulty)> {
    let others = Size::ALL.into_iter().filter(|&size| size != Size::NINE);
    [Size::NINE].into_iter().chain(others).flat_map(|size| {
        let suffix = if size == Size::NINE { String::new() } else { format!("-{0}x{0}", size.side()) };
        Difficulty::of_size(size).iter().map(move |&level| (format!("{}{suffix}", level.keyword()), size, level))
    })
}

#[cfg(test)]
mod tests;
