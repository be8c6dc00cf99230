//! A drawing with bars between its boxes and spaces for its empty cells. A digit's column says which cell it is in,
//! so all of it must line up.

use super::boxes;
use super::row::Row;
use crate::sudoku::Size;
use crate::sudoku::formats::found::{Found, PuzzleForm};
use crate::sudoku::formats::marks::{characters, is_bar, is_blank};
use crate::sudoku::formats::table::{self, CellRow};
use crate::sudoku::formats::text::offset_in;

/// `None` unless the rows are exactly one such drawing.
pub fn read(rows: &[Row<'_>]) -> Option<Found> {
    let size = Size::of_side(rows.len())?;
    let marks_empty_cell = |mark: char| is_blank(mark) || (mark == '0' && size.side() <= 9);
    if rows.iter().any(|row| !row.text.contains(is_bar) || row.text.contains(marks_empty_cell)) {
        return None;
    }
    if let Some(cells) = cells(rows, size.box_cols()) {
        return Some(table::read(&cells, size, PuzzleForm::Rows));
    }
    // Its boxes may be ours turned on their side.
    cells(rows, size.box_rows())?;
    Some(Found::broken(rows[0].line, boxes::unsupported(size.box_rows(), size)))
}

/// Cuts drawn rows into cells, where boxes are `box_cols` cells wide. `None` if they do not line up, or if no cell is
/// empty.
fn cells<'a>(rows: &[Row<'a>], box_cols: usize) -> Option<Vec<CellRow<'a>>> {
    let boxes_across = rows.len() / box_cols;
    let drawn: Vec<Vec<&str>> = rows.iter().map(|row| boxes_of(row.text, boxes_across)).collect::<Option<_>>()?;
    let has_outer_bars = rows[0].text.matches(is_bar).count() >= boxes_across;
    let mut cell_rows: Vec<_> = rows.iter().map(|row| CellRow { line: row.line, cells: Vec::new() }).collect();
    for index in 0..boxes_across {
        let texts: Vec<&str> = drawn.iter().map(|boxes| boxes[index]).collect();
        let mut width = texts.iter().map(|text| text.len()).max()?;
        if index + 1 == boxes_across && !has_outer_bars {
            // An editor may have cut the spaces from the end of each row.
            width = width.max(drawn[0][0].len());
        } else if texts.iter().any(|text| text.len() != width) {
            return None;
        }
        let longest_digit = if rows.len() > 9 { 2 } else { 1 };
        for (row, cells) in cell_rows.iter_mut().zip(stack_of_boxes(&texts, width, box_cols, longest_digit)?) {
            row.cells.extend(cells);
        }
    }
    cell_rows.iter().any(|row| row.cells.contains(&"")).then_some(cell_rows)
}

/// The text between a row's bars.
fn boxes_of(row: &str, boxes_across: usize) -> Option<Vec<&str>> {
    let mut boxes: Vec<&str> = row.split(is_bar).collect();
    if let [before, inner @ .., after] = &boxes[..]
        && inner.len() == boxes_across
        && before.trim().is_empty()
        && after.trim().is_empty()
    {
        boxes = inner.to_vec();
    }
    (boxes.len() == boxes_across && boxes.iter().all(|text| text.is_ascii())).then_some(boxes)
}

/// The cells of each row within one stack of boxes, whose `texts` are `width` characters wide.
fn stack_of_boxes<'a>(
    texts: &[&'a str],
    width: usize,
    box_cols: usize,
    longest_digit: usize,
) -> Option<Vec<Vec<&'a str>>> {
    let is_packed = width == box_cols;
    let is_spaced = width >= 2 * box_cols - 1;
    if !is_packed && !is_spaced {
        return None;
    }
    // For each cell of a row, the column in which its digits end.
    let mut columns = vec![None; box_cols];
    let mut rows = Vec::new();
    for text in texts {
        let pieces: Vec<&str> = if is_packed { characters(text).collect() } else { text.split(' ').collect() };
        let mut cells = vec![""; box_cols];
        for given in pieces.into_iter().filter(|piece| !piece.trim().is_empty()) {
            let column = offset_in(text, given) + given.len() - 1;
            let cell = column * box_cols / width;
            if given.len() > longest_digit || *columns[cell].get_or_insert(column) != column {
                return None;
            }
            cells[cell] = given;
        }
        rows.push(cells);
    }
    Some(rows)
}
