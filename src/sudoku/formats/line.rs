//! Puzzles that stand on one line: bare, among other fields, in a link, or with their cells spread out.

use super::found::{self, Found, miscounted};
use super::marks::{self, CellMark, characters, is_blank, is_frame, is_plain};
use super::solo;
use crate::sudoku::{Grid, MOST_CELLS, Size};
use crate::words::Refusal;

/// A field this long that is made of cells is meant as a puzzle. No row is as long.
const LONG: usize = 24;
const SMALLEST: usize = 16;

/// Whether it is all digits and dots, and whether a cell is empty.
///
/// It has no branch, so it compiles to vector instructions. Inlined into a larger loop, it may not.
#[inline(never)]
pub fn survey(text: &[u8; 81]) -> (bool, bool) {
    let mut lowest = u8::MAX;
    let mut highest = 0;
    for &mark in text {
        let digit = if mark == b'.' { 0 } else { mark.wrapping_sub(b'0') };
        (lowest, highest) = (lowest.min(digit), highest.max(digit));
    }
    (highest <= 9, lowest == 0)
}

/// The grid of 81 characters that are all digits and dots.
pub fn plain(field: &[u8]) -> Option<Grid> {
    let text = field.try_into().ok().filter(|text| survey(text).0)?;
    Grid::from_cells(&text.map(|mark| mark.saturating_sub(b'0')))
}

/// The puzzles of a line, good or broken. A line that is a row or a title has none.
pub fn read(number: u64, text: &str) -> Vec<Found> {
    if text.len() >= SMALLEST / 4 && memchr::memchr3(b':', b'#', b'%', text.as_bytes()).is_some() {
        let ids = text.split([' ', '\t', '"']).filter_map(solo::read);
        let found: Vec<Found> = ids.map(|cells| Found::item(number, cells)).collect();
        if !found.is_empty() {
            return found;
        }
    }
    if text.len() < SMALLEST {
        return Vec::new();
    }
    let (content, comment) = split_comment(text);
    let mut puzzles: Vec<&str> = fields(content).filter(|field| is_meant(field, content)).collect();
    if !puzzles.iter().any(|field| field.len() > SMALLEST && Size::of_cells(field.len()).is_some())
        && let Some(cells) = spread(content).or_else(|| spread(content.rsplit_once(['=', ':'])?.1))
    {
        return vec![Found { title: found::title(comment), ..Found::item(number, cells) }];
    }
    puzzles.extend((puzzles.is_empty() && is_lookalike(content)).then(|| content.trim()));
    let Some(longest) = puzzles.iter().map(|field| field.len()).max() else { return Vec::new() };
    // A 9×9 line that a stray separator cut in two must not pass for a smaller size.
    let is_remnant = |field: &str| field.len() > 10 && field.len() != longest && field.chars().all(is_plain);
    if longest < 81 && Size::of_cells(longest).is_some() && fields(content).any(is_remnant) {
        return vec![Found::broken(number, miscounted(longest))];
    }
    // Shorter fields are hashes and serial numbers. Beside a puzzle, a full grid is its solution.
    puzzles.retain(|field| field.len() * 4 >= longest * 3);
    if puzzles.len() > 1 {
        let most = puzzles.iter().map(|field| empties(field)).max().unwrap_or_default();
        // A spreadsheet takes a solution for a number, and may add `.0` to it.
        let is_mangled = |field: &str| Size::of_cells(field.len()).is_none() && empties(field) * 4 < most;
        puzzles.retain(|field| (empties(field) > 0 || most == 0) && !is_mangled(field));
    }
    let mut found: Vec<Found> = puzzles.iter().map(|field| Found::item(number, cells(field))).collect();
    if let ([only], [field]) = (&mut found[..], &puzzles[..]) {
        let after = &content[field.as_ptr().addr() - content.as_ptr().addr() + field.len()..];
        let remark = after.starts_with([' ', '\t']) && fields(after).all(|field| field.len() < LONG);
        only.title = found::title(comment).or_else(|| found::title(if remark { after } else { "" }));
    }
    found
}

/// With a sign such as `#` for its empty cells, a puzzle would pass for a comment or a title, and be dropped in silence.
pub fn is_lookalike(line: &str) -> bool {
    let is_one_word = line.trim().len() == 81 && !line.trim().contains(|mark| is_frame(mark) || mark.is_alphabetic());
    is_one_word && line.bytes().filter(u8::is_ascii_digit).count() >= 17
}

pub fn cells(field: &str) -> Result<Grid, Refusal> {
    plain(field.as_bytes()).map_or_else(|| marks::read(characters(field)), Ok)
}

/// A comment starts at `# ` or `//` after a space. `#56` is a poster's sign on a cell.
pub fn split_comment(text: &str) -> (&str, &str) {
    let starts = |&at: &usize| {
        text[..at].ends_with([' ', '\t']) && (text[at..].starts_with("# ") || text[at..].starts_with("//"))
    };
    text.split_at(memchr::memchr2_iter(b'#', b'/', text.as_bytes()).find(starts).unwrap_or(text.len()))
}

/// The pieces between separators. It goes by bytes, as a CSV file may have millions of lines.
fn fields(text: &str) -> impl Iterator<Item = &str> {
    let separates = |mark: u8| !mark.is_ascii_alphanumeric() && b"\t !\"#&'(),/:;<=>[\\]`{|}".contains(&mark);
    // Outside a link, a question mark is an empty cell.
    let query = if memchr::memchr(b'/', text.as_bytes()).is_some() { b'?' } else { b' ' };
    let mut rest = Some(text);
    let next = move || {
        let text = rest?;
        let known = text.as_bytes().first_chunk().filter(|start| survey(start).0).map_or(0, |cells| cells.len());
        let end = text.bytes().skip(known).position(|mark| separates(mark) || mark == query);
        let end = end.map_or(text.len(), |end| known + end);
        rest = text.get(end + 1..);
        Some(&text[..end])
    };
    std::iter::from_fn(next).filter(|field| !field.is_empty())
}

fn empties(field: &str) -> usize {
    field.bytes().filter(|&mark| mark == b'0' || is_blank(mark.into())).count()
}

/// Whether a field was meant as a puzzle, though it may be a broken one.
fn is_meant(field: &str, line: &str) -> bool {
    let length = field.len();
    if field.chars().count() == 81 && field.contains(char::is_alphanumeric) {
        return true;
    }
    if length < SMALLEST || (field.contains('+') && CellMark::of(field) != CellMark::Other) {
        return false;
    }
    let count = |test: fn(u8) -> bool| field.bytes().filter(|&mark| test(mark)).count();
    let digits = count(|mark| mark.is_ascii_digit());
    let capitals = if length > 100 { count(|mark| matches!(mark.to_ascii_uppercase(), b'A'..=b'P')) } else { 0 };
    if digits + capitals == 0 {
        // Only dots make an empty grid. Dashes and stars make a rule.
        return count(|mark| mark == b'.') == length && (length >= LONG || line.trim() == field);
    }
    let cells = digits + capitals + count(|mark| is_blank(mark.into()));
    let is_hash = || matches!(length, 64 | 128) && cells < length && count(|mark| mark.is_ascii_hexdigit()) == length;
    match length {
        SMALLEST => {
            let stands_out = fields(line).next() == Some(field) || !line.trim().contains(' ');
            cells == length && count(|mark| matches!(mark, b'5'..=b'9')) == 0 && stands_out
        }
        ..LONG => false,
        LONG..60 => cells * 10 >= length * 9,
        _ => cells * 2 >= length && !is_hash(),
    }
}

/// `5,3,0,…`, `5 3 . …` or `53..7.... 6..195... …`: a whole grid in equal pieces.
fn spread(text: &str) -> Option<Result<Grid, Refusal>> {
    let whole = |count: usize| count > SMALLEST && Size::of_cells(count).is_some();
    let pieces: Vec<&str> = fields(text).take(MOST_CELLS + 1).collect();
    if pieces.iter().all(|piece| piece.chars().all(|mark| mark != '.' && is_blank(mark))) && !text.contains(",,") {
        return None;
    }
    let are_cells = |cells: &[&str]| {
        whole(cells.len())
            && cells.iter().filter(|cell| CellMark::of(cell) == CellMark::Other).count() * 10 < cells.len()
    };
    // With a field left empty, the others show their places only by their delimiters.
    let fields = |delimiter| text.split(delimiter).map(|cell| cell.trim_matches([' ', '"'])).take(MOST_CELLS + 1);
    let ways = [',', '\t', ';'].into_iter().map(|delimiter| fields(delimiter).collect::<Vec<&str>>());
    if let Some(cells) = ways.chain((!text.contains(",,")).then(|| pieces.clone())).find(|cells| are_cells(cells)) {
        return Some(marks::read(cells.into_iter()));
    }
    let length = pieces.first()?.len();
    let side = Size::of_cells(length * pieces.len()).filter(|size| size.cells() > SMALLEST)?.side();
    let is_piece = |piece: &&str| piece.len() == length && piece.chars().all(|mark| is_plain(mark) || side > 9);
    // A row of pencil marks in an empty grid lists the same digits in each cell.
    let is_marks = pieces.iter().all(|piece| *piece == pieces[0]) && !pieces[0].contains(['.', '0']);
    let divides = side % length == 0 || length % side == 0;
    (divides && length > 1 && pieces.iter().all(is_piece) && !is_marks)
        .then(|| marks::read(pieces.iter().flat_map(|piece| characters(piece))))
}
