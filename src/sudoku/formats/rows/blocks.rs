//! Where a run of rows is cut into grids. Blank lines may part grids, bands or single rows, or be missing.

use super::cutting::{Cutting, cells_of_one_row};
use super::row::{Row, count_filled};
use super::small::are_small_puzzles;
use super::{drawing, grid};
use crate::sudoku::Size;
use crate::sudoku::formats::found::{Found, PuzzleForm, miscounted};
use crate::sudoku::formats::limits::WIDEST_ROW;
use crate::sudoku::formats::marks::{self, is_plain, words};
use crate::sudoku::formats::table;

/// How many rows are looked at to choose how all are cut.
const ROWS_SAMPLED: usize = 18;
const SMALLEST_SIDE: usize = 4;
/// A sheet may have margins too, so its rows may be wider than [`WIDEST_ROW`].
const WIDEST_ROW_OF_A_SHEET: usize = 30;
/// A grid's own rows may have this many rows of labels around them.
const MOST_LABEL_ROWS: usize = 2;
/// A shorter number is a title by itself, or a cell.
const CAPTION_LENGTHS: std::ops::RangeInclusive<usize> = 3..=6;
/// A lone row with more than one stray sign in this many characters is a remark.
const CHARACTERS_PER_STRAY: usize = 12;
/// A lone row of more cells than this was surely meant as a puzzle.
const HALF_A_PUZZLE: usize = 40;

/// The first grid of a run that is not empty, or its first block of grids, and how many rows that takes.
///
/// `is_one_puzzle` says that the rows are known to be one puzzle's.
pub fn first_grids(run: &[Row<'_>], is_one_puzzle: bool) -> (Vec<Found>, usize) {
    let paragraph = &run[..paragraph_end(run, 0)];
    if let Some(found) = drawing::read(paragraph) {
        return (vec![found], paragraph.len());
    }
    // One row or two say too little of the grid that they begin.
    let (cutting, width) = choose_cutting(if paragraph.len() > 2 { paragraph } else { &run[..run.len().min(4)] });
    let size = meant_size(paragraph, cutting, width);
    if paragraph.len() != size.side() && is_caption(&run[0], width) {
        return (Vec::new(), 1);
    }
    let block = &run[..block_end(run, paragraph.len(), size.side(), width)];
    let each_alone = || block.iter().filter(|row| !row.is_empty).filter_map(lone_row).collect();
    if !is_one_puzzle && are_small_puzzles(block) {
        return (each_alone(), block.len());
    }
    let (cutting, width) =
        if block.len() == paragraph.len() && block.len() > 2 { (cutting, width) } else { choose_cutting(block) };
    let grids = grids_of_block(block, cutting, width, size);
    let widest = if cutting.is_positional() { WIDEST_ROW_OF_A_SHEET } else { WIDEST_ROW };
    let is_too_short = block.len() == 1 || (block.len() < SMALLEST_SIDE && width != size.side());
    let is_no_grid = is_too_short || width > widest || count_filled(block) == 0;
    if is_no_grid && grids.iter().any(|found| found.grid.is_err()) {
        return (each_alone(), block.len());
    }
    (grids, block.len())
}

/// Where the next gap is.
fn paragraph_end(run: &[Row<'_>], start: usize) -> usize {
    (start + 1..run.len()).find(|&index| run[index].after_gap).unwrap_or(run.len())
}

/// The first paragraph, with more of them if they are the bands of one grid, up to any caption.
fn block_end(run: &[Row<'_>], first_paragraph: usize, side: usize, width: usize) -> usize {
    let mut end = first_paragraph;
    while end < side.min(run.len()) && paragraph_end(run, end) <= side + 1 {
        end = paragraph_end(run, end);
    }
    // An endless block is taken in parts, which hold whole grids with or without a row between them.
    end = end.min(16 * side * (side + 1));
    (side..end).step_by(side).find(|&index| is_caption(&run[index], width)).unwrap_or(end)
}

/// `2024` and `9x9 #12` look like rows, but are far shorter than the rows beside them.
fn is_caption(row: &Row<'_>, width: usize) -> bool {
    let text = row.text.trim().trim_end_matches([',', ';']);
    let length = text.chars().filter(|&mark| mark != ' ').count();
    let is_number = text.chars().all(|mark| mark.is_ascii_digit() || matches!(mark, 'x' | '#' | ' '));
    is_number && CAPTION_LENGTHS.contains(&length) && length + 2 < width && !row.text.contains('\t')
}

fn choose_cutting(rows: &[Row<'_>]) -> (Cutting, usize) {
    let has_filled = rows.iter().any(|row| !row.is_empty);
    let telling = rows.iter().filter(|row| !has_filled || !row.is_empty);
    let sample: Vec<&str> = telling.map(|row| row.text).take(ROWS_SAMPLED).collect();
    let may_have_header = sample.len() > SMALLEST_SIDE;
    Cutting::choose(if may_have_header { &sample[1..] } else { &sample })
}

/// The size that the rows were meant to have. Labels and margins make them wider and more than its side.
fn meant_size(rows: &[Row<'_>], cutting: Cutting, width: usize) -> Size {
    // A count past that of the largest grid says no more.
    let filled = rows.iter().filter(|row| !row.is_empty).take(WIDEST_ROW).count();
    let has_nine_rows = rows.len() == 9 || (filled == 9 && rows.len() != width);
    // Nine rows that each lack a cell, or that have a margin, are not a grid of another size.
    let is_near_nine = width == 8 || (width > 9 && cutting.is_positional());
    match Size::of_side(width) {
        Some(_) if has_nine_rows && is_near_nine => return Size::NINE,
        Some(size) => return size,
        None if has_nine_rows => return Size::NINE,
        None => {}
    }
    // Up to four rows may be one band, and then their number says nothing.
    let mut guesses = vec![width.saturating_sub(1)];
    if rows.len() > SMALLEST_SIDE || width < SMALLEST_SIDE {
        guesses.extend([rows.len(), filled, filled.saturating_sub(1)]);
    }
    guesses.extend([width.saturating_sub(2), width.saturating_sub(3)]);
    guesses.into_iter().find_map(Size::of_side).unwrap_or(Size::NINE)
}

/// One grid, or several with no blank line between them.
fn grids_of_block(rows: &[Row<'_>], cutting: Cutting, width: usize, size: Size) -> Vec<Found> {
    let side = size.side();
    let filled = count_filled(rows);
    let has_few_empty_rows = rows.len() - filled < side;
    let is_exactly_two = rows.len() == 2 * side && has_few_empty_rows;
    if filled <= side + MOST_LABEL_ROWS && !is_exactly_two {
        return vec![grid::read(rows, cutting, width, size)];
    }
    let read = |rows: &[Row<'_>]| {
        let (cutting, width) = choose_cutting(rows);
        grid::read(rows, cutting, width, size)
    };
    if rows.len().is_multiple_of(side) && has_few_empty_rows {
        rows.chunks(side).map(read).collect()
    } else if let Some(parts) = parted_by_empty_rows(rows, side) {
        parts.into_iter().map(read).collect()
    } else if filled < rows.len() {
        vec![grid::ambiguous(rows, side)]
    } else {
        vec![table::wrong_rows(rows[0].line, rows.len(), side)]
    }
}

/// Empty rows can part the grids only if no grid begins or ends with one.
fn parted_by_empty_rows<'r, 'a>(mut rest: &'r [Row<'a>], side: usize) -> Option<Vec<&'r [Row<'a>]>> {
    let mut parts = Vec::new();
    while let Some(start) = rest.iter().position(|row| !row.is_empty) {
        let (part, after) = rest[start..].split_at_checked(side)?;
        if part[side - 1].is_empty {
            return None;
        }
        parts.push(part);
        rest = after;
    }
    Some(parts)
}

/// A row that is no part of a grid is a 4×4 puzzle or one that was cut short, unless it reads as a remark.
fn lone_row(row: &Row<'_>) -> Option<Found> {
    let typed = || words(row.text).flat_map(str::chars);
    let length = typed().count();
    let strays = typed().filter(|&mark| !is_plain(mark)).count();
    let is_remark = strays * CHARACTERS_PER_STRAY > length && length != 16;
    if is_remark {
        return None;
    }
    let cells = cells_of_one_row(row.text);
    let grid = if cells.len() == 16 { marks::read(cells.iter().copied()) } else { Err(miscounted(cells.len())) };
    let form = if grid.is_ok() || cells.len() > HALF_A_PUZZLE { PuzzleForm::Item } else { PuzzleForm::Filler };
    Some(Found { form, ..Found::item(row.line, grid) })
}
