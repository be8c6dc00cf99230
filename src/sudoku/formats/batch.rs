//! A worker's share of a stream. Its lines are parsed by whoever asks for its entries.

use super::found::PuzzleForm;
use super::sieve::Before;
use super::{Entry, document, line};
use crate::sudoku::{Grid, Size};

/// Text that is still to be read, or puzzles that have been.
#[derive(Default)]
pub struct Batch {
    pub(super) bytes: Vec<u8>,
    pub(super) before: Before,
    pub(super) entries: Vec<Entry>,
}

impl Batch {
    /// Parses as it goes. A broken puzzle is an entry like any other.
    pub fn entries(&self) -> impl Iterator<Item = Entry> + '_ {
        let mut rest = &self.bytes[..];
        let mut lines = self.before.lines;
        let mut last_plain = None;
        let mut ready = self.entries.clone().into_iter();
        std::iter::from_fn(move || {
            // A batch starts with the end of the line before it.
            if let [b'\n', next @ ..] | [b'\r', b'\n', next @ ..] = rest
                && let Some((text, after @ ([] | [b'\n' | b'\r', ..]))) = next.split_first_chunk()
                && line::survey(text) == (true, true)
            {
                (rest, lines, last_plain) = (after, lines + 1, Some(&text[..]));
                // Copying an entry takes as long as parsing its line, so the grid is filled in place.
                let mut entry = Some(Entry { line: lines + 1, title: None, grid: Ok(Grid::empty(Size::NINE)) });
                if let Some(Entry { grid: Ok(grid), .. }) = &mut entry {
                    text.iter().enumerate().for_each(|(cell, mark)| grid.set(cell, mark.saturating_sub(b'0')));
                }
                return entry;
            } else if !rest.is_empty() {
                ready = self.read_rest(std::mem::take(&mut rest), lines, last_plain).into_iter();
            }
            ready.next()
        })
    }

    /// From the first line that is not 81 plain cells on, the whole reader takes over.
    #[inline(never)]
    fn read_rest(&self, rest: &[u8], lines: u64, last_plain: Option<&[u8]>) -> Vec<Entry> {
        let puzzle =
            last_plain.and_then(line::plain).map(|grid| (grid, PuzzleForm::Item)).or(self.before.puzzle.clone());
        let mut before = Before { lines, any_whole: self.before.any_whole || puzzle.is_some(), puzzle };
        let mut entries = Vec::new();
        let keep = &mut |entry| {
            entries.push(entry);
            Ok(())
        };
        let failure = document::read_bytes(rest, &mut before, &|| false, keep).err();
        entries.extend(failure.map(|refusal| Entry { line: lines + 1, title: None, grid: Err(refusal) }));
        entries
    }
}
