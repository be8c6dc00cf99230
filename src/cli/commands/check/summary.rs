//! A class as a table, with its commonest mistakes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::formats::{Found, verdict_of};
use super::text;
use crate::check::Report;
use crate::cli::table::{self, Align};
use crate::words::{printable, shortened, t};

const MISTAKES_LISTED: usize = 5;
const LONGEST_REMARK: usize = 100;

#[derive(Default)]
pub struct Summary {
    rows: Vec<Vec<String>>,
    /// How many files have each.
    verdicts: BTreeMap<&'static str, usize>,
    mistakes: BTreeMap<&'static str, usize>,
    /// The lines of every diff, if they were asked for.
    fixes: Option<Vec<String>>,
}

impl Summary {
    pub fn new(shows_fixes: bool) -> Self {
        Self { fixes: shows_fixes.then(Vec::new), ..Self::default() }
    }

    pub fn add(&mut self, file: &str, found: &Found) {
        let verdict = verdict_of(found);
        *self.verdicts.entry(verdict).or_default() += 1;
        let mut row = vec![printable(file), verdict.into()];
        match found {
            Ok(report) => {
                row.extend(cells(report));
                let mistakes: BTreeSet<_> = report.places.iter().filter_map(|place| place.mistake).collect();
                for mistake in mistakes {
                    *self.mistakes.entry(mistake).or_default() += 1;
                }
                if let (Some(fixes), Some(diff)) = (&mut self.fixes, &report.fix) {
                    fixes.push(String::new());
                    fixes.extend(text::diff_lines(diff));
                }
            }
            Err(refusal) => {
                let cause = refusal.0.strip_prefix(&format!("{}: ", printable(file))).unwrap_or(&refusal.0);
                row.extend([String::new(), String::new(), shortened(cause, LONGEST_REMARK)]);
            }
        }
        self.rows.push(row);
    }

    pub fn lines(self) -> Vec<String> {
        let files = self.rows.len();
        let mut rows =
            vec![vec![t!("class-file"), t!("class-verdict"), t!("class-passed"), t!("class-line"), t!("class-remark")]];
        rows.extend(self.rows);
        let mut lines = table::lines(&rows, &[Align::Left, Align::Left, Align::Right, Align::Right]);

        let counts: Vec<String> =
            commonest(self.verdicts).iter().map(|(name, count)| format!("{count} {name}")).collect();
        lines.extend([String::new(), t!("class-totals", files = files, counts = counts.join(", "))]);
        if !self.mistakes.is_empty() {
            lines.push(t!("class-mistakes"));
        }
        for (name, count) in commonest(self.mistakes).into_iter().take(MISTAKES_LISTED) {
            lines.push(format!("{count:>5}  {name}"));
        }
        lines.extend(self.fixes.unwrap_or_default());
        lines
    }
}

/// The inputs passed, the line, and a remark.
fn cells(report: &Report) -> [String; 3] {
    let line = report.places.first().and_then(|place| place.line);
    let mut remarks: Vec<String> = report.places.iter().filter_map(|place| place.mistake).map(String::from).collect();
    if let (true, Some(failure)) = (remarks.is_empty(), &report.failure) {
        remarks.push(t!("class-fails-on", input = failure.written.trim_end()));
    }
    if report.never_recurses {
        remarks.push(t!("class-no-recursion"));
    }
    [
        format!("{}/{}", report.passed(), report.inputs),
        line.map(|line| line.to_string()).unwrap_or_default(),
        shortened(&remarks.join(", "), LONGEST_REMARK),
    ]
}

fn commonest(counts: BTreeMap<&str, usize>) -> Vec<(&str, usize)> {
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}
