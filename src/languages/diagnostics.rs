//! Reading the errors that compilers write as `FILE:LINE: error: message`.

use super::parsed::Parsed;
use crate::process::CompileError;

const LONGEST_MESSAGE: usize = 300;
/// What marks a line of the output as an error, the most telling first, and whether it belongs to the message.
const MARKERS: [(&str, bool); 4] =
    [("undefined reference", true), ("Undefined symbols", true), ("error: ", false), ("sorry, ", false)];

/// `copy` is the name that the compiler knows the source by. `None` if the output holds no error.
pub fn read(source: &Parsed, copy: &str, output: &str) -> Option<CompileError> {
    let reports: Vec<&str> = output.lines().filter(|report| !report.trim().is_empty()).collect();
    let (index, message) = first_error(&reports)?;
    let line_in = |report: &&str| line_named(report, copy);
    // An error inside a library is the fault of the user's line that is named nearest to it.
    let (before, after) = reports.split_at(index + 1);
    let line = before.iter().rev().chain(after).find_map(line_in);
    Some(CompileError {
        file: source.path.clone(),
        place: line.map(|line| place(source, line as usize)),
        message: message.trim().chars().take(LONGEST_MESSAGE).collect(),
        lines: reports.iter().filter_map(line_in).collect(),
    })
}

/// Its index among the reports, and its message.
fn first_error<'a>(reports: &[&'a str]) -> Option<(usize, &'a str)> {
    for (marker, is_part_of_message) in MARKERS {
        for (index, report) in reports.iter().enumerate() {
            if let Some(at) = report.find(marker) {
                let start = if is_part_of_message { at } else { at + marker.len() };
                return Some((index, &report[start..]));
            }
        }
    }
    None
}

fn line_named(report: &str, copy: &str) -> Option<u32> {
    let (_, after) = report.split_once(&format!("{copy}:"))?;
    after.split([':', ',']).next()?.parse().ok()
}

/// An error at the end of the file belongs to the last line that holds anything.
fn place(source: &Parsed, line: usize) -> (usize, String) {
    let last = source.text.trim_end().lines().count().max(1);
    let line = line.clamp(1, last);
    (line, source.text.lines().nth(line - 1).unwrap_or_default().into())
}
