//! What a problem is made from: its spec, its arguments, its listing, and the pieces that several problems share.

mod answer;
pub mod arguments;
pub mod checks;
pub mod cuts;
pub mod duplicates;
pub mod exam;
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
pub use arguments::{Arguments, MAX_MAZE_BYTES, Param, ParamType, Value};
pub use moment::Moment;
pub use results::Results;
pub use setup::Setup;
pub use showing::{BuiltIn, Watchable};
pub use spec::{Bug, Family, FastCount, Spec};
pub use variant::Variant;
#[cfg(test)]
pub use watched::Watched;
