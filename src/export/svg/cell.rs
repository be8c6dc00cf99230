//! A board's cell as SVG. A role has the colour that it has in the player.

use super::shapes::{Area, INK, centred, outline, rectangle};
use crate::export::looks::{CURRENT, LINE, Look};
use crate::run::{Cell, Content, Role};

pub const TILE: i32 = 36;
pub const TEXT_SIZE: i32 = 17;
/// The fills for a graph's colouring, from 1. They are pale, so that none is taken for a role's.
const COLOURS: [&str; 8] = ["#87d7ff", "#afd7af", "#ffffaf", "#d7afff", "#afffff", "#bcbcbc", "#ffaf87", "#ffafd7"];

/// Its ink, and its fill if it stands out.
pub fn colours(role: Role) -> (&'static str, Option<&'static str>) {
    match role {
        Role::Plain | Role::Given => (INK, None),
        Role::Out => (LINE, None),
        Role::Placed => (CURRENT, Some("#dbeafe")),
        Role::Current => ("#854d0e", Some("#fde68a")),
        Role::Undone => (Look::DeadEnd.colours().0, Some("#ecdcfb")),
        Role::Rejected => (Look::Rejected.colours().0, Some("#fecaca")),
        Role::Duplicate => (Look::Duplicate.colours().0, Some("#cffafe")),
        Role::Cut => (Look::Cut.colours().0, Some("#ffedd5")),
        Role::Culprit => ("#c2410c", Some("#fed7aa")),
        Role::Between => ("#c2410c", None),
        Role::Undecided => ("#be185d", Some("#fce7f3")),
        Role::Answer => (Look::Solution.colours().0, Some("#bbf7d0")),
    }
}

pub fn tile(cell: &Cell, label: &str, area: Area, round: i32) -> String {
    let (ink, fill) = colours(cell.role);
    let colour = match cell.content {
        Content::Coloured { colour, .. } if cell.role != Role::Rejected => {
            Some(COLOURS[(colour + COLOURS.len() - 1) % COLOURS.len()])
        }
        _ => None,
    };
    let line = if fill.is_some() { outline(ink, 2.0) } else { outline(LINE, 1.0) };
    let label = centred(area.middle(), TEXT_SIZE, area.width - 4, if colour.is_some() { INK } else { ink }, label);
    rectangle(area, round, colour.or(fill).unwrap_or("#f8fafc"), &line) + &label
}
