//! What the commands share in reading their arguments.
//!
//! `separate` tells options from arguments, and `target` decides whether those name a `problem`, a `puzzle` (which
//! `puzzle_input` opens) or `own_code`. `options`, `criteria`, `digits` and `language` hold shared options, `values`
//! reads an option's value, and `mistakes` words clap's errors.

mod criteria;
pub mod digits;
pub mod language;
pub mod mistakes;
mod options;
mod own_code;
mod problem;
mod puzzle;
pub mod puzzle_input;
pub mod separate;
pub mod target;
mod values;

pub use criteria::CriteriaOptions;
pub use options::{
    AnswerFormat, ScreenOptions, SearchOptions, Spread, TableFormat, ThemeOptions, Threads, Wanted, first_given,
};
pub use own_code::{OwnCodeOptions, endings_that_run};
pub use problem::ProblemTarget;
pub use puzzle::{PuzzleArgument, PuzzleTarget};
pub use target::{Target, TargetWords};
pub use values::{number, size};
