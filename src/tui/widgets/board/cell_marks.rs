//! The marks around a cell.

use crate::run::{Cell, Role};

/// What stands to the left and right of a cell's text, so that no role rests on colour alone.
pub fn marks(cell: &Cell) -> (&'static str, &'static str) {
    match cell.role {
        Role::Current => ("[", "]"),
        Role::Culprit => ("(", ")"),
        Role::Rejected if !cell.shows_rejection() => ("✗", " "),
        Role::Undone => ("↩", " "),
        Role::Cut => ("✂", " "),
        Role::Duplicate => ("=", " "),
        _ => (" ", " "),
    }
}
