//! Game IDs of Solo, from Simon Tatham's puzzles: `3x3:c9b5_2…`. A letter is a run of empty cells.

use super::marks::unexpected;
use crate::sudoku::{Grid, Size};
use crate::words::{Refusal, excerpt, refusal};

/// `None` unless the word is a game ID, or a link to one.
pub fn read(word: &str) -> Option<Result<Grid, Refusal>> {
    let id = word.split_once("solo.html#").map_or(word, |(_, id)| id);
    if !id.starts_with(|mark: char| mark.is_ascii_digit()) {
        return None;
    }
    let id = id.replace("%3A", ":").replace("%23", "#");
    let (parameters, description) = id.split_once([':', '#'])?;
    let (high, rest) = number(parameters)?;
    let (wide, options) = rest.strip_prefix('x').and_then(number).or(rest.contains('j').then_some((1, rest)))?;
    let encoded = |text: &str| text.bytes().all(|mark| matches!(mark, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','));
    let size = Size::ALL.into_iter().find(|size| (size.box_rows(), size.box_cols()) == (high, wide));
    // A title such as `9x9:easy` is no ID, and neither is `9x9:` before a puzzle on one line.
    if description.is_empty() || !encoded(options) || !encoded(description) || (high > 5 && wide > 5) {
        return None;
    }
    Some(match size {
        _ if options.contains('j') => Err(refusal!("read-solo-jigsaw")),
        _ if options.contains('k') => Err(refusal!("read-solo-killer")),
        _ if options.contains('x') => Err(refusal!("read-solo-diagonal")),
        _ if id[parameters.len()..].starts_with('#') => Err(refusal!("read-solo-seed")),
        None => Err(refusal!("read-solo-boxes", boxes = excerpt(&parameters[..parameters.len() - options.len()]))),
        Some(size) => cells(description, size),
    })
}

fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|mark: char| mark.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn cells(mut rest: &str, size: Size) -> Result<Grid, Refusal> {
    let mut grid = Grid::empty(size);
    let mut count = 0;
    while let Some(mark) = rest.bytes().next() {
        let (given, after) = number(rest).unwrap_or((0, &rest[1..]));
        match mark {
            b'_' => {}
            b'a'..=b'z' => count += usize::from(mark - b'a') + 1,
            _ if count >= size.cells() => count += 1,
            _ if (1..=size.side()).contains(&given) => {
                grid.set(count, given as u8);
                count += 1;
            }
            _ => return Err(unexpected(&rest[..rest.len() - after.len()], count, size)),
        }
        rest = after;
    }
    if count != size.cells() {
        return Err(refusal!("read-cell-count", cells = count, expected = size.cells()));
    }
    Ok(grid)
}
