//! What a problem is made from: its spec, its arguments, its listing, and the pieces that several problems share.
//!
//! A `spec` describes a problem. With `arguments` and a `variant` it makes a `setup`, whose run is `watched`. `showing`
//! is the trait that gives a `moment` of the run its words and its board; `sentences`, `notation` and `strips` help
//! with that. `listing` is its code, `exam` judges a user's, and `mistakes` plants a bug. `cuts`, `duplicates`,
//! `flags`, `take_or_skip` and `used_array` are parts of searches. `results` and `counting` run one with nobody watching.

mod answer;
pub mod arguments;
pub mod checks;
mod counting;
pub mod cuts;
pub mod duplicates;
pub mod exam;
pub mod flags;
pub mod graph_layout;
pub mod listing;
pub mod mistakes;
mod moment;
mod naming;
pub mod notation;
#[cfg(test)]
pub mod oracle;
mod results;
pub mod sentences;
mod setup;
mod showing;
mod spec;
pub mod strips;
pub mod take_or_skip;
pub mod used_array;
mod variant;
mod watched;

pub use answer::Answer;
pub use arguments::{Arguments, MOST_MAZE_BYTES, Param, ParamType, Value};
pub use moment::Moment;
pub use results::Results;
pub use setup::Setup;
pub use showing::{BuiltIn, Watchable};
pub use spec::{Bug, Family, FastCount, Spec};
pub use variant::Variant;
#[cfg(test)]
pub use watched::Watched;
