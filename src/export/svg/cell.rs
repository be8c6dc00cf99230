//! A board's cell as SVG. A role has the colour that it has in the player.

use super::{INK, measure, rectangle, text};
use crate::export::looks::{CURRENT, LINE, Look};
use crate::export::text::fitted;
use crate::run::{Cell, Content, Role};

pub const TILE: i32 = 36;
pub const TEXT_SIZE: i32 = 17;
pub const TEXT_COLUMNS: usize = 25;
/// For a graph's colouring, from 1. They are pale, so that none is taken for a role's.
const COLOURS: [&str; 8] = ["#87d7ff", "#afd7af", "#ffffaf", "#d7afff", "#afffff", "#bcbcbc", "#ffaf87", "#ffafd7"];

/// A part, drawn from 0, 0.
pub struct Shapes {
    pub shapes: Vec<String>,
    pub width: i32,
    pub height: i32,
}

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

/// With its mark, so that no role rests on colour alone.
pub fn words(cell: &Cell) -> String {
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

/// Text about its middle, as large as fits in `room`.
pub fn centred(x: i32, y: i32, size: i32, room: i32, colour: &str, content: &str) -> String {
    let size = size.min(size * room / measure(content, size).max(1)).max(1);
    text(x, y + size * 7 / 20, size, colour, content)
}

pub fn outline(colour: &str, width: f32) -> String {
    format!(r#" stroke="{colour}" stroke-width="{width}""#)
}

pub fn tile(cell: &Cell, label: &str, [x, y, width, height]: [i32; 4], round: i32) -> String {
    let (ink, fill) = colours(cell.role);
    let colour = match cell.content {
        Content::Coloured { colour, .. } if cell.role != Role::Rejected => {
            Some(COLOURS[(colour + COLOURS.len() - 1) % COLOURS.len()])
        }
        _ => None,
    };
    let line = if fill.is_some() { outline(ink, 2.0) } else { outline(LINE, 1.0) };
    let label = centred(x + width / 2, y + height / 2, TEXT_SIZE, width - 4, colour.map_or(ink, |_| INK), label);
    rectangle([x, y, width, height], round, colour.or(fill).unwrap_or("#f8fafc"), &line) + &label
}
