//! Reading line by line: puzzles on one line, runs of rows, and the headings that name them.

use std::mem;
use std::ops::Range;

use super::collector::Collector;
use super::found::{Found, at_line, miscounted};
use super::limits::{LONGEST_LINE, LONGEST_ROW, StopTest};
use super::marks::words;
use super::one_line::{self, lost_puzzle};
use super::rows::{self, LineKind, Row};
use super::text::is_comment;
use super::titles::{Headings, title};
use crate::sudoku::Size;
use crate::words::{Refusal, refusal};

/// When a run has this many rows, its first half is read, so that a long one takes little memory.
const MOST_ROWS_HELD: usize = 10_000;
/// SadMan's sections that hold the player's work.
const PROGRESS_SECTIONS: [&str; 5] = ["State", "PencilMarks", "Colours", "Colors", "Solution"];

pub struct LineReader<'a, 'c> {
    text: &'a str,
    /// How much of the text has been read, and the number of the line there.
    done: usize,
    line: u64,
    stop: StopTest<'a>,
    collector: &'a mut Collector<'c>,
    headings: Headings<'a>,
    /// The rows that have not been made into grids yet.
    run: Vec<Row<'a>>,
    /// A blank line or a comment has come since the last row.
    after_gap: bool,
    section: Section,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    None,
    Puzzle,
    Progress { has_rows: bool },
}

impl<'a, 'c> LineReader<'a, 'c> {
    pub fn new(text: &'a str, line: u64, stop: StopTest<'a>, collector: &'a mut Collector<'c>) -> Self {
        Self {
            text,
            done: 0,
            line,
            stop,
            collector,
            headings: Headings::default(),
            run: Vec::new(),
            after_gap: false,
            section: Section::None,
        }
    }

    /// Reads up to a grid in brackets, which takes up the text in `span`, and goes on after it.
    pub fn read_around(&mut self, span: Range<usize>, found: Found) -> Result<(), Refusal> {
        self.read_to(span.start)?;
        self.done = span.end;
        self.line += memchr::memchr_iter(b'\n', self.text[span].as_bytes()).count() as u64;
        self.add_all([found])
    }

    pub fn finish(mut self) -> Result<(), Refusal> {
        self.read_to(self.text.len())
    }

    fn read_to(&mut self, end: usize) -> Result<(), Refusal> {
        let mut lines = self.text[self.done..end].split('\n').peekable();
        let mut follows_brackets = self.done > 0;
        while let Some(text) = lines.next() {
            if (self.stop)() {
                return Err(refusal!("read-stopped"));
            }
            let precedes_brackets = lines.peek().is_none() && end < self.text.len();
            if follows_brackets || precedes_brackets {
                // What shares a line with a grid in brackets is no row and no title.
                let found = one_line::read(self.line, text);
                if !found.is_empty() {
                    self.add_all(found)?;
                }
            } else {
                let also_read = self.read_line(text, lines.clone())?;
                self.line += lines.by_ref().take(also_read).count() as u64;
            }
            follows_brackets = false;
            if lines.peek().is_some() {
                self.line += 1;
            }
        }
        self.read_run(0)
    }

    /// Returns how many of the lines after it were read with it.
    fn read_line(&mut self, text: &'a str, after: impl Iterator<Item = &'a str> + Clone) -> Result<usize, Refusal> {
        // A grid may be quoted in a mail or a forum.
        let text = text.trim_start_matches("> ");
        let is_comment = is_comment(text) && !one_line::has_unknown_blanks(text);
        if self.is_in_progress_section(text, is_comment) {
            return Ok(0);
        }
        let mut found = Vec::new();
        if !is_comment && !rows::may_be_row_of_sixteen(text) {
            found = one_line::read(self.line, text);
        }
        if !found.iter().any(|found| found.grid.is_ok()) {
            if text.len() > LONGEST_LINE {
                return Err(at_line(self.line, refusal!("read-long-line")));
            }
            if let Some(grid) = rows::too_large(text, after.clone()) {
                self.add_all([Found::broken(self.line, miscounted(grid.side * grid.side))])?;
                return Ok(grid.more_lines);
            }
        }
        if !is_comment && self.run.is_empty() && found.iter().all(Found::is_full) {
            let row_before = self.collector.context.table_row.as_deref();
            if let Some(cause) = lost_puzzle(text, row_before, after) {
                self.add_all([Found::broken(self.line, cause)])?;
                return Ok(0);
            }
        }
        if found.is_empty() {
            self.read_other_line(text)?;
        } else {
            if found.iter().all(|found| found.grid.is_ok()) {
                text.clone_into(self.collector.context.table_row.get_or_insert_default());
            }
            self.add_all(found)?;
        }
        Ok(0)
    }

    /// Such a section ends at a comment, at another section, or at a blank line after its rows.
    fn is_in_progress_section(&mut self, text: &str, is_comment: bool) -> bool {
        let Section::Progress { has_rows } = self.section else { return false };
        let is_blank = text.trim().is_empty();
        let has_ended = is_comment || text.trim_start().starts_with('[') || (is_blank && has_rows);
        self.section = if has_ended { Section::None } else { Section::Progress { has_rows: !is_blank } };
        !has_ended
    }

    /// A line that is no puzzle by itself.
    fn read_other_line(&mut self, text: &'a str) -> Result<(), Refusal> {
        let is_short = text.len() <= LONGEST_ROW;
        match LineKind::of(text) {
            LineKind::Blank => self.after_gap = true,
            LineKind::Comment => self.add_heading(text),
            LineKind::Row(row) if row.len() > LONGEST_ROW => {
                self.add_all([Found::broken(self.line, miscounted(words(row).count()))])?;
            }
            LineKind::Row(row) => {
                self.headings.close();
                self.add_row(row, false)?;
            }
            LineKind::Delimiters if is_short => self.add_row(text, true)?,
            LineKind::Dashes(dash) if is_short && Size::of_side(text.matches(dash).count()).is_some() => {
                self.underline_last_row();
                self.add_row(text, true)?;
            }
            LineKind::Rule | LineKind::Dashes(_) | LineKind::Delimiters => self.underline_last_row(),
            LineKind::Section(name) => self.begin_section(name)?,
            LineKind::Title => {
                // In a sheet a title may stand among the rows, and then it does not end their run.
                let is_in_sheet = [",,,", ";;;", "\t\t\t"].iter().any(|end| text.ends_with(end));
                if !is_in_sheet {
                    self.read_run(0)?;
                }
                self.add_heading(text);
            }
        }
        Ok(())
    }

    fn begin_section(&mut self, name: &'a str) -> Result<(), Refusal> {
        self.read_run(0)?;
        if PROGRESS_SECTIONS.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            self.section = Section::Progress { has_rows: false };
        } else if name.eq_ignore_ascii_case("Puzzle") {
            self.section = Section::Puzzle;
            self.add_heading("");
        } else {
            self.add_heading(name);
        }
        Ok(())
    }

    fn add_heading(&mut self, text: &'a str) {
        self.headings.add(self.line, text);
        self.after_gap = true;
    }

    fn add_row(&mut self, text: &'a str, is_empty: bool) -> Result<(), Refusal> {
        let after_gap = mem::take(&mut self.after_gap);
        if !is_empty {
            self.collector.context.table_row = None;
        }
        self.run.push(Row { text, line: self.line, after_gap, is_empty, underlined: false });
        if self.run.len() < MOST_ROWS_HELD { Ok(()) } else { self.read_run(MOST_ROWS_HELD / 2) }
    }

    fn underline_last_row(&mut self) {
        if let Some(last) = self.run.last_mut() {
            last.underlined = true;
        }
    }

    /// Puzzles that are not made of rows, and so end the run before them.
    fn add_all(&mut self, found: impl IntoIterator<Item = Found>) -> Result<(), Refusal> {
        self.read_run(0)?;
        self.headings.close();
        found.into_iter().try_for_each(|found| self.add(found))
    }

    fn add(&mut self, mut found: Found) -> Result<(), Refusal> {
        let heading = self.headings.take_before(found.line);
        if found.title.is_none() {
            found.title = heading.and_then(title);
        }
        self.collector.add(found, heading.is_some())
    }

    /// Makes grids of the rows so far, until no more than `left` of them remain.
    fn read_run(&mut self, left: usize) -> Result<(), Refusal> {
        let mut run = mem::take(&mut self.run);
        rows::drop_separators(&mut run);
        let mut used = 0;
        while run.len() - used > left {
            let is_one_puzzle = self.section == Section::Puzzle;
            self.section = Section::None;
            let (grids, length) = rows::first_grids(&run[used..], is_one_puzzle);
            used += length;
            grids.into_iter().try_for_each(|found| self.add(found))?;
        }
        run.drain(..used);
        self.run = run;
        Ok(())
    }
}
