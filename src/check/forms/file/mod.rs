//! What a file's source shows of its form.
//!
//! `literals` reads the values that are written in it, and `held` chooses those that may be its input. `functions` finds
//! the ones that could be called with our inputs, and `binding` what to pass them.

mod binding;
mod functions;
mod held;
mod literals;

pub use binding::{Binding, bindings};
pub use functions::{Callee, callees, lines_of_search};
pub use held::{held_inputs, with_other_puzzle};
pub use literals::compares_with;
