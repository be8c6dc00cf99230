//! Users' text, made fit for any figure. Each format then escapes its own syntax.

use crate::problem_kit::Setup;
use crate::run::{Cell, Role};
use crate::watching::Subject;
use crate::words::{printable, t, without_middle};

/// A longer text keeps 50 columns at each end, with an ellipsis between them.
const TITLE_COLUMNS: usize = 101;
/// The most that a cell of a board shows.
pub const TEXT_COLUMNS: usize = 25;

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
        // A puzzle's 81 characters would tell a reader nothing.
        let input = match subject.setup().and_then(Setup::puzzle) {
            Some(puzzle) => t!("figure-puzzle", side = puzzle.size().side(), givens = puzzle.givens()),
            None => fitted(&input, TITLE_COLUMNS),
        };
        let detail = [vec![input], options].concat().join(" ");
        Self { title: fitted(&title, TITLE_COLUMNS), detail, caption }
    }
}

/// The text with its control characters written out, and without its middle if it is wider than `columns`.
pub fn fitted(text: &str, columns: usize) -> String {
    // XML has no way to hold these two.
    let text = printable(text).replace('\u{fffe}', "\\u{fffe}").replace('\u{ffff}', "\\u{ffff}");
    without_middle(&text, columns)
}

/// A cell with its mark, so that no role rests on colour alone.
pub fn marked_text(cell: &Cell) -> String {
    let text = fitted(cell.text(), TEXT_COLUMNS);
    let mark = match cell.role {
        Role::Rejected => "✗",
        Role::Undone => "↩",
        Role::Duplicate => "=",
        Role::Cut => "✂",
        Role::Culprit => return format!("({text})"),
        _ => "",
    };
    if cell.shows_rejection() { text } else { format!("{mark}{text}") }
}
