//! The sudoku editor: type or paste a puzzle, see its verdict, solve it by hand with hints, or watch it solved.
//!
//! ```text
//! screen      hands each key to one of these parts
//!   sheet       the grid, the cursor and the mode, with their undo history, draft and verdict
//!   typist      typing the givens, and mending slips
//!   solver      solving by hand: digits, guesses and hints
//!   loader      puzzles on their way from a paste, a file or the generator
//!   dialogs     what the user is being asked
//! view        draws them, and changes nothing
//! ```

mod dialogs;
mod draft;
mod history;
mod judge;
mod loader;
mod opening;
mod puzzle_list;
mod screen;
mod sheet;
mod solver;
mod typist;
mod view;

pub use opening::{EditorOpening, PuzzleOrigin, SearchOptions};
pub use screen::Editor;
