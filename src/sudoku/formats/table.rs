//! From rows of cells to a grid: margins and labels go, and what is left must be square.

use std::cmp::Reverse;

use super::found::{Found, PuzzleForm, at_line};
use super::marks;
use crate::sudoku::Size;
use crate::words::{Refusal, refusal};

/// Fewer cells than this may count up by chance.
const FEWEST_LABELS: usize = 4;
/// Some label the ninth row J, since I looks like 1.
const LABEL_LETTERS: [&str; 2] = ["ABCDEFGHIJKLMNOP", "ABCDEFGHJ"];

pub struct CellRow<'a> {
    pub line: u64,
    pub cells: Vec<&'a str>,
}

/// What a row or a column of a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stripe {
    Empty,
    Cells,
    /// `1 2 3 …`, which could be labels or givens.
    Counting,
    /// `0 1 2 …`, `A B C …` or `c1 c2 c3 …`.
    Labels,
}

impl Stripe {
    pub fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
        let number = |cell: &str| cell.trim_start_matches(char::is_alphabetic).trim_end_matches('.').parse().ok();
        let counts_from =
            |first: usize| cells.iter().zip(first..).all(|(cell, expected)| number(cell) == Some(expected));
        let spells = |letters: &&str| letters.starts_with(&cells.concat().to_ascii_uppercase());
        if cells.is_empty() {
            Self::Empty
        } else if cells.len() < FEWEST_LABELS {
            Self::Cells
        } else if cells[0] == "1" && counts_from(1) {
            Self::Counting
        } else if counts_from(0) || counts_from(1) || LABEL_LETTERS.iter().any(spells) {
            Self::Labels
        } else {
            Self::Cells
        }
    }
}

pub enum Misfit {
    Count,
    /// The grid could lie in more than one place.
    Ambiguous,
}

/// Which of a table's rows, or of its columns, are the grid's. A box is `box_length` of them.
pub fn fit(stripes: &[Stripe], side: usize, box_length: usize) -> Result<Vec<usize>, Misfit> {
    if stripes.len() == side {
        return Ok((0..side).collect());
    }
    let filled: Vec<usize> = (0..stripes.len()).filter(|&index| stripes[index] != Stripe::Empty).collect();
    if stripes.len() < side || filled.is_empty() {
        return Err(Misfit::Count);
    }
    let first = filled[0];
    let last = filled[filled.len() - 1];
    match stripes[first] {
        Stripe::Labels => return fit_after_labels(stripes, first, last, side, box_length),
        Stripe::Counting if filled.len() > side => return fit_after_labels(stripes, first, last, side, box_length),
        Stripe::Counting if stripes.len() > first + side => return Err(Misfit::Ambiguous),
        _ => {}
    }
    // A grid with mere padding at its end fits the same pattern if its own empty stripes fall just so.
    let needs_the_spaces = filled.len() == side || last - first >= side;
    if needs_the_spaces && let Some(spaced) = with_spaces_between_boxes(stripes.len(), &filled, side, box_length) {
        return Ok(spaced);
    }
    let earliest_start = (last + 1).saturating_sub(side);
    let latest_start = first.min(stripes.len() - side);
    if filled.len() == side {
        Ok(filled)
    } else if earliest_start == latest_start {
        Ok((earliest_start..earliest_start + side).collect())
    } else if filled.len() > side {
        Err(Misfit::Count)
    } else {
        Err(Misfit::Ambiguous)
    }
}

/// The labels at `first` may be repeated at `last`.
fn fit_after_labels(
    stripes: &[Stripe],
    first: usize,
    last: usize,
    side: usize,
    box_length: usize,
) -> Result<Vec<usize>, Misfit> {
    let are_repeated = stripes[last] == stripes[first] && last > first + side;
    let end = if are_repeated { last } else { stripes.len() };
    let no_labels = |&stripe: &Stripe| if stripe == Stripe::Empty { Stripe::Empty } else { Stripe::Cells };
    let inner: Vec<Stripe> = stripes[first + 1..end].iter().map(no_labels).collect();
    Ok(fit(&inner, side, box_length)?.into_iter().map(|index| first + 1 + index).collect())
}

/// The grid's stripes, if an empty one stands between any two boxes, and perhaps at both ends.
fn with_spaces_between_boxes(length: usize, filled: &[usize], side: usize, box_length: usize) -> Option<Vec<usize>> {
    let spaces = side / box_length - 1;
    let margin = [0, 1].into_iter().find(|margin| length == side + spaces + 2 * margin)?;
    let spaced: Vec<usize> = (0..side).map(|index| margin + index + index / box_length).collect();
    filled.iter().all(|index| spaced.contains(index)).then_some(spaced)
}

/// The commonest of some lengths. A tie goes to the side of a sudoku, and then to the nearest to 9.
pub fn commonest(lengths: &[usize]) -> usize {
    let rank = |&length: &usize| {
        let count = lengths.iter().filter(|&&other| other == length).count();
        (count, Size::of_side(length).is_some(), Reverse(length.abs_diff(9)))
    };
    lengths.iter().copied().max_by_key(rank).unwrap_or(0)
}

pub fn wrong_rows(line: u64, rows: usize, side: usize) -> Found {
    Found::broken(line, refusal!("read-row-count", rows = rows, expected = side))
}

/// `rows` are as many as the side.
pub fn read(rows: &[CellRow<'_>], size: Size, form: PuzzleForm) -> Found {
    let found = |form, grid| Found { line: rows[0].line, title: None, form, grid };
    let cells = match square(rows, size) {
        Ok(cells) => cells,
        Err(cause) => return found(form, Err(cause)),
    };
    match marks::digits(&cells, size) {
        Ok(grid) => found(form, Ok(grid)),
        Err(_) if let Some(givens) = marks::pencil_marks(&cells, size) => found(PuzzleForm::PencilMarks, Ok(givens)),
        Err(index) => {
            let line = rows[index / size.side()].line;
            found(form, Err(at_line(line, marks::unexpected(cells[index], index, size))))
        }
    }
}

/// The cells of the grid's own columns, row after row.
fn square<'a>(rows: &[CellRow<'a>], size: Size) -> Result<Vec<&'a str>, Refusal> {
    let side = size.side();
    // Where no empty field stands for a cell, a comma at the end of some rows adds none.
    let is_full_but_for_commas = |row: &CellRow<'_>| match row.cells.split_at_checked(side) {
        Some((cells, more)) => !cells.contains(&"") && more.iter().all(|field| field.is_empty()),
        None => false,
    };
    if rows.iter().all(|row| row.cells.len() == side) || rows.iter().all(is_full_but_for_commas) {
        let mut cells = Vec::with_capacity(size.cells());
        rows.iter().for_each(|row| cells.extend(&row.cells[..side]));
        return Ok(cells);
    }
    let widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    let usual = commonest(&widths);
    let are_even = widths.iter().all(|&width| width == usual);
    let stripe = |column: usize| Stripe::of(rows.iter().filter_map(|row| row.cells.get(column).copied()));
    match fit(&(0..usual).map(stripe).collect::<Vec<_>>(), side, size.box_cols()) {
        Ok(columns) if are_even => {
            Ok(rows.iter().flat_map(|row| columns.iter().map(|&column| row.cells[column])).collect())
        }
        Ok(_) => Err(uneven(rows, usual)),
        Err(Misfit::Ambiguous) if are_even => {
            Err(at_line(rows[0].line, refusal!("read-which-columns", columns = usual, side = side)))
        }
        Err(_) => Err(uneven(rows, side)),
    }
}

/// Names the first row that has not `expected` cells, or both if there are two.
fn uneven(rows: &[CellRow<'_>], expected: usize) -> Refusal {
    let odd: Vec<usize> = (0..rows.len()).filter(|&index| rows[index].cells.len() != expected).collect();
    let first = odd.first().copied().unwrap_or(0);
    let cells = rows[first].cells.len();
    let cause = match odd[..] {
        [_, second] => refusal!(
            "read-two-rows",
            row = first + 1,
            cells = cells,
            other = second + 1,
            others = rows[second].cells.len(),
            expected = expected
        ),
        _ => refusal!("read-row-length", row = first + 1, cells = cells, expected = expected),
    };
    at_line(rows[first].line, cause)
}
