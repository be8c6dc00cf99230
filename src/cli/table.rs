//! Columns of text that line up, wide characters included.

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// A line for each row. Columns past `aligns` go to the left.
pub fn lines(rows: &[Vec<String>], aligns: &[Align]) -> Vec<String> {
    let width = |column| rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| cell.width()).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let cell = |(column, text): (usize, &String)| {
        let padding = " ".repeat(widths[column] - text.width());
        match aligns.get(column) {
            Some(Align::Right) => padding + text,
            _ => format!("{text}{padding}"),
        }
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ").trim_end().into()).collect()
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
