//! Control of any run. It knows no terminal.

mod comparison;

pub use comparison::{Comparison, Flaw};
