//! Reading line by line: puzzles on one line, runs of rows, and the headings that name them.

use std::collections::VecDeque;
use std::mem;
use std::ops::Range;

use super::found::{self, Found, miscounted};
use super::kind::{self, LineKind};
use super::marks::{is_frame, words};
use super::sieve::Sieve;
use super::split::{RowLine, Split};
use super::{LONGEST_LINE, StopTest, line, rows};
use crate::sudoku::Size;
use crate::words::{Refusal, refusal};

/// No row is longer, however wide its frame.
const LONGEST_ROW: usize = 2_000;
/// A run of rows is read in halves of this, so that a long one takes little memory.
const LONGEST_RUN: usize = 10_000;
/// SadMan's sections that hold the player's work.
const PROGRESS: [&str; 5] = ["State", "PencilMarks", "Colours", "Colors", "Solution"];

pub struct LineReader<'a, 's> {
    text: &'a str,
    /// How much of the text has been read, and the line there.
    done: usize,
    line: u64,
    stop: StopTest<'a>,
    sieve: &'a mut Sieve<'s>,
    /// The last title or comment before each stretch of puzzles.
    headings: VecDeque<(u64, &'a str)>,
    after_heading: bool,
    run: Vec<RowLine<'a>>,
    after_gap: bool,
    section: Section,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    None,
    Puzzle,
    Progress { begun: bool },
}

impl<'a, 's> LineReader<'a, 's> {
    pub fn new(text: &'a str, line: u64, stop: StopTest<'a>, sieve: &'a mut Sieve<'s>) -> Self {
        let headings = VecDeque::new();
        let run = Vec::new();
        let section = Section::None;
        Self { text, done: 0, line, stop, sieve, headings, after_heading: false, run, after_gap: false, section }
    }

    /// Reads up to a list, or to the end. What shares a line with a list is no row and no title.
    pub fn read_to(&mut self, end: usize) -> Result<(), Refusal> {
        let mut lines = self.text[self.done..end].split('\n').peekable();
        let mut follows_list = self.done > 0;
        while let Some(text) = lines.next() {
            if (self.stop)() {
                return Err(refusal!("read-stopped"));
            } else if mem::take(&mut follows_list) || (lines.peek().is_none() && end < self.text.len()) {
                self.add_all(line::read(self.line, text))?;
            } else {
                let more = self.read_line(text, lines.clone())?;
                self.line += lines.by_ref().take(more).count() as u64;
            }
            self.line += u64::from(lines.peek().is_some());
        }
        self.end_run(0)
    }

    /// A grid in brackets, which takes up the text in `span`.
    pub fn read_list(&mut self, span: Range<usize>, found: Found) -> Result<(), Refusal> {
        self.read_to(span.start)?;
        (self.done, self.line) = (span.end, self.line + self.text[span].matches('\n').count() as u64);
        self.add_all(vec![found])
    }

    /// Returns how many of the lines after it were read with it.
    fn read_line(&mut self, text: &'a str, rest: impl Iterator<Item = &'a str>) -> Result<usize, Refusal> {
        // A grid that is quoted in a mail or a forum.
        let text = text.trim_start_matches("> ");
        let is_comment = kind::is_comment(text) && !line::is_lookalike(text);
        if let Section::Progress { begun } = self.section {
            let is_blank = text.trim().is_empty();
            if !(is_comment || text.trim_start().starts_with('[') || (is_blank && begun)) {
                self.section = Section::Progress { begun: begun || !is_blank };
                return Ok(0);
            }
            self.section = Section::None;
        }
        // Whether sixteen bare characters are a puzzle or a row depends on their neighbours.
        let bare = line::split_comment(text).0.trim_matches(is_frame);
        let may_be_row = bare.len() == 16 && !bare.contains(is_frame) && text.len() < LONGEST_ROW;
        let found = if is_comment || may_be_row { Vec::new() } else { line::read(self.line, text) };
        if found.iter().all(|found| found.grid.is_err()) {
            if text.len() > LONGEST_LINE {
                return Err(found::at(self.line, refusal!("read-long-line")));
            } else if let Some((side, lines)) = too_large(text, rest) {
                return self.add_all(vec![Found::broken(self.line, miscounted(side * side))]).map(|()| lines);
            }
        }
        if found.is_empty() { self.sort(text) } else { self.add_all(found) }.map(|()| 0)
    }

    /// A line that is no puzzle by itself.
    fn sort(&mut self, text: &'a str) -> Result<(), Refusal> {
        match kind::of(text) {
            LineKind::Blank => self.after_gap = true,
            LineKind::Comment => self.heading(text),
            LineKind::Row(row) if row.len() > LONGEST_ROW => {
                self.add_all(vec![Found::broken(self.line, miscounted(words(row).count()))])?;
            }
            LineKind::Row(row) => self.row(row, false)?,
            LineKind::Void if text.len() <= LONGEST_ROW => self.row(text, true)?,
            LineKind::Dashes(dash)
                if Size::of_side(text.matches(dash).count()).is_some() && text.len() <= LONGEST_ROW =>
            {
                self.underline();
                self.row(text, true)?;
            }
            LineKind::Rule | LineKind::Dashes(_) | LineKind::Void => self.underline(),
            LineKind::Section(name) => {
                self.end_run(0)?;
                if PROGRESS.iter().any(|known| known.eq_ignore_ascii_case(name)) {
                    self.section = Section::Progress { begun: false };
                } else if name.eq_ignore_ascii_case("Puzzle") {
                    self.section = Section::Puzzle;
                    self.heading("");
                } else {
                    self.heading(name);
                }
            }
            // In a sheet it may stand among the rows, and the empty row under it must not take the place of one.
            LineKind::Title if [",,,", ";;;", "\t\t\t"].iter().any(|end| text.ends_with(end)) => self.heading(text),
            LineKind::Title => {
                self.end_run(0)?;
                self.heading(text);
            }
        }
        Ok(())
    }

    fn row(&mut self, text: &'a str, void: bool) -> Result<(), Refusal> {
        let after_gap = mem::take(&mut self.after_gap);
        self.run.push(RowLine { text, line: self.line, after_gap, void, underlined: false });
        self.after_heading &= void;
        if self.run.len() < LONGEST_RUN { Ok(()) } else { self.end_run(LONGEST_RUN / 2) }
    }

    fn underline(&mut self) {
        if let Some(last) = self.run.last_mut() {
            last.underlined = true;
        }
    }

    fn heading(&mut self, text: &'a str) {
        let text = text.trim().trim_end_matches([',', ';', ':']);
        let name = match text.as_bytes() {
            // Of SadMan's coded comments, only the description names the puzzle.
            [b'#', b'D', ..] if !text[2..].starts_with(char::is_lowercase) => &text[2..],
            [b'#', b'A'..=b'Z', next, ..] if !next.is_ascii_lowercase() || text.starts_with("#Uhttp") => "",
            // Statistics, the header of a CSV file, or code.
            _ if text.contains(": ") || text.contains('=') || (text.contains(',') && !text.contains(", ")) => "",
            _ => text,
        };
        match self.headings.back_mut().filter(|_| self.after_heading) {
            Some(last) => *last = (self.line, if name.is_empty() { last.1 } else { name }),
            None => self.headings.push_back((self.line, name)),
        }
        (self.after_heading, self.after_gap) = (true, true);
    }

    fn add_all(&mut self, found: Vec<Found>) -> Result<(), Refusal> {
        if !found.is_empty() {
            self.end_run(0)?;
            self.after_heading = false;
        }
        found.into_iter().try_for_each(|found| self.add(found))
    }

    fn add(&mut self, mut found: Found) -> Result<(), Refusal> {
        let heading = std::iter::from_fn(|| self.headings.pop_front_if(|(line, _)| *line <= found.line)).last();
        found.title = found.title.or_else(|| found::title(heading?.1));
        self.sieve.add(found, heading.is_some())
    }

    /// Reads the rows so far, until no more than `left` of them remain.
    fn end_run(&mut self, left: usize) -> Result<(), Refusal> {
        let mut run = mem::take(&mut self.run);
        rows::drop_rules(&mut run);
        let mut rest = &run[..];
        while rest.len() > left {
            let single = mem::replace(&mut self.section, Section::None) == Section::Puzzle;
            rows::take(&mut rest, single).into_iter().try_for_each(|found| self.add(found))?;
        }
        self.run = rest.to_vec();
        Ok(())
    }
}

/// The side of a square of more than 19 rows that starts at this line, and how many more lines it takes.
fn too_large<'a>(first: &str, rest: impl Iterator<Item = &'a str>) -> Option<(usize, usize)> {
    let cells = |row: &str| Split::choose(&[row]).1.max(row.split([',', ';', '\t']).count());
    let width = |row: &str| (20..LONGEST_ROW).contains(&row.len()).then(|| cells(row));
    // A small grid in a wide sheet is no large one.
    let side = width(first).filter(|side| (20..=100).contains(side) && words(first).collect::<String>().len() > 9)?;
    let has_cells = |row: &str| row.contains(|mark: char| mark.is_alphanumeric() || mark == '.');
    let rows = (1..).zip(rest).take(3 * side).filter(|(_, row)| has_cells(row));
    let (count, (lines, _)) = (2..=side).zip(rows.take_while(|(_, row)| width(row) == Some(side))).last()?;
    // A label, or a delimiter at its end, makes a row one wider than the side.
    (count + 1 >= side).then_some((count, lines))
}
