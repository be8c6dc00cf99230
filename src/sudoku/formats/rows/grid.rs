//! One grid from its rows, which may include a header and empty margins.

use super::boxes;
use super::cutting::{CutRows, Cutting};
use super::row::Row;
use crate::sudoku::Size;
use crate::sudoku::formats::found::{Found, PuzzleForm};
use crate::sudoku::formats::marks::words;
use crate::sudoku::formats::table::{self, CellRow, Misfit, Stripe};
use crate::words::refusal;

/// `width` is how many cells `cutting` finds in most of the rows.
pub fn read(rows: &[Row<'_>], cutting: Cutting, width: usize, size: Size) -> Found {
    let side = size.side();
    let line = rows[0].line;
    let cut = CutRows::new(cutting, rows.iter().map(|row| row.text));
    let stripes = if rows.len() == side { vec![Stripe::Cells; side] } else { stripes(rows, &cut, width, side) };
    let kept = match table::fit(&stripes, side, size.box_rows()) {
        Ok(kept) => kept,
        Err(Misfit::Count) => return table::wrong_rows(line, rows.len(), side),
        Err(Misfit::Ambiguous) => return ambiguous(rows, side),
    };
    let own_rows: Vec<Row<'_>> = kept.iter().map(|&index| rows[index]).collect();
    if let Err(other_boxes) = boxes::check(&own_rows, cutting, size) {
        return Found::broken(line, other_boxes);
    }
    let cells: Vec<_> = kept.iter().map(|&index| CellRow { line: rows[index].line, cells: cut.cells(index) }).collect();
    table::read(&cells, size, PuzzleForm::Rows)
}

pub fn ambiguous(rows: &[Row<'_>], side: usize) -> Found {
    Found::broken(rows[0].line, refusal!("read-which-rows", rows = rows.len(), side = side))
}

/// What each row holds.
fn stripes(rows: &[Row<'_>], cut: &CutRows, width: usize, side: usize) -> Vec<Stripe> {
    let mut stripes = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let stripe = if row.is_empty { Stripe::Empty } else { Stripe::of(cut.cells(index).into_iter()) };
        // Labels stand over the grid, and a rule or a corner sets them apart from givens.
        let is_set_apart = index == 0 && (row.underlined || width == side + 1);
        let labels_every_column = words(row.text).map(str::len).sum::<usize>() >= side;
        stripes.push(match stripe {
            Stripe::Counting if is_set_apart => Stripe::Labels,
            Stripe::Counting | Stripe::Labels if !labels_every_column => Stripe::Cells,
            _ => stripe,
        });
    }
    let has_empty_markdown_header =
        rows.len() == side + 1 && rows[0].is_empty && rows[0].underlined && !rows[1].underlined;
    if has_empty_markdown_header {
        stripes[0] = Stripe::Labels;
    }
    stripes
}
