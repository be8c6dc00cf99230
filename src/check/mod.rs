//! Judging a user's solution: whether it is right, the smallest input on which it is not, where it goes wrong, and a fix.
//!
//! `cases` makes the inputs, `examiner` tries them, and `judge` compares. For a solution that fails, `edits` lists small
//! changes to its `code`, `repair` looks for one that passes, and `place` turns that and the trace into a sentence.

mod cases;
mod code;
mod diff;
mod edits;
mod examiner;
mod flaws;
mod judge;
mod place;
mod pruning;
mod recording;
mod repair;
mod report;

use serde_json::Value as Json;

use crate::job::Cancel;
use crate::traced::{EntryPoint, Program};
use crate::words::{Refusal, t};
use cases::Task;
use code::Code;
use edits::Fault;
use examiner::{Examiner, Failed};
pub use flaws::{AnswerDiff, Flaw};
use judge::Marked;
pub use judge::Symptom;
use repair::{Repair, Search};
pub use report::{Failure, Report, Ruling};

pub struct Request<'a> {
    pub program: &'a Program,
    pub entry: &'a EntryPoint,
    /// One input to judge alone.
    pub arguments: Option<&'a [Json]>,
    /// Chooses the random inputs.
    pub seed: u64,
}

/// What is told ahead of the report.
pub enum News {
    /// The report so far, which has no place, fix or note on pruning.
    Judged(Box<Report>),
    Trying {
        edits: usize,
    },
}

/// Refuses what [`check`] would, without the wait for a build.
pub fn require_known_problem(entry: &EntryPoint) -> Result<(), Refusal> {
    Task::of(entry).map(drop)
}

/// Marks the answers that a call with these arguments gave. `None` unless the function is to return every answer.
pub fn mark_answers(entry: &EntryPoint, arguments: &[Json], result: &Json) -> Option<Marked> {
    let task = Task::of(entry).ok().filter(Task::lists_answers)?;
    Some(Marked::of(task.exam.judge, &task.given(arguments).ok()?.answers, result.as_array()?))
}

pub fn check(request: &Request, stop: &Cancel, tell: &mut dyn FnMut(News)) -> Result<Report, Refusal> {
    let &Request { program, entry, arguments, seed } = request;
    let task = Task::of(entry)?;
    let limit = repair::time_limit()?;
    let mut examiner = Examiner::new(task, program, stop);
    let cases = task.cases(seed);
    let marks = match arguments {
        Some(arguments) => examiner.examine_alone(&task.given(arguments)?)?,
        None => examiner.examine(&cases)?,
    };
    drop(examiner);
    let mut report = Report::of(task, &marks);
    tell(News::Judged(Box::new(report.clone())));
    let Some(failed) = &marks.failed else {
        let passed = if arguments.is_some() { &[] } else { &cases[..marks.tried] };
        report.notes.extend(pruning::advice(task, program, passed, stop));
        return Ok(report);
    };
    let Some(code) = Code::read(program.source(), entry) else { return Ok(report) };
    let mut repair = None;
    if code.is_harmless() {
        let cases = task.with_fresh_ones(cases, seed);
        let mut search = Search {
            task,
            code: &code,
            program,
            failed,
            cases,
            limit,
            progress: &mut |edits| tell(News::Trying { edits }),
        };
        repair = search.first_to_pass(&edits_for(&code, failed), stop);
    } else {
        report.notes.push(t!("check-not-harmless"));
    }
    report.fix = repair.as_ref().map(|Repair { program, .. }| diff::between(code.source, program.source()));
    report.place = place::find(task, &code, program, failed, repair.as_ref(), stop);
    Ok(report)
}

/// Every edit, with those first that suit the way in which the solution fails.
fn edits_for(code: &Code, failed: &Failed) -> Vec<edits::Edit> {
    let (finds_too_little, finds_too_much) = match &failed.symptom {
        Symptom::Answers { missing, extra, repeated } => (extra.len() + repeated.len() == 0, missing.is_empty()),
        Symptom::Result { got, .. } => (*got == false, *got == true),
        _ => (false, false),
    };
    let mut edits = edits::all(code);
    for edit in &mut edits {
        edit.cost = match (&edit.fault, &failed.symptom) {
            (Fault::Stale(_), _) if failed.after.is_some() => 0,
            (Fault::Unguarded | Fault::Lenient, _) if finds_too_little => edit.cost + 30,
            (Fault::Unguarded | Fault::Lenient, _) if finds_too_much => edit.cost * 4 / 5,
            (_, Symptom::Crash { line, .. }) if *line == Some(edit.line) => edit.cost * 4 / 5,
            _ => edit.cost,
        };
    }
    edits.sort_by_key(|edit| edit.cost);
    edits
}

#[cfg(test)]
mod tests;
