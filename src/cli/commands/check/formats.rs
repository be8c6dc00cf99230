//! The formats that have one line for each file.

use std::io::{self, Write};

use clap::ValueEnum;

use super::json;
use crate::check::Report;
use crate::words::{Refusal, printable, t};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub format: Format,
    pub shows_fix: bool,
    pub seed: u64,
}

/// A file's report, or why it has none.
pub type Found = Result<Report, Refusal>;

const CSV_HEADER: [&str; 9] = ["file", "verdict", "passed", "inputs", "line", "mistake", "input", "why", "notes"];

pub fn print_header(format: Format) -> io::Result<()> {
    if format == Format::Csv { print_csv(CSV_HEADER) } else { Ok(()) }
}

/// Text is printed otherwise.
pub fn print_line(file: &str, found: &Found, settings: Settings) -> io::Result<()> {
    match settings.format {
        Format::Text => Ok(()),
        Format::Json => crate::json::write_line(&mut io::stdout(), &json::object(file, found, settings.shows_fix)),
        Format::Csv => print_csv(csv_row(file, found)),
    }
}

pub fn verdict_of(found: &Found) -> &'static str {
    found.as_ref().map_or("error", |report| report.verdict().name())
}

fn csv_row(file: &str, found: &Found) -> [String; 9] {
    let unjudged = Report::default();
    let report = found.as_ref().unwrap_or(&unjudged);
    let place = report.places.first();
    let why = match found {
        Ok(_) => place.map_or("", |place| &place.why),
        Err(refusal) => &refusal.0,
    };
    let mut notes = report.notes.clone();
    if report.never_recurses {
        notes.insert(0, t!("check-never-recurses"));
    }
    [
        as_text(file),
        verdict_of(found).into(),
        report.passed().to_string(),
        report.inputs.to_string(),
        place.and_then(|place| place.line).map(|line| line.to_string()).unwrap_or_default(),
        place.and_then(|place| place.mistake).unwrap_or_default().into(),
        as_text(report.failure.as_ref().map_or("", |failure| failure.written.trim_end())),
        as_text(why),
        as_text(&notes.join(" ")),
    ]
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe stands first.
fn as_text(text: &str) -> String {
    let text = printable(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text }
}

fn print_csv<T: AsRef<[u8]>>(cells: [T; 9]) -> io::Result<()> {
    let mut row = csv::Writer::from_writer(Vec::new());
    row.write_record(cells)?;
    io::stdout().write_all(&row.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
