//! Turns the edits of a fix into the places of the report. Each place says what is wrong with its line, and then what
//! the run shows of that.

use super::consequence::consequence;
use super::evidence::Evidence;
use super::moment::{call_after, moment};
use super::parting::{Parting, parting};
use super::writing::what_to_write;
use crate::check::edits::{self, Edit};
use crate::check::recording::{self, Step};
use crate::check::repair::Mended;
use crate::check::report::Place;
use crate::job::Cancel;
use crate::traced::Program;
use crate::words::{shortened, t};

const LONGEST_QUOTE: usize = 100;
const LONGEST_QUOTED_VALUE: usize = 50;

pub fn of_fix(evidence: &Evidence, mended: &Mended, cancel: &Cancel) -> Vec<Place> {
    match &mended.edits[..] {
        [edit] => vec![of_only_fault(evidence, edit, &mended.program, cancel)],
        edits => edits.iter().map(|edit| of_edit(evidence, edit)).collect(),
    }
}

/// With one fault, the first step at which the mended program runs differently is where that fault first matters.
fn of_only_fault(evidence: &Evidence, edit: &Edit, mended: &Program, cancel: &Cancel) -> Place {
    let steps = recording::steps(mended, &evidence.failed.case, cancel);
    let text = evidence.code.entry.file_text();
    let mut place = place_of(evidence, edit, &parting(&evidence.steps, text, &steps, &mended.source().text));
    if let Some(second) = consequence(evidence, &place) {
        place.why = t!("check-two-sentences", first = place.why, second = second);
    }
    place
}

/// For one fault of several. Any of them may be what makes the runs differ, or the result wrong, so neither is quoted.
pub fn of_edit(evidence: &Evidence, edit: &Edit) -> Place {
    place_of(evidence, edit, &Parting::default())
}

fn place_of(evidence: &Evidence, edit: &Edit, parting: &Parting) -> Place {
    let line = line_at(evidence, edit.blamed);
    let mut why = what_is_wrong(evidence, edit, line);
    if edits::adds_code(edit.mistake)
        && let Some(second) = what_to_write(edit, evidence.code.entry.file_text())
    {
        why = t!("check-two-sentences", first = why, second = second);
    }
    let shown = what_the_run_shows(evidence, edit, line, parting);
    if let Some((_, second)) = &shown {
        why = t!("check-two-sentences", first = why, second = second);
    }
    let first_run = evidence.steps.iter().position(|step| runs(step, line));
    let step = shown.map(|(index, _)| index).or(first_run).map(|index| evidence.steps[index].number());
    Place { line: Some(line), step, mistake: Some(edit.mistake), why }
}

fn line_at(evidence: &Evidence, byte: usize) -> usize {
    let text = evidence.code.entry.file_text().as_bytes();
    1 + text[..byte.min(text.len())].iter().filter(|&&byte| byte == b'\n').count()
}

fn runs(step: &Step, line: usize) -> bool {
    step.line() == line && !step.is_return()
}

fn what_is_wrong(evidence: &Evidence, edit: &Edit, line: usize) -> String {
    let quoted = |code: &str| shortened(&code.split_whitespace().collect::<Vec<_>>().join(" "), LONGEST_QUOTE);
    let related = edit.related.map_or(line, |byte| line_at(evidence, byte));
    let sentence = t!(
        &format!("mistake-{}-why", edit.mistake),
        line = line.to_string(),
        other = related.to_string(),
        subject = quoted(&edit.subject),
        remedy = quoted(&edit.remedy),
    );
    if !edit.is_made_twice {
        return sentence;
    }
    let mut lines: Vec<String> = edit.splices.iter().map(|it| line_at(evidence, it.range.start).to_string()).collect();
    lines.dedup();
    let second = t!("place-made-twice", times = edit.splices.len(), count = lines.len(), lines = lines.join(", "));
    t!("check-two-sentences", first = sentence, second = second)
}

/// The index of the step at which the mistake first matters, and a sentence on that.
fn what_the_run_shows(evidence: &Evidence, edit: &Edit, line: usize, parting: &Parting) -> Option<(usize, String)> {
    // A wrong condition matters when the run first takes another branch, which may be long after the values first differ.
    let is_condition = edits::adds_a_test(edit.mistake) || edits::changes_a_test(edit.mistake);
    let index = if is_condition { parting.in_course.or(parting.in_values)? } else { parting.in_values? };
    let steps = &evidence.steps;
    if edit.mistake == "missing-undo"
        && let Some(value) = steps[index.saturating_sub(1)].spelled(&edit.subject, evidence.code.entry.language())
        && value.len() < LONGEST_QUOTED_VALUE
    {
        return Some((
            index,
            t!("place-not-undone", step = steps[index].number(), name = &edit.subject, value = value),
        ));
    }
    // The faulty line may run a step before or after the difference shows: wrong arguments show only inside the call.
    let near = [index, index.saturating_sub(1), index + 1];
    let Some(index) = near.into_iter().find(|&near| steps.get(near).is_some_and(|step| runs(step, line))) else {
        return Some((index, t!("place-parts", step = steps[index].number(), line = steps[index].line().to_string())));
    };
    let moment = moment(evidence, index, line);
    match call_after(evidence, index) {
        Some(call) if edit.mistake == "wrong-call" => Some((index, t!("place-calls", moment = moment, call = call))),
        _ => Some((index, t!("place-first-matters", moment = moment))),
    }
}
