//! A report as lines for people to read.

use serde_json::Value as Json;

use super::same_bug;
use crate::check::{Failure, Place, Report, Symptom};
use crate::cli::table;
use crate::process::Exceeded;
use crate::traced::Prepared;
use crate::values::spaced;
use crate::words::{printable, shortened, t};

/// Of the answers that are missing, extra or repeated.
const MOST_ANSWERS_LISTED: usize = 4;
const LONGEST_VALUE: usize = 600;
const MOST_LINES: usize = 12;
const LONGEST_CODE: usize = 200;
const LESSON_WIDTH: usize = 80;

/// The headline, the input that fails, and how it fails.
pub fn verdict(report: &Report, file: &str, is_users_input: bool) -> Vec<String> {
    let mut lines = vec![report.headline(file)];
    let Some(Failure { input, written, after, symptom, .. }) = &report.failure else { return lines };
    let is_held = report.form.as_ref().is_some_and(|form| form.held_input.is_some());
    let label = match symptom {
        Symptom::Slow => t!("check-label-slow"),
        _ if is_users_input || is_held => t!("check-label-input"),
        _ => t!("check-label-smallest"),
    };
    let mut rows = rows_of(label, written);
    if let Some(after) = after {
        rows.push(vec![t!("check-label-after"), after.clone()]);
    }
    for (label, text) in describe(symptom, input.stdin().is_some()) {
        rows.extend(rows_of(label, &text));
    }
    lines.extend(table::lines(&rows, &[]));
    lines
}

/// The place to mend first with its lesson, and then the others. Those that are already `shown` are left out.
pub fn places(report: &Report, prepared: &Prepared, shown: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, place) in report.places.iter().enumerate().skip(shown) {
        if index == 1 {
            lines.push(t!("check-also-wrong"));
        }
        lines.push(place.why.clone());
        lines.extend(place.line.and_then(|line| quoted_line(prepared, line)));
        if index == 0 {
            lines.extend(lesson(place));
        }
    }
    lines
}

fn lesson(place: &Place) -> Vec<String> {
    let Some((name, lesson)) = place.lesson() else { return Vec::new() };
    let layout = textwrap::Options::new(LESSON_WIDTH).initial_indent("  ").subsequent_indent("  ");
    vec![String::new(), format!("  {name}"), textwrap::fill(&lesson, layout), String::new()]
}

/// Examples are often narrower than the problem, and only the user can see where.
pub fn scope(arguments: &[[String; 2]]) -> Vec<String> {
    if arguments.is_empty() {
        return Vec::new();
    }
    let rows: Vec<Vec<String>> =
        arguments.iter().map(|[name, values]| vec![format!("  {name}"), printable(values)]).collect();
    [vec![t!("like-scope")], table::lines(&rows, &[])].concat()
}

/// The next thing to do with a fix, and the command for it. Unless that is to show it, the fix is shown now.
pub enum FixAdvice {
    ToShow(String),
    ToSave(String),
    Saved,
}

/// The notes, and what to do next.
pub fn findings(report: &Report, prepared: &Prepared, advice: &FixAdvice) -> Vec<String> {
    let Some(failure) = &report.failure else { return report.notes.clone() };
    let is_slow = failure.symptom == Symptom::Slow;
    let mut lines = Vec::new();
    if !is_slow && report.places.iter().all(|place| place.line.is_none() && place.mistake.is_none()) {
        lines.push(t!("check-no-place"));
    }
    if report.places.len() > 1 {
        lines.push(t!("check-count-of-places", count = report.places.len()));
    }
    lines.extend(report.notes.clone());

    let mut commands = Vec::new();
    let on_failure = failure.input.given_to(&report.as_judged(prepared));
    // No command can put another input into a source.
    if on_failure.entry.replacement.is_none()
        && let Some(watch) = on_failure.command(report.places.first().and_then(|place| place.step).unwrap_or(0))
    {
        commands.push(vec![t!("check-label-watch"), watch]);
    }
    if let Some(command) = same_bug::command(report) {
        commands.push(vec![t!("check-label-same-bug"), command]);
    }
    if report.fix.is_some() {
        match advice {
            FixAdvice::ToShow(command) => commands.push(vec![t!("check-label-fix"), command.clone()]),
            FixAdvice::ToSave(command) => commands.push(vec![t!("save-fix-label"), command.clone()]),
            FixAdvice::Saved => {}
        }
    }
    lines.extend(table::lines(&commands, &[]));
    if !matches!(advice, FixAdvice::ToShow(_)) && !is_slow {
        lines.extend(fix(report));
    }
    lines
}

fn quoted_line(prepared: &Prepared, number: usize) -> Option<String> {
    let code = prepared.source.text.lines().nth(number - 1)?;
    Some(format!("{number:>5} |   {}", shortened(&printable(code.trim()), LONGEST_CODE)))
}

fn fix(report: &Report) -> Vec<String> {
    let Some(diff) = &report.fix else {
        return vec![if report.cut_short { t!("check-no-fix-cut-short") } else { t!("check-no-fix") }];
    };
    let mut lines = vec![String::new(), t!("check-fix-passes")];
    lines.extend(diff_lines(diff));
    lines
}

pub fn diff_lines(diff: &str) -> impl Iterator<Item = String> {
    diff.split_terminator('\n').map(printable_in_diff)
}

/// What a whole program reads or prints has a row for each line.
fn rows_of(label: String, text: &str) -> Vec<Vec<String>> {
    let mut rows: Vec<_> = text.lines().take(MOST_LINES).map(|line| vec![String::new(), printable(line)]).collect();
    match text.lines().count() {
        0 => rows.push(vec![String::new(), t!("any-nothing")]),
        count if count > MOST_LINES => rows.push(vec![String::new(), t!("check-and-more", count = count - MOST_LINES)]),
        _ => {}
    }
    rows[0][0] = label;
    rows
}

/// Each row is a label and its text.
fn describe(symptom: &Symptom, is_program: bool) -> Vec<(String, String)> {
    match symptom {
        Symptom::Answers { missing, extra, repeated } => {
            let lists = [
                (t!("check-label-missing"), missing),
                (t!("check-label-extra"), extra),
                (t!("check-label-repeated"), repeated),
            ];
            let lists = lists.into_iter().filter(|(_, answers)| !answers.is_empty());
            lists.map(|(label, answers)| (label, listed(answers))).collect()
        }
        Symptom::Result { expected: Json::String(expected), got: Json::String(got) } if is_program => {
            let [expected, got] = from_first_difference(expected, got);
            vec![(t!("check-label-expected"), expected), (t!("check-label-got"), got)]
        }
        Symptom::Result { expected, got } => {
            vec![(t!("check-label-expected"), written(expected)), (t!("check-label-got"), written(got))]
        }
        Symptom::Crash { message, .. } => vec![(t!("check-label-error"), message.clone())],
        Symptom::Endless(limit) => {
            let cause = match limit {
                Exceeded::Depth => t!("check-stopped-depth"),
                Exceeded::Steps | Exceeded::Time => t!("check-stopped-time"),
                Exceeded::Printed => t!("check-stopped-printed"),
                Exceeded::Memory => t!("check-stopped-memory"),
            };
            vec![(t!("check-label-stopped"), cause)]
        }
        Symptom::Slow => Vec::new(),
    }
}

/// Two long outputs lose the lines before the one at which they part.
fn from_first_difference(expected: &str, got: &str) -> [String; 2] {
    let is_same = |(one, other): &(&str, &str)| one.split_whitespace().eq(other.split_whitespace());
    let same = expected.lines().zip(got.lines()).take_while(is_same).count();
    let skipped = if same < MOST_LINES { 0 } else { same - 1 };
    [expected, got].map(|text| {
        let mut lines: Vec<String> = text.lines().skip(skipped).map(|line| shortened(line, LONGEST_CODE)).collect();
        if skipped > 0 {
            lines.insert(0, t!("any-from-line", line = skipped + 1));
        }
        lines.join("\n")
    })
}

fn listed(answers: &[Json]) -> String {
    let mut parts: Vec<String> = answers.iter().take(MOST_ANSWERS_LISTED).map(written).collect();
    if answers.len() > MOST_ANSWERS_LISTED {
        parts.push(t!("check-and-more", count = answers.len() - MOST_ANSWERS_LISTED));
    }
    parts.join("  ")
}

fn written(value: &Json) -> String {
    shortened(&spaced(value), LONGEST_VALUE)
}

/// `patch` needs the tabs and the carriage return as the file has them.
fn printable_in_diff(line: &str) -> String {
    let without_return = line.strip_suffix('\r').unwrap_or(line);
    let pieces: Vec<String> = without_return.split('\t').map(printable).collect();
    pieces.join("\t") + &line[without_return.len()..]
}
