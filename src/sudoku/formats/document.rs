//! Reading a text whole: finding its puzzles, giving them their titles, and setting aside what is no new puzzle.

use super::found::{self, Found, Shape, is_full, keeps_givens, miscounted};
use super::kind::{self, Kind};
use super::marks::words;
use super::rows::{self, Row};
use super::{LONGEST_LINE, brackets, line, text, xml};
use crate::sudoku::Size;
use crate::words::{Refusal, refusal};

/// With more broken puzzles than this, the text is something else, and the first fault says enough.
const MOST_BROKEN: usize = 10_000;
/// No row is longer, however wide its frame.
pub const LONGEST_ROW: usize = 2_000;
/// SadMan's sections that hold the player's work.
const PROGRESS: [&str; 5] = ["State", "PencilMarks", "Colours", "Colors", "Solution"];

/// At least one puzzle, or several of which any may be broken.
pub fn read(text: &str) -> Result<Vec<Found>, Refusal> {
    let text = text::normalize(text);
    let mut puzzles = Puzzles::default();
    if xml::is_xml(&text) {
        xml::read(&text, |found| puzzles.add(found))?;
        return puzzles.finish(&[]);
    }
    let lists = brackets::read(&text, 1)?;
    let text = if lists.found.is_empty() { text } else { without(&text, lists.spans).into() };
    lists.found.into_iter().try_for_each(|found| puzzles.add(found))?;
    let mut walk = Walk { puzzles, ..Walk::default() };
    for (number, line) in (1..).zip(text.split('\n')) {
        walk.line(number, line)?;
    }
    walk.end_run()?;
    walk.puzzles.finish(&walk.headings)
}

/// The text with only the line ends of these spans, so that line numbers stay.
fn without(text: &str, mut spans: Vec<std::ops::Range<usize>>) -> String {
    spans.sort_by_key(|span| span.start);
    let (mut rest, mut done) = (String::new(), 0);
    for span in spans {
        if span.end > done {
            rest.push_str(&text[done..span.start.max(done)]);
            rest.push(' ');
            rest.extend(text[span.start.max(done)..span.end].matches('\n'));
            done = span.end;
        }
    }
    rest + &text[done..]
}

#[derive(Default)]
struct Walk<'a> {
    puzzles: Puzzles,
    /// The last title or comment before each stretch of puzzles.
    headings: Vec<(u32, &'a str)>,
    after_heading: bool,
    run: Vec<Row<'a>>,
    after_gap: bool,
    section: Section,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    #[default]
    None,
    Puzzle,
    Progress {
        begun: bool,
    },
}

impl<'a> Walk<'a> {
    fn line(&mut self, number: u32, text: &'a str) -> Result<(), Refusal> {
        if text.is_empty() && self.section == Section::None {
            self.after_gap = true;
            return Ok(());
        }
        // A grid that is quoted in a mail or a forum.
        let text = text.trim_start_matches("> ");
        let is_comment = kind::is_comment(text);
        if let Section::Progress { begun } = self.section {
            let is_blank = text.trim().is_empty();
            if !(is_comment || text.trim_start().starts_with('[') || (is_blank && begun)) {
                self.section = Section::Progress { begun: begun || !is_blank };
                return Ok(());
            }
            self.section = Section::None;
        }
        // Whether sixteen bare characters are a puzzle or a row depends on their neighbours.
        let mut pieces = words(line::split_comment(text).0);
        let may_be_row =
            text.len() < LONGEST_ROW && pieces.next().is_some_and(|word| word.len() == 16) && pieces.next().is_none();
        let found = if is_comment || may_be_row { Vec::new() } else { line::read(number.into(), text) };
        if text.len() > LONGEST_LINE && found.iter().all(|found| found.cells.is_err()) {
            return Err(found::at(number.into(), refusal!("read-long-line")));
        }
        if !found.is_empty() {
            self.end_run()?;
            self.after_heading = false;
            return found.into_iter().try_for_each(|found| self.puzzles.add(found));
        }
        match kind::of(text) {
            Kind::Blank => self.after_gap = true,
            Kind::Comment => self.heading(number, text),
            Kind::Row(row) if row.len() > LONGEST_ROW => {
                self.end_run()?;
                self.puzzles.add(Found::broken(number.into(), miscounted(words(row).count())))?;
            }
            Kind::Row(row) => self.row(number, row, false),
            Kind::Void if text.len() <= LONGEST_ROW => self.row(number, text, true),
            Kind::Dashes(dash) if Size::of_side(text.matches(dash).count()).is_some() && text.len() <= LONGEST_ROW => {
                self.underline();
                self.row(number, text, true);
            }
            Kind::Rule | Kind::Dashes(_) | Kind::Void => self.underline(),
            Kind::Section(name) => {
                self.end_run()?;
                if PROGRESS.iter().any(|known| known.eq_ignore_ascii_case(name)) {
                    self.section = Section::Progress { begun: false };
                } else if name.eq_ignore_ascii_case("Puzzle") {
                    self.section = Section::Puzzle;
                    self.heading(number, "");
                } else {
                    self.heading(number, name);
                }
            }
            // In a sheet it may stand among the rows, and the empty row under it must not take the place of one.
            Kind::Title if text.ends_with(",,,") || text.ends_with(";;;") || text.ends_with("\t\t\t") => {
                self.heading(number, text);
            }
            Kind::Title => {
                self.end_run()?;
                self.heading(number, text);
            }
        }
        Ok(())
    }

    fn row(&mut self, line: u32, text: &'a str, void: bool) {
        let after_gap = std::mem::take(&mut self.after_gap);
        self.run.push(Row { text, line, after_gap, void, underlined: false });
        self.after_heading &= void;
    }

    fn underline(&mut self) {
        if let Some(last) = self.run.last_mut() {
            last.underlined = true;
        }
    }

    fn heading(&mut self, number: u32, text: &'a str) {
        let text = text.trim().trim_end_matches([',', ';', ':']);
        let name = match text.as_bytes() {
            // Of SadMan's coded comments, only the description names the puzzle.
            [b'#', b'D', ..] if !text[2..].starts_with(char::is_lowercase) => &text[2..],
            [b'#', b'A'..=b'Z', next, ..] if !next.is_ascii_lowercase() || text.starts_with("#Uhttp") => "",
            // Statistics, the header of a CSV file, or code.
            _ if text.contains(": ") || text.contains('=') || (text.contains(',') && !text.contains(", ")) => "",
            _ => text,
        };
        match self.headings.last_mut() {
            Some(last) if self.after_heading && name.is_empty() => last.0 = number,
            Some(last)
                if self.after_heading && self.puzzles.found.last().is_none_or(|found| found.line < last.0.into()) =>
            {
                *last = (number, name);
            }
            _ => self.headings.push((number, name)),
        }
        (self.after_heading, self.after_gap) = (true, true);
    }

    fn end_run(&mut self) -> Result<(), Refusal> {
        if self.run.is_empty() {
            return Ok(());
        }
        drop_rules(&mut self.run);
        let mut rest = &self.run[..];
        while !rest.is_empty() {
            let single = std::mem::take(&mut self.section) == Section::Puzzle;
            rows::take(&mut rest, single).into_iter().try_for_each(|found| self.puzzles.add(found))?;
        }
        self.run.clear();
        Ok(())
    }
}

/// A line of dashes can be an empty row only where dashes stand for empty cells.
fn drop_rules(run: &mut Vec<Row<'_>>) {
    for dash in ['-', '*', '_'] {
        let is_used = |row: &Row<'_>| !row.void && row.text.contains(dash) && !kind::is_date(row.text);
        if !run.iter().any(is_used) {
            let mut after_gap = false;
            run.retain_mut(|row| {
                let is_rule = row.void && row.text.contains(dash);
                row.after_gap |= after_gap;
                after_gap = is_rule && row.after_gap;
                !is_rule
            });
        }
    }
}

#[derive(Default)]
struct Puzzles {
    found: Vec<Found>,
    broken: usize,
}

impl Puzzles {
    fn add(&mut self, found: Found) -> Result<(), Refusal> {
        self.broken += usize::from(found.cells.is_err());
        self.found.push(found);
        if self.broken > MOST_BROKEN {
            return self.found.drain(..).try_for_each(|found| found.cells.map(drop));
        }
        Ok(())
    }

    fn finish(mut self, headings: &[(u32, &str)]) -> Result<Vec<Found>, Refusal> {
        // Lists were found before lines.
        if !self.found.is_sorted_by_key(|found| found.line) {
            self.found.sort_by_key(|found| found.line);
        }
        let mut headings = headings.iter().peekable();
        // The last puzzle with empty cells, and whether it has been printed a second time.
        let (mut puzzle, mut repeated): (Option<(Vec<u8>, Shape)>, _) = (None, None);
        let mut reprints = Vec::new();
        let mut kept = 0;
        self.found.retain_mut(|found| {
            let heading = std::iter::from_fn(|| headings.next_if(|(line, _)| u64::from(*line) <= found.line)).last();
            found.title = found.title.take().or_else(|| found::title(heading?.1));
            let follows = puzzle.as_ref().zip(found.cells.as_ref().ok());
            let follows = follows.filter(|((givens, _), cells)| keeps_givens(givens, cells));
            let repeat = repeated.take();
            if let Some(((givens, shape), cells)) = follows {
                // Simple Sudoku prints the givens, the player's digits and the pencil marks one after another.
                let is_untitled_grid = heading.is_none() && found.shape == Shape::Rows && *shape == Shape::Rows;
                let has_givens = givens.iter().filter(|&&digit| digit != 0).count() >= 4;
                if found.shape == Shape::PencilMarks && *shape != Shape::PencilMarks && has_givens {
                    reprints.extend(repeat);
                    return false;
                }
                if is_full(cells) || (is_untitled_grid && has_givens && givens != cells) {
                    return false;
                }
                repeated = (is_untitled_grid && givens == cells).then_some(kept);
            }
            if let Some(cells) = found.cells.as_ref().ok().filter(|cells| !is_full(cells)) {
                puzzle = Some((cells.clone(), found.shape));
            }
            kept += 1;
            true
        });
        let mut index = 0..;
        self.found.retain(|_| index.next().is_some_and(|index| reprints.binary_search(&index).is_err()));
        match &self.found[..] {
            [] => Err(refusal!("read-nothing")),
            [Found { cells: Err(refusal), .. }] => Err(refusal.clone()),
            _ => Ok(self.found),
        }
    }
}
