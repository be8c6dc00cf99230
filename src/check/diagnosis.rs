//! For a solution that fails: the places at which it goes wrong, and a fix.

use std::time::{Duration, Instant};

use super::code::{self, Entry};
use super::diff;
use super::edits::Edit;
use super::exam::{Case, Exam};
use super::grading::Failed;
use super::place::{self, Evidence};
pub use super::repair::time_limit;
use super::repair::{self, Progress, Repair, Task};
use super::report::{News, Place, Report};
use crate::job::Cancel;
use crate::languages::tree::Tree;
use crate::process;
use crate::traced::Prepared;
use crate::words::t;

/// A solution, and how it failed its exam.
pub struct Faulty<'a> {
    pub exam: &'a dyn Exam,
    pub prepared: &'a Prepared,
    /// The exam's, for this seed.
    pub cases: &'a [Case],
    pub failed: &'a Failed,
    pub seed: u64,
}

/// Whether code may be run on inputs of ours, or be changed, without the user having asked for just that.
pub fn may_run_unasked(prepared: &Prepared) -> bool {
    process::can_confine() || only_computes(prepared)
}

/// Whether code does no more than compute and print.
pub fn only_computes(prepared: &Prepared) -> bool {
    let tree = Tree::of(prepared.source.clone());
    code::read(&tree, &Entry::of(&prepared.entry)).is_some_and(|code| code::is_harmless(&code))
}

/// Adds what it finds to the report. `limit` is a stop by the clock for the search.
pub fn diagnose(
    faulty: &Faulty,
    limit: Option<Duration>,
    report: &mut Report,
    cancel: &Cancel,
    tell: &mut dyn FnMut(News),
) {
    let &Faulty { exam, prepared, cases, failed, seed } = faulty;
    let program = &prepared.program;
    let tree = Tree::of(program.source().clone());
    let entry = Entry::called_with(&prepared.entry, failed.case.input.arguments());
    let Some(code) = code::read(&tree, &entry) else { return };
    if let Some(place) = place::runs_differ(exam, &code, program, cases, failed, cancel) {
        report.places.push(place);
        return;
    }

    let evidence = Evidence::gather(exam, &code, program, failed, cancel);
    if let Some(place) = place::saved_answer_changes(&evidence) {
        report.places.push(place);
        tell(News::Placed(Box::new(report.clone())));
    }

    let mut repair = Repair::default();
    let mut told: Vec<Edit> = Vec::new();
    if !exam.can_confirm_a_fix() {
        report.notes.push(t!("check-too-few-cases"));
    } else if may_run_unasked(prepared) {
        let task = Task { exam, program, entry_point: &prepared.entry, failed, cases, seed };
        let until = limit.map_or(cancel.clone(), |limit| cancel.or_at(Instant::now() + limit));
        repair = repair::search(task, &code, &entry, &until, &mut |progress| match progress {
            Progress::Tried(edits) => tell(News::Trying { edits }),
            Progress::Found(edit) => {
                told.push(edit.clone());
                add_place(report, place::of_edit(&evidence, edit));
                tell(News::Placed(Box::new(report.clone())));
            }
        });
    } else {
        report.notes.push(t!("check-not-harmless"));
    }

    match &repair.mended {
        Some(mended) => {
            let places = mended.edits.iter().zip(place::of_fix(&evidence, mended, cancel));
            for (_, place) in places.filter(|(edit, _)| !told.iter().any(|law| is_one_mistake(law, edit))) {
                add_place(report, place);
            }
        }
        None => add_places_without_a_fix(&evidence, &repair, report),
    }
    let names_a_mistake = report.places.iter().any(|place| place.line.is_some() && place.mistake.is_some());
    if names_a_mistake && repair.mended.is_none() {
        report.notes.push(t!("check-more-may-be-wrong"));
    }
    add_fix(&repair, prepared, report);
}

/// A fix may have another way to undo a change than the one that was told.
fn is_one_mistake(law: &Edit, edit: &Edit) -> bool {
    let is_about_one_change = law.related.is_some() && law.related == edit.related && law.subject == edit.subject;
    law.mends_the_same_as(edit) || is_about_one_change
}

/// Unless it is there already.
fn add_place(report: &mut Report, place: Place) {
    // The trace and an edit word a lost copy differently. Any other line may have two mistakes of one kind.
    let is_of_same_kind = |told: &Place| told.line == place.line && told.mistake == place.mistake;
    let is_repeated = |told: &Place| told.why == place.why || place.mistake == Some("saved-without-copy");
    if !report.places.iter().any(|told| is_of_same_kind(told) && is_repeated(told)) {
        report.places.push(place);
    }
}

fn add_places_without_a_fix(evidence: &Evidence, repair: &Repair, report: &mut Report) {
    // A better order makes a greedy choice right more often, and that is no step forward.
    let has_sure_steps = !repair.steps.is_empty() && evidence.exam.lists_answers();
    if report.places.is_empty()
        && !has_sure_steps
        && let Some(place) = place::wrong_approach(evidence, report.passed() > 0)
    {
        report.places.push(place);
        return;
    }
    for edit in repair.laws.iter().chain(&repair.steps) {
        add_place(report, place::of_edit(evidence, edit));
    }
    if report.places.is_empty() {
        report.places.extend(place::clue(evidence));
    }
}

fn add_fix(repair: &Repair, prepared: &Prepared, report: &mut Report) {
    report.cut_short = repair.cut_short;
    let Some(mended) = &repair.mended else { return };
    if mended.is_fast_enough {
        let diff = diff::between(prepared.program.source(), mended.program.source());
        report.fix = Some(diff.text);
        report.fixed_file = Some(diff::fixed_file(prepared.program.source(), mended.program.source()));
        report.fix_needs_typing = !diff.applies;
    } else {
        report.notes.push(t!("check-mended-but-slow"));
    }
}
