//! A user's solution as `check` reads it, in the same terms for every language.
//!
//! A syntax tree has its constructs. A [`Code`] adds what the names mean: its functions and
//! its variables. [`type_of`] guesses what an expression holds, and its `writer` spells new code as the author would.

mod declarations;
mod effects;
mod reading;
mod solution;
mod types;
mod variable;
mod writer;

pub use declarations::names_out_of_scope;
pub use effects::{adds_an_item, changed_by, is_changed_in, is_harmless, uses_chance};
pub use reading::{Entry, read};
pub use solution::Code;
pub use types::{is_collection, is_sequence, item_type, result_type, type_of, typed};
pub use variable::Variable;
