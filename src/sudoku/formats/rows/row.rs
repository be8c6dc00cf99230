//! A line that may be a row of a grid.

#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub text: &'a str,
    pub line: u64,
    /// A blank line or a comment stands before it.
    pub after_gap: bool,
    /// It has only delimiters or dashes, so it is a row with no givens, or no row at all.
    pub is_empty: bool,
    /// A separator line follows it, as one does the header of a Markdown table.
    pub underlined: bool,
}

/// Removes the lines of dashes that only separate rows. Where dashes stand for empty cells, such a line is an empty
/// row, and stays.
pub fn drop_separators(rows: &mut Vec<Row<'_>>) {
    for dash in ['-', '*', '_'] {
        let is_separator = |row: &Row| row.is_empty && row.text.contains(dash);
        if !rows.iter().any(is_separator) || rows.iter().any(|row| !row.is_empty && row.text.contains(dash)) {
            continue;
        }
        // A gap before a separator is a gap before the next row.
        let mut gap_before_separator = false;
        rows.retain_mut(|row| {
            row.after_gap |= gap_before_separator;
            gap_before_separator = is_separator(row) && row.after_gap;
            !is_separator(row)
        });
    }
}

pub fn count_filled(rows: &[Row<'_>]) -> usize {
    rows.iter().filter(|row| !row.is_empty).count()
}
