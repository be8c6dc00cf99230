//! Boards, with or without borders and numbered rows.

use serde_json::{Value as Json, json};

const BARS: [char; 5] = ['|', '│', '║', '┃', '!'];
const PUNCTUATION: [char; 9] = [',', '[', ']', '(', ')', '{', '}', '\'', '"'];

type Row = Vec<String>;

/// Each as rows of strings.
pub fn grids(lines: &[String], height: usize, width: usize) -> Vec<Json> {
    let mut blocks: Vec<Vec<Row>> = vec![Vec::new()];
    for line in lines {
        // A heading may share its line with the first row.
        let mut rest = line.as_str();
        if let Some((heading, row)) = line.rsplit_once([':', '：', '='])
            && heading.chars().any(char::is_alphabetic)
        {
            blocks.push(Vec::new());
            rest = row;
        }
        // A list of lists may be printed on one line.
        for part in parts_of(rest, width) {
            match (rows_in(part, height, width), blocks.last_mut()) {
                _ if is_border(part) => {}
                (Some(rows), Some(block)) => block.extend(rows),
                _ => blocks.push(Vec::new()),
            }
        }
    }
    let mut grids = Vec::new();
    for block in &blocks {
        // What is left over stands above the first, as the numbers of the columns do.
        grids.extend(block[block.len() % height..].chunks(height).map(|rows| json!(rows)));
    }
    grids
}

/// A row may also be drawn as `[ ][Q][ ]`.
fn parts_of(line: &str, width: usize) -> Vec<&str> {
    let has_boxed_cells = line.matches(']').count() == width && !line.contains(',');
    if has_boxed_cells { vec![line] } else { line.split(']').collect() }
}

/// A row of empty squares may be dashes too, but has spaces between them.
fn is_border(line: &str) -> bool {
    let drawn = line.trim().trim_matches(PUNCTUATION).trim();
    let is_line = |sign: char| "-+=_*~#|".contains(sign) || ('─'..='╿').contains(&sign);
    let is_long_line = drawn.contains("--") || drawn.contains("==") || drawn.contains("──");
    let is_one_sign = drawn.chars().all(|sign| is_line(sign) && drawn.starts_with(sign));
    is_one_sign || (is_long_line && drawn.chars().all(|sign| is_line(sign) || sign == ' '))
}

/// One row, or several, or a whole grid.
fn rows_in(line: &str, height: usize, width: usize) -> Option<Vec<Row>> {
    let is_gap = |sign: char| sign.is_whitespace() || BARS.contains(&sign) || PUNCTUATION.contains(&sign);
    let words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    let last_cells = words.iter().rev().take_while(|word| is_cell(word)).count();
    let mut by_words: Row = words[words.len() - last_cells..].iter().map(|&word| word.into()).collect();
    let is_numbered = by_words.len() == width + 1 && by_words[0].parse::<usize>().is_ok();
    if is_numbered {
        by_words.remove(0);
    }
    let between_bars = line.trim().split(|sign| BARS.contains(&sign) || sign == ']').map(cell_in_box);
    let mut by_bars: Row = between_bars.collect();
    by_bars.pop();
    if line.trim().starts_with(BARS) && !by_bars.is_empty() {
        by_bars.remove(0);
    }
    let by_signs: Row = words.concat().chars().map(String::from).collect();
    let are_rows = words.iter().all(|word| word.chars().count() == width);

    let fits = |cells: &Row| cells.len() == width || cells.len() == width * height;
    let cells = if fits(&by_words) {
        by_words
    } else if by_bars.len() == width && by_bars.iter().all(|cell| is_cell(cell)) {
        by_bars
    } else if (fits(&by_signs) || are_rows) && !is_prose(line) {
        by_signs
    } else {
        return None;
    };
    Some(cells.chunks(width).map(<[String]>::to_vec).collect())
}

fn cell_in_box(text: &str) -> String {
    let cell = text.trim_matches([' ', '[']);
    if cell.is_empty() { ".".into() } else { cell.into() }
}

fn is_cell(word: &str) -> bool {
    const LONGEST_NUMBER: usize = 3;
    let is_number = word.len() <= LONGEST_NUMBER && word.parse::<i64>().is_ok();
    word.chars().count() == 1 || is_number || ["true", "false"].contains(&word.to_lowercase().as_str())
}

/// A board has at most two letters, such as `Q` and `x`.
fn is_prose(line: &str) -> bool {
    let mut letters: Vec<char> = line.chars().filter(|sign| sign.is_alphabetic()).collect();
    letters.sort_unstable();
    letters.dedup();
    letters.len() > 2
}
