//! What the commands share in reading their arguments.

pub mod digits;
pub mod language;
pub mod meant;
pub mod mistakes;
pub mod negatives;
mod options;
mod own_code;
pub mod request;
pub mod source;
pub mod unused;
mod values;

pub use options::{
    AnswerFormat, Question, ScreenOptions, SearchRequest, Spread, TableFormat, Threads, VariantNames, Wanted,
};
pub use own_code::OwnCodeOptions;
pub use values::{as_typed, number, size};
