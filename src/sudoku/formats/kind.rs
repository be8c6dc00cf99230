//! Telling a row of a grid from a title, a comment or a rule, by the line alone.

use super::line::split_comment;
use super::marks::{CellMark, is_bar, is_frame, is_plain, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind<'a> {
    Blank,
    Comment,
    /// `[Puzzle]`, without its brackets.
    Section(&'a str),
    /// A horizontal line of a frame.
    Rule,
    /// Nothing but this mark, which is a rule in some grids and an empty cell in others.
    Dashes(char),
    /// Delimiters or bars with nothing between them: an empty row, or padding.
    Void,
    /// The row, less its comment.
    Row(&'a str),
    Title,
}

pub fn is_comment(line: &str) -> bool {
    // After a tab, `#N/A` is a field of a spreadsheet.
    let line = if line.contains("\t# ") || !line.contains("\t#") { line.trim_start() } else { line };
    // `#12 4..7…` is a numbered puzzle.
    let numbered = |rest: &str| rest.split_once(' ').is_some_and(|(word, _)| word.parse::<u32>().is_ok());
    line.strip_prefix('#').is_some_and(|rest| !numbered(rest)) || line.starts_with('%') || line.starts_with("//")
}

pub fn of(line: &str) -> LineKind<'_> {
    if is_comment(line) || line.trim_start_matches(' ').starts_with('#') {
        return LineKind::Comment;
    }
    let row = without_row_word(split_comment(line).0);
    // A string of several lines may start with its first row.
    let row = [r#"= """"#, "= '''", "= `"].into_iter().find_map(|quote| Some(row.split_once(quote)?.1)).unwrap_or(row);
    let delimiters = row.bytes().filter(|mark| matches!(mark, b',' | b';' | b'\t')).count();
    let bars = row.chars().filter(|&mark| is_bar(mark)).count();
    if let Some(name) = row.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'))
        && name.len() > 3
        && name.bytes().all(|letter| letter.is_ascii_alphabetic() && letter != b'x' && letter != b'X')
    {
        return LineKind::Section(name);
    }
    if row.chars().all(is_frame) {
        return if delimiters >= 3 || bars >= 2 { LineKind::Void } else { LineKind::Blank };
    }
    if !row.chars().any(char::is_alphanumeric) {
        let mut marks = row.chars().filter(|&mark| !is_frame(mark));
        let first = marks.next().filter(|&first| marks.all(|mark| mark == first));
        match first {
            Some('.' | '?') => {}
            Some(dash @ ('-' | '*' | '_')) => return LineKind::Dashes(dash),
            // Dots with one stray sign among them are a broken row.
            _ if row.matches('.').count() * 2 > words(row).map(str::len).sum() && !row.contains('+') => {}
            _ => return LineKind::Rule,
        }
    }
    let has_cells = is_row(row, delimiters, bars) || (delimiters >= 3 && has_one_bad_field(row));
    if has_cells { LineKind::Row(row) } else { LineKind::Title }
}

/// `r1` and `Row 1` become the label `1`.
fn without_row_word(row: &str) -> &str {
    let mut rests = ["row ", "row", "r"].into_iter().filter_map(|word| {
        let (start, rest) = row.trim_start_matches(' ').split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then_some(rest)
    });
    rests.find(|rest| rest.starts_with(|mark: char| mark.is_ascii_digit())).unwrap_or(row)
}

/// A stray character or two leave it a row, so that the refusal can point at them.
fn is_row(row: &str, delimiters: usize, bars: usize) -> bool {
    let mut plain = 0;
    let mut letters = 0;
    let mut strange = 0;
    for word in words(row) {
        let entered = matches!(word.as_bytes(), [b'u', b'1'..=b'9']);
        if entered || (word.len() > 1 && word.contains(char::is_alphabetic) && CellMark::of(word) != CellMark::Other) {
            plain += 1;
            continue;
        }
        if is_prose(word) {
            return false;
        }
        for mark in word.chars() {
            match mark {
                _ if is_plain(mark) => plain += 1,
                'A'..='P' | 'a'..='p' => letters += 1,
                _ => strange += 1,
            }
        }
    }
    let cells = (plain + letters + strange).max(delimiters + 1).max(bars.saturating_sub(1));
    // Typed for zero, or misread by a scanner.
    let rings = row.matches(['O', 'o']).count().min(letters);
    match cells {
        _ if row.contains('=') => false,
        // Between the walls of a large grid, spaces may stand for most of the cells.
        _ if bars >= 2 && strange == 0 && words(row).all(|word| word.len() == 1) => true,
        12.. => strange * 4 <= cells,
        8.. => letters - rings + strange <= 2,
        // Simple Sudoku lists the player's moves as `I0105`.
        4.. if row.starts_with(['I', 'E']) && row[1..].bytes().all(|digit| digit.is_ascii_digit()) => false,
        4.. => letters + strange <= 1,
        _ => bars > 0 && letters + strange == 0,
    }
}

/// A spreadsheet's row with `#N/A` or the like among its digits. A title starts in the first field.
fn has_one_bad_field(row: &str) -> bool {
    let marks = || row.split([',', ';', '\t']).map(|field| CellMark::of(field.trim_matches([' ', '"'])));
    let digits = marks().filter(|mark| matches!(mark, CellMark::Number(_))).count();
    marks().filter(|&mark| mark == CellMark::Other).count() == 1
        && digits > usize::from(marks().next() == Some(CellMark::Other))
}

/// Three letters in a row that are not all digits of one alphabet, or two in another script.
fn is_prose(word: &str) -> bool {
    word.split(|mark: char| !mark.is_alphabetic()).any(|run| {
        let capitals = run.chars().all(|letter| matches!(letter, 'A'..='P' | 'X'));
        let small = run
            .chars()
            .all(|letter| matches!(letter, 'a'..='g' | 'x' | 'o') || (word.len() >= 12 && matches!(letter, 'a'..='p')));
        run.len() > 3 - usize::from(run.is_ascii()) && !capitals && !small
    })
}

/// `2021-03-14`, `14.3.2021`, and whatever follows a space after them.
pub fn is_date(row: &str) -> bool {
    let parts: Vec<&str> = words(row).next().unwrap_or_default().splitn(4, ['-', '.', '/']).collect();
    let within = |part: &str, range: std::ops::RangeInclusive<u32>| part.parse().is_ok_and(|it| range.contains(&it));
    let date = |year: &str, day: &str| within(year, 1900..=2099) && within(day, 1..=31);
    matches!(parts[..], [first, second, third] if within(second, 1..=31) && (date(first, third) || date(third, first)))
}
