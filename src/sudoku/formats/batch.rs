//! A worker's share of a stream. Its lines are parsed by whoever asks for its entries.

use super::collector::Context;
use super::document;
use super::entry::Entry;
use super::found::PuzzleForm;
use super::one_line::bare;
use crate::sudoku::{Grid, Size};

/// Text that is still to be read, or puzzles that have been.
#[derive(Default)]
pub struct Batch {
    /// It starts with the end of the line before it.
    pub(super) bytes: Vec<u8>,
    pub(super) context: Context,
    pub(super) entries: Vec<Entry>,
}

impl Batch {
    /// Parses as it goes. A broken puzzle is an entry like any other.
    pub fn entries(&self) -> impl Iterator<Item = Entry> + '_ {
        let mut rest = &self.bytes[..];
        let mut lines_before = self.context.lines;
        let mut last_bare_line = None;
        let mut ready = self.entries.clone().into_iter();
        std::iter::from_fn(move || {
            // Large files are nothing but lines of 81 digits and dots, and these need no reader.
            if let [b'\n', next @ ..] | [b'\r', b'\n', next @ ..] = rest
                && let Some((text, after @ ([] | [b'\n' | b'\r', ..]))) = next.split_first_chunk()
                && bare::is_puzzle(text)
            {
                rest = after;
                lines_before += 1;
                last_bare_line = Some(&text[..]);
                // Copying an entry takes as long as parsing its line, so the grid is filled in place.
                let mut entry = Some(Entry { line: lines_before + 1, title: None, grid: Ok(Grid::empty(Size::NINE)) });
                if let Some(Entry { grid: Ok(grid), .. }) = &mut entry {
                    text.iter().enumerate().for_each(|(cell, &mark)| grid.set(cell, bare::digit(mark)));
                }
                return entry;
            }
            if !rest.is_empty() {
                ready = self.read_rest(rest, lines_before, last_bare_line).into_iter();
                rest = &[];
            }
            ready.next()
        })
    }

    /// From the first line that is not a bare puzzle on, the whole reader takes over.
    #[inline(never)]
    fn read_rest(&self, rest: &[u8], lines_before: u64, last_bare_line: Option<&[u8]>) -> Vec<Entry> {
        let mut context = Context { lines: lines_before, ..self.context.clone() };
        if let Some(line) = last_bare_line
            && let Some(puzzle) = bare::read(line)
        {
            context.any_whole = true;
            context.table_row = Some(puzzle.to_string());
            context.puzzle = Some((puzzle, PuzzleForm::Item));
        }
        let mut entries = Vec::new();
        let mut keep = |entry| {
            entries.push(entry);
            Ok(())
        };
        if let Err(refusal) = document::read_bytes(rest, &mut context, &|| false, &mut keep) {
            entries.push(Entry { line: lines_before + 1, title: None, grid: Err(refusal) });
        }
        entries
    }
}
