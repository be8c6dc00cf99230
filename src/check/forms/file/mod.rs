//! What a file's source shows of its form.
//!
//! | | |
//! | --- | --- |
//! | `literals` | the values that are written in the source |
//! | `held` | which of those values may be the program's input. A program with `N = 8` in its text "holds" its input |
//! | `functions` | which of the file's functions we could call with our own inputs |
//! | `binding` | what to pass for each parameter of such a function |

mod binding;
mod functions;
mod held;
mod literals;

pub use binding::{Binding, bindings};
pub use functions::{Callee, callees, lines_of_search};
pub use held::{held_inputs, with_other_puzzle};
pub use literals::compares_with;
