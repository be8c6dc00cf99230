//! Cutting a run of rows into grids. Blank lines may part grids, bands or single rows, or be missing.

use super::boxes;
use super::found::{Found, PuzzleForm, miscounted};
use super::kind::is_date;
use super::marks::{self, characters, is_bar, is_frame, is_plain, words};
use super::split::{self, RowLine, Split};
use super::table::{self, CellRow, Misfit, Stripe};
use crate::sudoku::Size;
use crate::words::refusal;

/// Rows looked at to choose how all are cut.
const SAMPLE: usize = 18;

/// A line of dashes can be an empty row only where dashes stand for empty cells.
pub fn drop_rules(run: &mut Vec<RowLine<'_>>) {
    for dash in ['-', '*', '_'] {
        if !run.iter().any(|row| !row.void && row.text.contains(dash) && !is_date(row.text)) {
            let mut after_gap = false;
            run.retain_mut(|row| {
                let is_rule = row.void && row.text.contains(dash);
                row.after_gap |= after_gap;
                after_gap = is_rule && row.after_gap;
                !is_rule
            });
        }
    }
}

/// Takes the first grid, or the first block of grids, from a run that is not empty.
///
/// `single` says that the rows are known to be one puzzle's.
pub fn take(run: &mut &[RowLine<'_>], single: bool) -> Vec<Found> {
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
    // An endless block is taken in parts, which hold whole grids with or without a row between them.
    let rows = run.split_off(..end.min(16 * size.side() * (size.side() + 1))).unwrap_or_default();
    if !single && are_small_puzzles(rows) {
        return rows.iter().filter(|row| !row.void).filter_map(|row| lone(row.line, row.text)).collect();
    }
    let found = block(rows, size);
    if found.iter().all(|found| found.grid.is_ok()) {
        return found;
    }
    if rows.iter().all(|row| row.void) {
        return Vec::new();
    }
    if let Some(found) = between_captions(rows, size) {
        return found;
    }
    let (_, width) = choose(rows);
    let is_too_wide = width > if split.is_positional() { 30 } else { 20 };
    if rows.len() == 1 || is_too_wide || (rows.len() < 4 && width != size.side()) {
        // A number that stands over a grid is its title.
        let numbers_a_grid = |row: &&RowLine<'_>| !run.is_empty() && row.text.trim().parse::<u16>().is_ok();
        let broken = rows.iter().filter(|row| !row.void && !numbers_a_grid(row));
        return broken.filter_map(|row| lone(row.line, row.text)).collect();
    }
    found
}

/// A row with no others near it is a puzzle that was cut short, unless it reads as a remark or a date.
fn lone(line: u64, text: &str) -> Option<Found> {
    let typed = || words(text).flat_map(str::chars);
    let count = typed().count();
    let strays = typed().filter(|&mark| !is_plain(mark)).count();
    if is_date(text) || strays * 12 > count && count != 16 {
        return None;
    }
    let (split, width) = Split::choose(&[text]);
    let grid = if width == 16 { marks::read(split.cells(text).into_iter()) } else { Err(miscounted(width)) };
    let form = if grid.is_ok() || width > 40 { PuzzleForm::Item } else { PuzzleForm::Filler };
    Some(Found { form, ..Found::item(line, grid) })
}

fn choose(rows: &[RowLine<'_>]) -> (Split, usize) {
    let solid = rows.iter().any(|row| !row.void);
    let sample: Vec<&str> = rows.iter().filter(|row| row.void != solid).map(|row| row.text).take(SAMPLE).collect();
    // The first may be a header.
    Split::choose(&sample[usize::from(sample.len() > 4)..])
}

/// The size that the rows were meant to have. Labels and margins make them wider than it.
fn size_of(rows: &[RowLine<'_>], split: Split, width: usize) -> Size {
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
fn drawing(rows: &[RowLine<'_>]) -> Option<Found> {
    let size = Size::of_side(rows.len())?;
    let has_space = |cells: &Vec<Vec<&str>>| cells.iter().flatten().any(|cell| cell.is_empty());
    let Some(cells) = split::by_column(rows, size.box_cols()).filter(has_space) else {
        split::by_column(rows, size.box_rows()).filter(has_space)?;
        return Some(Found::broken(rows[0].line, boxes::unsupported(size.box_rows(), size)));
    };
    let rows: Vec<CellRow<'_>> = rows.iter().zip(cells).map(|(row, cells)| CellRow { line: row.line, cells }).collect();
    Some(table::read(&rows, size, PuzzleForm::Rows))
}

/// Sixteen characters are a 4×4 puzzle, or a row of a 16×16 one.
fn are_small_puzzles(rows: &[RowLine<'_>]) -> bool {
    let word = |row: &RowLine<'_>| words(row.text).count() == 1;
    let has_large =
        |row: &RowLine<'_>| row.text.contains(|mark: char| mark.is_alphanumeric() && !"01234xX".contains(mark));
    let is_small = |row: &&RowLine<'_>| word(row) && words(row.text).all(|word| word.len() == 16) && !has_large(row);
    let repeats = |row: &&RowLine<'_>| ['1', '2', '3', '4'].iter().any(|&digit| row.text.matches(digit).count() > 1);
    let is_sparse_grid = rows.len() == 16 && rows.iter().any(has_large) && rows.iter().filter(repeats).count() < 4;
    rows.iter().filter(is_small).count() * 2 > rows.len() && !is_sparse_grid
}

/// One grid, or several with no blank line between them.
fn block(rows: &[RowLine<'_>], size: Size) -> Vec<Found> {
    let side = size.side();
    let voids = rows.iter().filter(|row| row.void).count();
    if rows.len() - voids < side + 3 && (rows.len() != 2 * side || voids >= side) {
        return vec![grid(rows, size)];
    }
    // Empty rows may part the grids only if no grid begins or ends with one.
    let mut parted = Vec::new();
    let mut rest = rows;
    while let Some(start) = rest.iter().position(|row| !row.void)
        && let Some(next) = rest.get(start..start + side).filter(|next| !next[side - 1].void)
    {
        parted.push(next);
        rest = &rest[start + side..];
    }
    let line = rows[0].line;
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

fn grid(rows: &[RowLine<'_>], size: Size) -> Found {
    let side = size.side();
    let line = rows[0].line;
    let (split, width) = choose(rows);
    let stripe = |(index, row): (usize, &RowLine<'_>)| match row {
        RowLine { void: true, .. } => Stripe::Void,
        _ if rows.len() == side => Stripe::Solid,
        _ => match Stripe::of(split.cells(row.text).into_iter()) {
            // Labels stand over the grid, and a rule or a corner sets them apart from givens.
            Stripe::Counting if index == 0 && (row.underlined || width == side + 1) => Stripe::Labels,
            Stripe::Counting | Stripe::Labels if words(row.text).flat_map(characters).count() < side => Stripe::Solid,
            stripe => stripe,
        },
    };
    let mut stripes: Vec<Stripe> = rows.iter().enumerate().map(stripe).collect();
    if stripes.len() == side + 1 && rows[0].void && rows[0].underlined && !rows[1].underlined {
        stripes[0] = Stripe::Labels;
    }
    match table::fit(&stripes, side, size.box_rows()) {
        Ok(kept) => {
            let kept: Vec<RowLine<'_>> = kept.into_iter().map(|index| rows[index]).collect();
            let cells: Vec<_> =
                kept.iter().map(|row| CellRow { line: row.line, cells: split.cells(row.text) }).collect();
            boxes::check(&kept, split, size)
                .map_or_else(|other| Found::broken(line, other), |()| table::read(&cells, size, PuzzleForm::Rows))
        }
        Err(Misfit::Count) => table::wrong_rows(line, rows.len(), side),
        Err(Misfit::Ambiguous) => Found::broken(line, refusal!("read-which-rows", rows = rows.len(), side = side)),
    }
}

/// `2024`, `14-03-2021` and `No. 12` look like rows. They are titles if whole grids lie between them.
fn between_captions(rows: &[RowLine<'_>], size: Size) -> Option<Vec<Found>> {
    let (split, width) = choose(rows);
    let is_caption = |row: &RowLine<'_>| {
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
        found.last()?.grid.as_ref().ok()?;
    }
    (!found.is_empty()).then_some(found)
}
