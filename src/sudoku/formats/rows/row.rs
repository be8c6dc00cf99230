//! A line that may be a row of a grid.

#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub text: &'a str,
    pub line: u64,
    /// A blank line or a comment stands before it.
    pub after_gap: bool,
    /// It has only delimiters or dashes, so it is a row with no givens, or no row at all.
    pub is_empty: bool,
    /// A rule follows it, as one does the header of a Markdown table.
    pub underlined: bool,
}

/// A line of dashes can be an empty row only where dashes stand for empty cells. Anywhere else it is a rule.
pub fn drop_rules(run: &mut Vec<Row<'_>>) {
    for dash in ['-', '*', '_'] {
        let is_rule = |row: &Row| row.is_empty && row.text.contains(dash);
        if !run.iter().any(is_rule) || run.iter().any(|row| !row.is_empty && row.text.contains(dash)) {
            continue;
        }
        // A gap before a rule is a gap before the next row.
        let mut gap_before_rule = false;
        run.retain_mut(|row| {
            row.after_gap |= gap_before_rule;
            gap_before_rule = is_rule(row) && row.after_gap;
            !is_rule(row)
        });
    }
}

pub fn count_filled(rows: &[Row<'_>]) -> usize {
    rows.iter().filter(|row| !row.is_empty).count()
}
