//! What the argument PUZZLE stands for: a file, standard input, a built-in puzzle, or the puzzle itself.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, Cursor, IsTerminal};
use std::path::Path;

use crate::cli::outcome::report;
use crate::files;
use crate::sudoku::Grid;
use crate::sudoku::formats::{self, Entry, Format, Stream};
use crate::sudoku::library;
use crate::words::{Refusal, excerpt, nearest, refusal, t};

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
    let built_in = || library::find(&text).map(|grid| of_text(&format!("{grid}\n")));
    if path.is_dir() {
        return built_in().unwrap_or_else(|| Err(files::in_file(path, refusal!("read-folder"))));
    }
    let error = match File::open(path) {
        Ok(file) => return Stream::open(Box::new(file), !path.is_file()).map_err(|cause| files::in_file(path, cause)),
        Err(error) => error,
    };
    if let Some(stream) = built_in() {
        return stream;
    }
    if path.exists() || error.kind() == io::ErrorKind::PermissionDenied && is_path(&text) {
        return Err(files::in_file(path, refusal!("read-failed", cause = error.to_string())));
    }
    of_text(&text).map_err(|cause| near_miss(&text, cause))
}

/// The puzzle of a command that takes exactly one.
pub fn only_puzzle(argument: &OsStr) -> Result<Grid, Refusal> {
    let mut stream = open(argument)?;
    let mut entries = Vec::new();
    while entries.len() < 2
        && let Some(batch) = stream.next_batch()?
    {
        entries.extend(batch.entries().take(2));
    }
    let grid = match <[Entry; 1]>::try_from(entries) {
        Ok([entry]) => entry.grid?,
        Err(entries) if entries.is_empty() => return Err(refusal!("read-nothing")),
        Err(_) => return Err(refusal!("source-several")),
    };
    grid.check()?;
    Ok(grid)
}

/// Whether something was sent to standard input. It waits for the first of it, or for its end.
pub fn is_piped() -> bool {
    !io::stdin().is_terminal() && io::stdin().lock().fill_buf().is_ok_and(|start| !start.is_empty())
}

/// Whether a word that names no problem was meant as a PUZZLE.
pub fn could_be_puzzle(word: &str) -> bool {
    let is_named = word == "-" || Format::of_path(word.as_ref()).is_some() || library::find(word).is_some();
    is_named || Path::new(word).metadata().is_ok_and(|it| !it.is_dir()) || formats::read_text(word).is_ok()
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

fn of_text(text: &str) -> Result<Stream, Refusal> {
    Stream::open(Box::new(Cursor::new(text.to_owned())), false)
}

/// A name with an extension, or a word after a slash. Puzzles hold dots and slashes too, but no words.
fn is_path(text: &str) -> bool {
    let is_word = |run: &str| {
        run.len() > 1
            && run.chars().all(char::is_alphabetic)
            && run.contains(|mark| !matches!(mark, 'x' | 'X' | 'A'..='G'))
    };
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| is_word(end));
    let has_folder = text.contains(['/', '\\']) && text.split(|mark: char| !mark.is_alphabetic()).any(is_word);
    !text.contains(['\n', '[', '=']) && !text.contains("://") && (has_extension || has_folder)
}

/// Says what is wrong with the thing that the user most likely meant.
fn near_miss(text: &str, as_puzzle: Refusal) -> Refusal {
    if is_path(text) && text.len() < 1024 {
        return files::in_file(Path::new(text), refusal!("read-no-file"));
    }
    if as_puzzle != refusal!("read-nothing") || text.contains('\n') {
        return as_puzzle;
    }
    let typed = excerpt(text);
    let names = library::names();
    match nearest(&typed.to_lowercase(), names.iter().map(|name| (&name[..], &name[..]))) {
        Some(name) => refusal!("source-misspelt", text = &typed, name = name),
        None => refusal!("source-unknown", text = &typed),
    }
}
