//! `solve`: the answers, printed as the machine finds them.

use std::io::{self, BufWriter, Write};

use clap::Args;

use crate::cli::arguments::digits::Digits;
use crate::cli::arguments::{AnswerFormat, OwnCodeOptions, SearchRequest, Spread};
use crate::cli::outcome::{Outcome, Status, report};
use crate::cli::work::SlowNotice;
use crate::cli::{own_code, puzzles};
use crate::problem_kit::{Answer, Results};
use crate::words::{printable, refusal, t};

/// No answer waits in the buffer for more steps than this, so a slow search shows what it has.
const STEPS_TO_A_FLUSH: u64 = 1 << 22;

#[derive(Clone, Copy, PartialEq, Eq)]
enum AnswerLayout {
    Json,
    Lines,
    /// Each answer is a board, with a row to a line.
    Boards,
}

#[derive(Args)]
pub struct SolveCommand {
    #[command(flatten)]
    search: SearchRequest,
    #[arg(long)]
    format: Option<AnswerFormat>,
    #[arg(long, value_name = "WHICH")]
    digits: Option<Digits>,
    #[command(flatten)]
    spread: Spread,
    #[command(flatten)]
    own: OwnCodeOptions,
}

impl SolveCommand {
    pub fn run(self) -> Outcome {
        let Self { search, format, digits, spread, own } = self;
        if let Some(submission) = own.submission(&search.question.problem, &search.question.arguments)? {
            return own_code::solve(&submission, format);
        }
        if search.is_sudoku() {
            return puzzles::solve(&search, format, digits, spread.work());
        }
        let setup = search.quickest_setup()?;
        spread.refuse()?;
        if digits.is_some() {
            return Err(refusal!("digits-of-sudoku").into());
        }
        let layout = match format.unwrap_or(AnswerFormat::Text) {
            AnswerFormat::Json => AnswerLayout::Json,
            AnswerFormat::Text if setup.spec.answers_are_boards => AnswerLayout::Boards,
            AnswerFormat::Text => AnswerLayout::Lines,
            AnswerFormat::Line | AnswerFormat::Grid => {
                return Err(refusal!("cli-format-of-sudoku", problem = setup.spec.name).into());
            }
        };
        let mut results = Results::of(&setup)?;
        let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        let mut printer = AnswerPrinter { out, layout, any: false, list: SpelledList::default() };
        let mut silence = Some(SlowNotice::of_search(&setup));
        while results.advance(STEPS_TO_A_FLUSH, |answer| printer.print(answer))? {
            silence.take_if(|_| printer.any);
            printer.out.flush()?;
        }
        Ok(Status::of_answers(printer.finish()?))
    }
}

struct AnswerPrinter<W> {
    out: W,
    layout: AnswerLayout,
    any: bool,
    list: SpelledList,
}

impl<W: Write> AnswerPrinter<W> {
    fn print(&mut self, answer: &Answer) -> io::Result<()> {
        let out = &mut self.out;
        let first = !std::mem::replace(&mut self.any, true);
        match (self.layout, answer) {
            (AnswerLayout::Json, _) => {
                out.write_all(if first { b"[" } else { b"," })?;
                match answer {
                    Answer::Numbers(numbers) => out.write_all(self.list.spell(numbers, ",")?),
                    _ => Ok(serde_json::to_writer(out, answer)?),
                }
            }
            (AnswerLayout::Boards, Answer::Texts(rows)) => {
                if !first {
                    out.write_all(b"\n")?;
                }
                rows.iter().try_for_each(|row| write_spaced(out, row))
            }
            (_, Answer::Numbers(numbers)) => {
                out.write_all(self.list.spell(numbers, ", ")?)?;
                out.write_all(b"\n")
            }
            _ => writeln!(out, "{}", printable(&answer.to_string())),
        }
    }

    /// Whether there was an answer.
    fn finish(mut self) -> io::Result<bool> {
        match (self.layout, self.any) {
            (AnswerLayout::Json, true) => self.out.write_all(b"]\n")?,
            (AnswerLayout::Json, false) => self.out.write_all(b"[]\n")?,
            (_, true) => {}
            (_, false) => report(t!("cli-no-solution")),
        }
        self.out.flush()?;
        Ok(self.any)
    }
}

/// The last list of numbers printed. Neighbours in a search share most of their path, and that part's text is kept.
#[derive(Default)]
struct SpelledList {
    text: Vec<u8>,
    /// Each number, and where its text ends.
    items: Vec<(i64, usize)>,
}

impl SpelledList {
    #[inline]
    fn spell(&mut self, numbers: &[i64], separator: &str) -> io::Result<&[u8]> {
        let shared = self.items.iter().zip(numbers).take_while(|((old, _), new)| old == *new).count();
        self.items.truncate(shared);
        self.text.resize(self.items.last().map_or(1, |&(_, end)| end), b'[');
        for &number in &numbers[shared..] {
            if !self.items.is_empty() {
                self.text.extend_from_slice(separator.as_bytes());
            }
            serde_json::to_writer(&mut self.text, &number)?;
            self.items.push((number, self.text.len()));
        }
        self.text.push(b']');
        Ok(&self.text)
    }
}

/// A space between its squares makes a board look square.
fn write_spaced(out: &mut impl Write, row: &str) -> io::Result<()> {
    for (col, square) in row.bytes().enumerate() {
        out.write_all(&[square, if col + 1 == row.len() { b'\n' } else { b' ' }])?;
    }
    Ok(())
}
