//! A maze, typed on one line or saved in a file.

use std::path::Path;

use crate::files;
use crate::words::{Refusal, ascii_form, excerpt, refusal};

const MOST_OPEN_CELLS: usize = 1000;
/// Walls included.
const MOST_MAZE_CELLS: usize = 100_000;
pub const MOST_MAZE_BYTES: usize = 1 << 20;

/// The rows, each of `S`, `E`, `#` and `.`. A file comes before a maze that is spelled like its name.
pub fn read(argument: &str) -> Result<Vec<String>, Refusal> {
    let path = Path::new(argument);
    if !path.is_file() && !looks_like_a_path(argument) {
        return checked(rows(argument));
    }
    let text =
        files::read_text(path, MOST_MAZE_BYTES).and_then(|text| text.ok_or_else(|| refusal!("maze-file-too-large")));
    text.and_then(|text| checked(rows(&text))).map_err(|cause| files::in_file(path, cause))
}

/// A maze has dots too, but no words.
fn looks_like_a_path(text: &str) -> bool {
    const MOST_PATH_BYTES: usize = 1024;
    !text.contains(['\n', '#', ',']) && text.len() < MOST_PATH_BYTES && has_word(text)
}

fn has_word(text: &str) -> bool {
    text.split(|character: char| !character.is_alphabetic())
        .any(|run| run.chars().count() > 2 && !run.contains(['S', 'E']))
}

/// The text without Markdown's fence, and without the lines above the maze that have words but no wall.
fn without_title(text: &str) -> &str {
    let is_title =
        |line: &&str| !line.contains('#') && !line.contains("..") && (has_word(line) || line.starts_with("```"));
    let is_above = |line: &&str| line.ends_with('\n') && (line.trim().is_empty() || is_title(line));
    let start: usize = text.split_inclusive('\n').take_while(is_above).map(str::len).sum();
    text[start..].trim_end().strip_suffix("```").unwrap_or(&text[start..])
}

/// Rows stand on lines of their own, between commas, or in a list as in code.
fn rows(text: &str) -> Vec<String> {
    let tidy = |character: char| match ascii_form(character) {
        '\u{feff}' | '\u{200b}' | '\u{1a}' => None,
        '。' | '·' => Some('.'),
        '\'' => Some('"'),
        '\r' | '\n' => Some('\n'),
        '\t' | ';' => Some(','),
        other => Some(if other.is_whitespace() { ' ' } else { other.to_ascii_uppercase() }),
    };
    let text: String = without_title(text).chars().filter_map(tidy).collect();
    let is_filler = |character: char| " \n,[]\"".contains(character);
    let words: Vec<_> = text.split_whitespace().collect();
    let mut rows: Vec<&str> = match text.trim_matches(is_filler) {
        _ if text.matches('[').count() > 1 => text.split(']').collect(),
        inside if inside.contains('\n') => text.split('\n').collect(),
        inside if inside.contains(',') => text.split(',').collect(),
        _ if words.iter().all(|word| word.len() > 1 && word.len() == words[0].len()) => words,
        inside => vec![inside],
    };
    rows.retain(|row| !row.chars().all(is_filler));
    if text.contains('.') {
        return rows.iter().map(|row| row.replace(is_filler, "")).collect();
    }
    let row = |row: &&str| {
        if row.contains('"') { row.split('"').skip(1).step_by(2).collect() } else { row.replace(", ", "") }
    };
    with_spaces_as_open(&rows.iter().map(row).collect::<Vec<String>>().join("\n").replace([',', '[', ']'], ""))
}

/// A maze that has no dots is drawn with walls and spaces, perhaps with one more space between any two cells.
fn with_spaces_as_open(text: &str) -> Vec<String> {
    let text = textwrap::dedent(text);
    let rows: Vec<_> = text.lines().map(str::trim_end).collect();
    let is_spaced = rows.iter().all(|row| row.chars().skip(1).step_by(2).all(|between| between == ' '));
    let cells = |row: &&str| row.chars().step_by(1 + usize::from(is_spaced)).collect::<String>().replace(' ', ".");
    let rows: Vec<_> = rows.iter().map(cells).collect();
    // Editors drop the spaces at the end of a line.
    let width = rows.iter().map(String::len).max().unwrap_or(0);
    if !text.contains(' ') || width * rows.len() > MOST_MAZE_CELLS {
        return rows;
    }
    rows.iter().map(|row| row.clone() + &".".repeat(width - row.len())).collect()
}

fn checked(rows: Vec<String>) -> Result<Vec<String>, Refusal> {
    for (row, cells) in rows.iter().enumerate() {
        if let Some((col, stray)) = cells.chars().enumerate().find(|(_, cell)| !"SE#.".contains(*cell)) {
            return Err(refusal!("maze-stray", row = row, col = col, text = excerpt(&stray.to_string())));
        }
        if cells.len() != rows[0].len() {
            return Err(refusal!("input-ragged", row = row, length = cells.len(), first = rows[0].len()));
        }
    }
    let cells = rows.concat();
    for letter in ['S', 'E'] {
        let count = cells.matches(letter).count();
        if count != 1 {
            return Err(refusal!("maze-needs-one", mark = letter, count = count));
        }
    }
    match cells.len() - cells.matches('#').count() {
        open if open > MOST_OPEN_CELLS => Err(refusal!("maze-too-many-open", count = open, most = MOST_OPEN_CELLS)),
        _ if cells.len() > MOST_MAZE_CELLS => {
            Err(refusal!("maze-too-many-cells", count = cells.len(), most = MOST_MAZE_CELLS))
        }
        _ => Ok(rows),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_maze_reads_the_same_however_it_is_written() {
        for text in [
            "S.#,...,#.E",
            "S.# ... #.E",
            "s.#, ..., #.e",
            "Ｓ。＃，。。。，＃。Ｅ",
            "\u{feff}S.#\r\n...\r\n#.E\r\n\r\n",
            "  S . #\n  . . .\n  # . E \n",
            "S\t.\t#\r.\t.\t.\r#\t.\tE",
            "S,.,#\n.,.,.\n#,.,E",
            "A small maze, no. 3,,\n\nS,.,#\n.,.,.\n#,.,E",
            "```text\nS.#\n...\n#.E\n```\n",
            r##"["S.#", "...", "#.E"]"##,
            "[\n  'S.#',\n  '...',\n  '#.E',\n]",
            r##"[["S",".","#"],[".",".","."],["#",".","E"]]"##,
        ] {
            assert_eq!(read(text).unwrap(), ["S.#", "...", "#.E"], "{text:?}");
        }
        for text in ["##S#\n#\n#E #", "  ##S#  \n  #   \n  #E #", "# # S #\n#\n# E   #", "['##S#', '#   ', '#E #']"] {
            assert_eq!(read(text).unwrap(), ["##S#", "#...", "#E.#"], "{text:?}");
        }
    }

    #[test]
    fn a_refusal_names_the_cause_and_the_place() {
        let wide = format!("S{}E", ".".repeat(999));
        for (text, cause) in [
            ("S.#,.X.,#.E", "row 1, column 1"),
            ("S.#,..,#.E", "row 1 has length 2"),
            ("S..,...", "one E, and has 0"),
            ("S.S,..E", "one S, and has 2"),
            ("", "one S, and has 0"),
            (&wide, "1,001 open cells, and the limit is 1,000"),
            ("no-such-maze.txt", "no-such-maze.txt"),
        ] {
            let refusal = read(text).unwrap_err().0;
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
