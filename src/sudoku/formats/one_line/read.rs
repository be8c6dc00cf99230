//! Which readers are tried on a line, and in which order.

use super::{fields, solo, spread};
use crate::sudoku::formats::found::Found;
use crate::sudoku::formats::text::split_comment;
use crate::sudoku::formats::titles::title;

/// The puzzles of a line, good or broken. A line that is a row or a title has none.
pub fn read(number: u64, text: &str) -> Vec<Found> {
    let games = solo::read_all(text);
    if !games.is_empty() {
        return games.into_iter().map(|grid| Found::item(number, grid)).collect();
    }
    let (content, comment) = split_comment(text);
    let meant = fields::meant_as_puzzles(content);
    let has_whole_field = meant.iter().any(|field| fields::has_whole_length(field));
    let mut found = if !has_whole_field && let Some(grid) = spread::read(content) {
        vec![Found::item(number, grid)]
    } else {
        fields::read(number, content, meant)
    };
    if let [only] = &mut found[..]
        && let Some(name) = title(comment)
    {
        only.title = Some(name);
    }
    found
}
