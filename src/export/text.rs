//! Users' text, made fit for any figure. Each format then escapes its own syntax.

use crate::watching::Subject;
use crate::words::{printable, without_middle};

const TITLE_COLUMNS: usize = 101;

/// What stands over a figure.
pub struct Heading {
    pub title: String,
    /// The input and the variant.
    pub detail: String,
    /// How much of the run this is.
    pub caption: String,
}

impl Heading {
    pub fn of(subject: &Subject, caption: String) -> Self {
        let (title, input, options) = subject.heading();
        let detail = [fitted(&input, TITLE_COLUMNS)].into_iter().chain(options).collect::<Vec<_>>().join(" ");
        Self { title: fitted(&title, TITLE_COLUMNS), detail, caption }
    }
}

/// The text with its control characters written out, and without its middle if it is wider than `columns`.
pub fn fitted(text: &str, columns: usize) -> String {
    // XML has no way to hold these two.
    let text = printable(text).replace('\u{fffe}', "\\u{fffe}").replace('\u{ffff}', "\\u{ffff}");
    without_middle(&text, columns)
}
