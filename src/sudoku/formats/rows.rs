//! Cutting a run of rows into grids. Blank lines may part grids, bands or single rows, or be missing.

use super::found::{Found, Shape, miscounted};
use super::kind::is_date;
use super::marks::{self, characters, is_bar, is_frame, is_plain, words};
use super::split::{self, Split};
use super::table::{self, Cells, Lane, Misfit};
use crate::sudoku::Size;
use crate::words::refusal;

/// Rows looked at to choose how all are cut.
const SAMPLE: usize = 18;

#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub text: &'a str,
    /// A file that is read whole has few enough lines.
    pub line: u32,
    pub after_gap: bool,
    /// It may be an empty row, or no row at all.
    pub void: bool,
    /// A rule follows it, as one does the header of a Markdown table.
    pub underlined: bool,
}

/// Takes the first grid, or the first block of grids, from a run that is not empty.
///
/// `single` says that the rows are known to be one puzzle's.
pub fn take(run: &mut &[Row<'_>], single: bool) -> Vec<Found> {
    let paragraph = |from: usize| from + 1 + run[from + 1..].iter().take_while(|row| !row.after_gap).count();
    let mut end = paragraph(0);
    if let Some(found) = drawing(&run[..end]) {
        *run = &run[end..];
        return vec![found];
    }
    let (split, width) = choose(&run[..if end < 3 { run.len().min(4) } else { end }]);
    let size = size_of(&run[..end], split, width);
    while end < size.side().min(run.len()) && paragraph(end) <= size.side() + 1 {
        end = paragraph(end);
    }
    let rows = run.split_off(..end).unwrap_or_default();
    if !single && are_small_puzzles(rows) {
        return rows.iter().filter(|row| !row.void).filter_map(|row| lone(row.line.into(), row.text)).collect();
    }
    let found = block(rows, size);
    if found.iter().all(|found| found.cells.is_ok()) {
        return found;
    }
    if rows.iter().all(|row| row.void) {
        return Vec::new();
    }
    if let Some(found) = between_captions(rows, size) {
        return found;
    }
    let (_, width) = choose(rows);
    if rows.len() == 1
        || (width > 20 && !split.is_positional())
        || width > 30
        || (rows.len() < 4 && width != size.side())
    {
        // A number that stands over a grid is its title.
        let numbers_a_grid = |row: &&Row<'_>| !run.is_empty() && row.text.trim().parse::<u16>().is_ok();
        let broken = rows.iter().filter(|row| !row.void && !numbers_a_grid(row));
        return broken.filter_map(|row| lone(row.line.into(), row.text)).collect();
    }
    found
}

/// A row with no others near it is a puzzle that was cut short, unless it reads as a remark or a date.
pub fn lone(line: u64, text: &str) -> Option<Found> {
    let typed = || words(text).flat_map(str::chars);
    let (count, strays) = (typed().count(), typed().filter(|&mark| !is_plain(mark)).count());
    if is_date(text) || strays * 12 > count && count != 16 {
        return None;
    }
    let (split, width) = Split::choose(&[text]);
    let cells = if width == 16 { marks::read(split.cells(text).into_iter()) } else { Err(miscounted(width)) };
    Some(Found::item(line, cells))
}

fn choose(rows: &[Row<'_>]) -> (Split, usize) {
    let solid = rows.iter().any(|row| !row.void);
    let sample: Vec<&str> = rows.iter().filter(|row| row.void != solid).map(|row| row.text).take(SAMPLE).collect();
    // The first may be a header.
    Split::choose(&sample[usize::from(sample.len() > 4)..])
}

/// The size that the rows were meant to have. Labels and margins make them wider than it.
fn size_of(rows: &[Row<'_>], split: Split, width: usize) -> Size {
    let solid = rows.iter().filter(|row| !row.void).count();
    let nine_rows = rows.len() == 9 || (solid == 9 && rows.len() != width);
    let sides = match Size::of_side(width) {
        Some(_) if !(nine_rows && (width == 8 || (width > 8 && split.is_positional()))) => [width; 4],
        _ if nine_rows => [9; 4],
        _ => [width.saturating_sub(1), rows.len(), solid, solid.saturating_sub(1)],
    };
    let widest = Size::ALL.into_iter().rfind(|size| size.side() <= width && width < size.side() + 4);
    let tall_enough = |size: &Size| rows.len() > 4 || size.side() + 1 >= width;
    sides.into_iter().filter_map(Size::of_side).find(tall_enough).or(widest).unwrap_or(Size::NINE)
}

/// Boxes with spaces for their empty cells.
fn drawing(rows: &[Row<'_>]) -> Option<Found> {
    let size = Size::of_side(rows.len())?;
    let cells = split::by_column(&rows.iter().map(|row| row.text).collect::<Vec<&str>>())?;
    let has_space = cells.iter().flatten().any(|cell| cell.is_empty());
    let rows: Vec<Cells<'_>> =
        rows.iter().zip(cells).map(|(row, cells)| Cells { line: row.line.into(), cells }).collect();
    has_space.then(|| table::read(&rows, size, Shape::Rows))
}

/// Sixteen characters are a 4×4 puzzle, or a row of a 16×16 one.
fn are_small_puzzles(rows: &[Row<'_>]) -> bool {
    let word = |row: &Row<'_>| words(row.text).count() == 1;
    let has_large = |row: &Row<'_>| row.text.contains(|mark: char| mark.is_alphanumeric() && !"01234xX".contains(mark));
    let is_small = |row: &&Row<'_>| word(row) && words(row.text).all(|word| word.len() == 16) && !has_large(row);
    let repeats = |row: &&Row<'_>| ['1', '2', '3', '4'].iter().any(|&digit| row.text.matches(digit).count() > 1);
    let is_sparse_grid = rows.len() == 16 && rows.iter().any(has_large) && rows.iter().filter(repeats).count() < 4;
    rows.iter().filter(is_small).count() * 2 > rows.len() && !is_sparse_grid
}

/// One grid, or several with no blank line between them.
fn block(rows: &[Row<'_>], size: Size) -> Vec<Found> {
    let (side, voids) = (size.side(), rows.iter().filter(|row| row.void).count());
    if rows.len() - voids < side + 3 && (rows.len() != 2 * side || voids >= side) {
        return vec![grid(rows, size)];
    }
    // Empty rows may part the grids only if no grid begins or ends with one.
    let (mut parted, mut rest) = (Vec::new(), rows);
    while let Some(start) = rest.iter().position(|row| !row.void)
        && let Some(next) = rest.get(start..start + side).filter(|next| !next[side - 1].void)
    {
        parted.push(next);
        rest = &rest[start + side..];
    }
    let line = rows[0].line.into();
    if rows.len().is_multiple_of(side) && voids < side {
        rows.chunks(side).map(|rows| grid(rows, size)).collect()
    } else if rest.iter().all(|row| row.void) {
        parted.into_iter().map(|rows| grid(rows, size)).collect()
    } else if voids > 0 {
        vec![Found::broken(line, refusal!("read-which-rows", rows = rows.len(), side = side))]
    } else {
        vec![table::wrong_rows(line, rows.len(), side)]
    }
}

fn grid(rows: &[Row<'_>], size: Size) -> Found {
    let (side, line) = (size.side(), rows[0].line.into());
    let (split, width) = choose(rows);
    let lane = |(index, row): (usize, &Row<'_>)| match row {
        Row { void: true, .. } => Lane::Void,
        _ if rows.len() == side => Lane::Solid,
        _ => match Lane::of(split.cells(row.text).into_iter()) {
            // Labels stand over the grid, and a rule or a corner sets them apart from givens.
            Lane::Counting if index == 0 && (row.underlined || width == side + 1) => Lane::Labels,
            Lane::Counting | Lane::Labels if words(row.text).flat_map(characters).count() < side => Lane::Solid,
            lane => lane,
        },
    };
    let mut lanes: Vec<Lane> = rows.iter().enumerate().map(lane).collect();
    if lanes.len() == side + 1 && rows[0].void && rows[0].underlined && !rows[1].underlined {
        lanes[0] = Lane::Labels;
    }
    match table::fit(&lanes, side, size.box_rows()) {
        Ok(kept) => {
            let cells = |&index: &usize| Cells { line: rows[index].line.into(), cells: split.cells(rows[index].text) };
            table::read(&kept.iter().map(cells).collect::<Vec<Cells<'_>>>(), size, Shape::Rows)
        }
        Err(Misfit::Count) => table::wrong_rows(line, rows.len(), side),
        Err(Misfit::Ambiguous) => Found::broken(line, refusal!("read-which-rows", rows = rows.len(), side = side)),
    }
}

/// `2024`, `14-03-2021` and `No. 12` look like rows. They are titles if whole grids lie between them.
fn between_captions(rows: &[Row<'_>], size: Size) -> Option<Vec<Found>> {
    let (split, width) = choose(rows);
    let is_caption = |row: &Row<'_>| {
        let text = row.text.trim().trim_end_matches([',', ';']);
        let is_number = text.bytes().all(|mark| mark.is_ascii_digit() || mark == b'x') && text.len() + 2 < size.side();
        let has_words = || {
            text.contains(|mark| !is_plain(mark) && !is_frame(mark))
                && !text.contains(is_bar)
                && text.matches([',', ';', '\t']).count() < 3
        };
        !row.void && (is_number || is_date(text) || (has_words() && split.cells(row.text).len() != width))
    };
    if !rows.iter().any(is_caption) {
        return None;
    }
    let mut found = Vec::new();
    for part in rows.split(is_caption).filter(|part| !part.is_empty()) {
        found.extend(block(part, size));
        found.last()?.cells.as_ref().ok()?;
    }
    (!found.is_empty()).then_some(found)
}
