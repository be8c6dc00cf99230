//! From rows of cells to a grid: margins and labels go, and what is left must be square.

use super::found::{Found, PuzzleForm, at};
use super::marks;
use crate::sudoku::Size;
use crate::words::{Refusal, refusal};

pub struct CellRow<'a> {
    pub line: u64,
    pub cells: Vec<&'a str>,
}

/// A row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stripe {
    Void,
    Solid,
    /// `1 2 3 …`, which could be givens.
    Counting,
    /// `0 1 2 …`, `A B C …` or `c1 c2 c3 …`.
    Labels,
}

impl Stripe {
    pub fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
        let counts_from = |first: usize| {
            let number = |cell: &str| cell.trim_start_matches(char::is_alphabetic).trim_end_matches('.').parse().ok();
            cells.iter().zip(first..).all(|(cell, expected)| number(cell) == Some(expected))
        };
        let spells = |letters: &str| letters.starts_with(&cells.concat().to_ascii_uppercase());
        match cells[..] {
            [] => Self::Void,
            [_] | [_, _] | [_, _, _] => Self::Solid,
            ["1", ..] if counts_from(1) => Self::Counting,
            _ if counts_from(0) || counts_from(1) || spells("ABCDEFGHIJKLMNOP") || spells("ABCDEFGHJ") => Self::Labels,
            _ => Self::Solid,
        }
    }
}

pub enum Misfit {
    Count,
    /// Empty stripes at both ends: the grid could lie in more than one place.
    Ambiguous,
}

/// Which of the stripes are the grid's. A box is `thick` stripes thick.
pub fn fit(stripes: &[Stripe], side: usize, thick: usize) -> Result<Vec<usize>, Misfit> {
    if stripes.len() <= side {
        return if stripes.len() == side { Ok((0..side).collect()) } else { Err(Misfit::Count) };
    }
    let filled: Vec<usize> = (0..stripes.len()).filter(|&stripe| stripes[stripe] != Stripe::Void).collect();
    let (Some(&first), Some(&last)) = (filled.first(), filled.last()) else { return Err(Misfit::Count) };
    if stripes[first] == Stripe::Labels || (stripes[first] == Stripe::Counting && filled.len() > side) {
        let repeated = stripes[last] == stripes[first] && last > first + side;
        let inner = &stripes[first + 1..if repeated { last } else { stripes.len() }];
        let inner: Vec<Stripe> =
            inner.iter().map(|&stripe| if stripe == Stripe::Void { stripe } else { Stripe::Solid }).collect();
        return Ok(fit(&inner, side, thick)?.into_iter().map(|stripe| stripe + first + 1).collect());
    }
    if stripes[first] == Stripe::Counting && stripes.len() > first + side && filled.len() <= side {
        return Err(Misfit::Ambiguous);
    }
    for margin in [0, 1] {
        let spaced: Vec<usize> = (0..side).map(|stripe| margin + stripe + stripe / thick).collect();
        if stripes.len() == side + side / thick - 1 + 2 * margin && filled.iter().all(|stripe| spaced.contains(stripe))
        {
            // A grid with two stripes of padding at its end fits here only if its own empty stripes fall just so.
            if filled.len() == side || last - first >= side {
                return Ok(spaced);
            }
        }
    }
    let earliest = (last + 1).saturating_sub(side);
    let latest = first.min(stripes.len() - side);
    match filled.len() {
        count if count == side => Ok(filled),
        _ if earliest == latest => Ok((earliest..earliest + side).collect()),
        count if count > side => Err(Misfit::Count),
        _ => Err(Misfit::Ambiguous),
    }
}

pub fn wrong_rows(line: u64, rows: usize, side: usize) -> Found {
    Found::broken(line, refusal!("read-row-count", rows = rows, expected = side))
}

/// `rows` are as many as the side.
pub fn read(rows: &[CellRow<'_>], size: Size, form: PuzzleForm) -> Found {
    let line = rows.first().map_or(1, |row| row.line);
    let (form, grid) = match square(rows, size) {
        Err(refusal) => (form, Err(refusal)),
        Ok(cells) => match marks::digits(&cells, size) {
            Ok(digits) => (form, Ok(digits)),
            Err(_) if let Some(givens) = marks::pencil_marks(&cells, size) => (PuzzleForm::PencilMarks, Ok(givens)),
            Err(cell) => (form, Err(at(rows[cell / size.side()].line, marks::unexpected(cells[cell], cell, size)))),
        },
    };
    Found { line, title: None, form, grid }
}

fn square<'a>(rows: &[CellRow<'a>], size: Size) -> Result<Vec<&'a str>, Refusal> {
    let side = size.side();
    let widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    // Where no field stands for an empty cell, a comma at the end of some rows adds none.
    let is_filled = |row: &CellRow<'_>| row.cells.iter().enumerate().all(|(at, cell)| cell.is_empty() == (at >= side));
    if widths.iter().all(|&width| width == side) || rows.iter().all(|row| row.cells.len() >= side && is_filled(row)) {
        return Ok(rows.iter().flat_map(|row| &row.cells[..side]).copied().collect());
    }
    let (usual, _) = super::split::commonest(&widths);
    let stripe = |column: usize| Stripe::of(rows.iter().filter_map(|row| row.cells.get(column).copied()));
    let columns = fit(&(0..usual).map(stripe).collect::<Vec<Stripe>>(), side, size.box_cols());
    let expected = match columns {
        Ok(columns) if widths.iter().all(|&width| width == usual) => {
            return Ok(rows.iter().flat_map(|row| columns.iter().map(|&column| row.cells[column])).collect());
        }
        Err(Misfit::Ambiguous) if widths.iter().all(|&width| width == usual) => {
            return Err(at(rows[0].line, refusal!("read-which-columns", columns = usual, side = side)));
        }
        Ok(_) => usual,
        Err(_) => side,
    };
    let odd: Vec<usize> = (0..rows.len()).filter(|&row| widths[row] != expected).collect();
    let first = odd.first().copied().unwrap_or_default();
    let row = first + 1;
    let cells = widths[first];
    let cause = match odd[..] {
        [_, next] => {
            let other = next + 1;
            let others = widths[next];
            refusal!("read-two-rows", row = row, cells = cells, other = other, others = others, expected = expected)
        }
        _ => refusal!("read-row-length", row = row, cells = cells, expected = expected),
    };
    Err(at(rows[first].line, cause))
}
