//! Printing the answers of a built-in problem, one at a time.

use std::fmt::Write as _;
use std::io::{self, Write};

use super::outcome::report;
use crate::json;
use crate::problem_kit::Answer;
use crate::words::{printable, t};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AnswerLayout {
    Json,
    Lines,
    /// Each answer is a board, with a row to a line.
    Boards,
}

pub struct AnswerPrinter<W> {
    out: W,
    layout: AnswerLayout,
    has_printed: bool,
    last_list: ListText,
    /// Room for the text of any other answer.
    line: String,
}

impl<W: Write> AnswerPrinter<W> {
    pub fn new(out: W, layout: AnswerLayout) -> Self {
        Self { out, layout, has_printed: false, last_list: ListText::default(), line: String::new() }
    }

    pub fn has_printed(&self) -> bool {
        self.has_printed
    }

    pub fn print(&mut self, answer: &Answer) -> io::Result<()> {
        let out = &mut self.out;
        let is_first = !self.has_printed;
        self.has_printed = true;
        match (self.layout, answer) {
            (AnswerLayout::Json, _) => {
                out.write_all(if is_first { b"[" } else { b"," })?;
                match answer {
                    Answer::Numbers(numbers) => out.write_all(self.last_list.change_to(numbers, ",")?),
                    _ => json::write(out, answer),
                }
            }
            (AnswerLayout::Boards, Answer::Texts(rows)) => {
                if !is_first {
                    out.write_all(b"\n")?;
                }
                rows.iter().try_for_each(|row| write_spaced(out, row))
            }
            (_, Answer::Numbers(numbers)) => {
                out.write_all(self.last_list.change_to(numbers, ", ")?)?;
                out.write_all(b"\n")
            }
            _ => {
                self.line.clear();
                write!(self.line, "{answer}").map_err(io::Error::other)?;
                if !self.line.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
                    self.line = printable(&self.line);
                }
                self.line.push('\n');
                out.write_all(self.line.as_bytes())
            }
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub fn finish(&mut self) -> io::Result<()> {
        match (self.layout, self.has_printed) {
            (AnswerLayout::Json, true) => self.out.write_all(b"]\n")?,
            (AnswerLayout::Json, false) => self.out.write_all(b"[]\n")?,
            (_, true) => {}
            (_, false) => report(t!("cli-no-solution")),
        }
        self.flush()
    }
}

/// The text of the last list printed. Neighbours in a search share most of their path, and that part's text is kept.
#[derive(Default)]
struct ListText {
    text: Vec<u8>,
    /// Each number, and where its text ends.
    items: Vec<(i64, usize)>,
}

impl ListText {
    #[inline]
    fn change_to(&mut self, numbers: &[i64], separator: &str) -> io::Result<&[u8]> {
        let shared = self.items.iter().zip(numbers).take_while(|((old, _), new)| old == *new).count();
        self.items.truncate(shared);
        match self.items.last() {
            Some(&(_, end)) => self.text.truncate(end),
            None => {
                self.text.clear();
                self.text.push(b'[');
            }
        }
        for &number in &numbers[shared..] {
            if !self.items.is_empty() {
                self.text.extend_from_slice(separator.as_bytes());
            }
            json::write(&mut self.text, &number)?;
            self.items.push((number, self.text.len()));
        }
        self.text.push(b']');
        Ok(&self.text)
    }
}

/// A space between its squares makes a board look square.
fn write_spaced(out: &mut impl Write, row: &str) -> io::Result<()> {
    for (col, square) in row.bytes().enumerate() {
        let after = if col + 1 == row.len() { b'\n' } else { b' ' };
        out.write_all(&[square, after])?;
    }
    Ok(())
}
