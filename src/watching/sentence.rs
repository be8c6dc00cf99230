//! What is said of a step: what it did, and what such a step means.

use super::findings::Findings;
use super::subject::Subject;
use crate::run::{DUPLICATE, Ending, Kind, Role, Run};
use crate::words::t;

pub struct Sentence {
    pub role: Role,
    /// What stands between backticks is the user's code.
    pub text: String,
    pub gloss: Option<Gloss>,
}

/// The name of a kind of step, and what it means.
pub struct Gloss {
    pub name: String,
    pub meaning: String,
}

impl Sentence {
    pub fn new(role: Role, text: String) -> Self {
        Self { role, text, gloss: None }
    }

    pub fn of(run: &dyn Run, subject: &Subject, findings: &Findings) -> Self {
        match run.position().ending {
            Some(Ending::Returned) => outcome(run, subject, findings),
            Some(_) => glossed(run, Role::Rejected, "failed"),
            None => of_step(run),
        }
    }
}

/// The step's own sentence, with the messages `kind-KIND` and `kind-KIND-means`.
fn glossed(run: &dyn Run, role: Role, kind: &str) -> Sentence {
    let gloss = Gloss { name: t!(&format!("kind-{kind}")), meaning: t!(&format!("kind-{kind}-means")) };
    Sentence { gloss: Some(gloss), ..Sentence::new(role, run.sentence()) }
}

fn of_step(run: &dyn Run) -> Sentence {
    let at = run.position();
    if at.is(Kind::Solution) {
        glossed(run, Role::Answer, "answer")
    } else if at.is(Kind::Undo) {
        glossed(run, Role::Undone, "undo")
    } else if at.is(Kind::Place) {
        glossed(run, Role::Current, "place")
    } else if at.is(Kind::Cut) {
        glossed(run, Role::Cut, "cut")
    } else if at.is(Kind::Reject) && run.reason() == Some(DUPLICATE) {
        glossed(run, Role::Duplicate, "duplicate")
    } else if at.is(Kind::Reject) {
        glossed(run, Role::Rejected, "reject")
    } else if run.step() == 0 {
        glossed(run, Role::Placed, "start")
    } else if run.program().is_some() {
        Sentence::new(Role::Out, run.sentence())
    } else if at.is(Kind::Call) {
        glossed(run, Role::Placed, "call")
    } else if run.is_dead_end() {
        glossed(run, Role::Undone, "dead-end")
    } else {
        glossed(run, Role::Placed, "return")
    }
}

/// Of a run that has returned.
fn outcome(run: &dyn Run, subject: &Subject, findings: &Findings) -> Sentence {
    if let Some(comparison) = findings.comparison() {
        return Sentence::new(Role::Current, comparison.summary.clone());
    }
    if let Findings::Unjudged(why) = findings {
        return Sentence::new(Role::Current, t!("check-two-sentences", first = run.sentence(), second = why));
    }
    if let Some(judgement) = findings.judgement() {
        let text = t!("check-two-sentences", first = run.sentence(), second = &judgement.sentence);
        return Sentence::new(if judgement.is_right { Role::Answer } else { Role::Current }, text);
    }
    let Some(setup) = subject.setup() else { return Sentence::new(Role::Answer, run.sentence()) };
    let steps = run.step();
    let stopped_early = run.position().has_enough;
    let text = match run.found() {
        0 => return Sentence::new(Role::Current, t!("finished-none", steps = steps)),
        1 if stopped_early && findings.has_second_solution() => t!("finished-more", steps = steps),
        1 if stopped_early => t!("finished-first", steps = steps),
        found if stopped_early => t!("finished-enough", found = found, steps = steps),
        found if setup.spec.keeps_best => t!("finished-best", found = found, steps = steps),
        found => t!("finished-all", found = found, steps = steps),
    };
    Sentence::new(Role::Answer, text)
}
