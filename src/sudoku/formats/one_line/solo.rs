//! Game IDs of Solo, from Simon Tatham's puzzles: `3x3:c9b5_2…`. A letter is a run of empty cells.

use crate::sudoku::formats::marks::unexpected;
use crate::sudoku::{Grid, Size};
use crate::words::{Refusal, excerpt, refusal};

/// Solo's boxes are never larger than this both ways, so `9x9:` starts a title.
const LARGEST_BOX: usize = 5;

/// The grid of each word that is a game ID, or a link to one.
pub fn read_all(line: &str) -> Vec<Result<Grid, Refusal>> {
    if memchr::memchr3(b':', b'#', b'%', line.as_bytes()).is_none() {
        return Vec::new();
    }
    line.split([' ', '\t', '"']).filter_map(read).collect()
}

fn read(word: &str) -> Option<Result<Grid, Refusal>> {
    let id = word.split_once("solo.html#").map_or(word, |(_, id)| id);
    if !id.starts_with(|mark: char| mark.is_ascii_digit()) {
        return None;
    }
    let id = id.replace("%3A", ":").replace("%23", "#");
    let (parameters, description) = id.split_once([':', '#'])?;
    let (box_rows, rest) = leading_number(parameters)?;
    let (box_cols, options) = match rest.strip_prefix('x').and_then(leading_number) {
        Some(columns_and_options) => columns_and_options,
        // A jigsaw has only its side.
        None if rest.contains('j') => (1, rest),
        None => return None,
    };
    let is_encoded = |text: &str| text.bytes().all(|mark| matches!(mark, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','));
    let is_title = description.is_empty() || box_rows.min(box_cols) > LARGEST_BOX;
    if is_title || !is_encoded(options) || !is_encoded(description) {
        return None;
    }
    let size = Size::ALL.into_iter().find(|size| size.box_rows() == box_rows && size.box_cols() == box_cols);
    Some(match size {
        _ if options.contains('j') => Err(refusal!("read-solo-jigsaw")),
        _ if options.contains('k') => Err(refusal!("read-solo-killer")),
        _ if options.contains('x') => Err(refusal!("read-solo-diagonal")),
        _ if id[parameters.len()..].starts_with('#') => Err(refusal!("read-solo-seed")),
        None => Err(refusal!("read-solo-boxes", boxes = excerpt(&parameters[..parameters.len() - options.len()]))),
        Some(size) => cells(description, size),
    })
}

/// With the text after it.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|mark: char| mark.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn cells(mut rest: &str, size: Size) -> Result<Grid, Refusal> {
    let mut grid = Grid::empty(size);
    let mut count = 0;
    while let Some(mark) = rest.bytes().next() {
        let (given, after) = leading_number(rest).unwrap_or((0, &rest[1..]));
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
