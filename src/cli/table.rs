//! Columns of text that line up, wide characters included.

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// A line for each row. Columns past `aligns` go to the left.
pub fn lines(rows: &[Vec<String>], aligns: &[Align]) -> Vec<String> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut widths = vec![0; columns];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.width().max(*width);
        }
    }
    rows.iter().map(|row| line(row, &widths, aligns)).collect()
}

fn line(row: &[String], widths: &[usize], aligns: &[Align]) -> String {
    let mut cells = Vec::new();
    for (column, cell) in row.iter().enumerate() {
        let padding = " ".repeat(widths[column] - cell.width());
        cells.push(match aligns.get(column) {
            Some(Align::Right) => format!("{padding}{cell}"),
            Some(Align::Left) | None => format!("{cell}{padding}"),
        });
    }
    cells.join("  ").trim_end().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_character_takes_two_columns() {
        let rows = [vec!["回溯".into(), "1".into()], vec!["a".into(), "100".into(), "!".into()]];
        assert_eq!(lines(&rows, &[Align::Left, Align::Right]), ["回溯    1", "a     100  !"]);
    }
}
