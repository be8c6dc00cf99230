//! For a solution that fails: the places at which it goes wrong, and a fix.

use std::time::{Duration, Instant};

use super::code::{self, Entry};
use super::diff;
use super::exam::{Case, Exam};
use super::grading::Failed;
use super::place::{self, Evidence};
pub use super::repair::time_limit;
use super::repair::{self, Repair, Task};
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
    if process::can_confine() {
        return true;
    }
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
    let entry = Entry::of(&prepared.entry);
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
    if !exam.can_confirm_a_fix() {
        report.notes.push(t!("check-too-few-cases"));
    } else if may_run_unasked(prepared) {
        let task = Task { exam, program, entry_point: &prepared.entry, failed, cases, seed };
        let until = limit.map_or(cancel.clone(), |limit| cancel.or_at(Instant::now() + limit));
        repair = repair::search(task, &code, &entry, &until, &mut |edits| tell(News::Trying { edits }));
    } else {
        report.notes.push(t!("check-not-harmless"));
    }

    for place in place::of_repair(&evidence, &repair, cancel) {
        let is_told = |told: &Place| told.line == place.line && told.mistake == place.mistake;
        if !report.places.iter().any(is_told) {
            report.places.push(place);
        }
    }
    if report.places.is_empty() {
        let first_step = repair.first_step.as_ref().map(|edit| place::of_edit(&evidence, edit));
        report.places.extend(place::wrong_approach(&evidence).or(first_step).or_else(|| place::clue(&evidence)));
    }
    let names_a_mistake = report.places.iter().any(|place| place.line.is_some() && place.mistake.is_some());
    if names_a_mistake && repair.mended.is_none() {
        report.notes.push(t!("check-more-may-be-wrong"));
    }
    add_fix(&repair, prepared, report);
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
