//! What the argument PUZZLE stands for: a file, standard input, a built-in puzzle, or the puzzle itself.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, Cursor, IsTerminal};
use std::path::Path;

use crate::cli::outcome::report;
use crate::files;
use crate::sudoku::Grid;
use crate::sudoku::formats::{self, Entry, Format, PassedOver, Stream};
use crate::sudoku::library;
use crate::words::{Refusal, excerpt, nearest, refusal, t};

/// No file's name is as long.
const LONGEST_PATH: usize = 1024;

/// A file comes before a built-in puzzle of the same name.
pub fn open(argument: &OsStr) -> Result<Stream, Refusal> {
    if argument == "-" {
        if io::stdin().is_terminal() {
            report(t!("source-typing"));
        }
        return Stream::open(Box::new(io::stdin()), true);
    }
    let path = Path::new(argument);
    let text = argument.to_string_lossy();
    let not_opened = match File::open(path) {
        _ if path.is_dir() => io::ErrorKind::IsADirectory.into(),
        Ok(file) => return Stream::open(Box::new(file), !path.is_file()).map_err(|cause| files::in_file(path, cause)),
        Err(error) => error,
    };
    if let Some(built_in) = library::find(&text) {
        return stream_of(&format!("{built_in}\n"));
    }
    let is_behind_closed_folder = not_opened.kind() == io::ErrorKind::PermissionDenied && looks_like_path(&text);
    if path.exists() || is_behind_closed_folder {
        return Err(files::in_file(path, files::unreadable(not_opened)));
    }
    stream_of(&text).map_err(|cause| likeliest_mistake(&text, cause))
}

/// Every puzzle, for the editor's list.
pub fn all_puzzles(argument: &OsStr) -> Result<Vec<Entry>, Refusal> {
    let stream = open(argument)?;
    let passed_over = stream.passed_over();
    let entries = stream.into_list()?;
    report_passed_over(&passed_over);
    Ok(entries)
}

/// The puzzle of a command that takes exactly one.
pub fn only_puzzle(argument: &OsStr) -> Result<Grid, Refusal> {
    let mut stream = open(argument)?;
    let mut entries = Vec::new();
    while let Some(batch) = stream.next_batch()? {
        entries.extend(batch.entries().take(2));
        if entries.len() > 1 {
            return Err(refusal!("source-several"));
        }
    }
    let grid = entries.pop().ok_or_else(formats::no_puzzle)?.grid?;
    grid.check()?;
    report_passed_over(&stream.passed_over());
    Ok(grid)
}

/// Tells the user what the reader passed over. Call it when the input has been read to its end.
pub fn report_passed_over(passed_over: &PassedOver) {
    passed_over.notes().into_iter().for_each(report);
}

/// Whether something was sent to standard input. It waits for the first of it, or for its end.
pub fn is_piped() -> bool {
    !io::stdin().is_terminal() && io::stdin().lock().fill_buf().is_ok_and(|start| !start.is_empty())
}

/// Whether a word that names no problem was meant as a PUZZLE.
pub fn could_be_puzzle(word: &str) -> bool {
    let is_named = word == "-" || Format::of_path(word.as_ref()).is_some() || library::find(word).is_some();
    let is_file = Path::new(word).metadata().is_ok_and(|about| !about.is_dir());
    is_named || is_file || formats::read_text(word).is_ok()
}

/// Whether opening it again would give something else, as with a pipe.
pub fn is_read_once(argument: &OsStr) -> bool {
    argument == "-" || Path::new(argument).metadata().is_ok_and(|about| !about.is_file() && !about.is_dir())
}

/// Counts the puzzles, broken ones too, until the end or until told to stop.
pub fn length_of(mut stream: Stream, stop: &dyn Fn() -> bool) -> Result<u64, Refusal> {
    let mut length = 0;
    while !stop()
        && let Some(batch) = stream.next_batch()?
    {
        length += batch.entries().count() as u64;
    }
    Ok(length)
}

fn stream_of(text: &str) -> Result<Stream, Refusal> {
    Stream::open(Box::new(Cursor::new(text.to_owned())), false)
}

/// A name with an extension, or a word after a slash. Puzzles hold dots and slashes too, but no words.
fn looks_like_path(text: &str) -> bool {
    let could_be_cell = |letter| matches!(letter, 'x' | 'X' | 'A'..='G');
    let is_word = |run: &str| run.len() > 1 && run.chars().all(char::is_alphabetic) && !run.chars().all(could_be_cell);
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| is_word(end));
    let has_folder = text.contains(['/', '\\']) && text.split(|mark: char| !mark.is_alphabetic()).any(is_word);
    let is_paste_or_link = text.contains(['\n', '[', '=']) || text.contains("://");
    (has_extension || has_folder) && !is_paste_or_link && text.len() < LONGEST_PATH
}

/// Says what is wrong with the thing that the user most likely meant: a file, a puzzle or a built-in one's name.
fn likeliest_mistake(text: &str, as_puzzle: Refusal) -> Refusal {
    if looks_like_path(text) {
        return files::in_file(Path::new(text), refusal!("read-no-file"));
    }
    if as_puzzle != formats::no_puzzle() || text.contains('\n') {
        return as_puzzle;
    }
    let typed = excerpt(text);
    let names = library::names();
    match nearest(&typed.to_lowercase(), names.iter().map(|name| (&name[..], &name[..]))) {
        Some(name) => refusal!("source-misspelt", text = &typed, name = name),
        None => refusal!("source-unknown", text = &typed),
    }
}
