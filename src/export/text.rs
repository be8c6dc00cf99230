//! Users' text, made fit for any figure. Each format then escapes its own syntax.

use crate::words::{printable, without_middle};

/// The text with its control characters written out, and without its middle if it is wider than `columns`.
pub fn fitted(text: &str, columns: usize) -> String {
    // XML has no way to hold these two.
    let text = printable(text).replace('\u{fffe}', "\\u{fffe}").replace('\u{ffff}', "\\u{ffff}");
    without_middle(&text, columns)
}
