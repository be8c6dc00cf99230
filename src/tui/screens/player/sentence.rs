//! What is said under the panels: what this step did, and what such a step means.

use super::session::{Notice, Session};
use crate::run::{DUPLICATE, Ending, Kind, Role, Run};
use crate::tui::widgets::narration::{Gloss, Narration};
use crate::watching::Findings;
use crate::words::t;

/// The rests on later answers are too short to read a sentence in.
const ANSWERS_WITH_TIME_TO_READ: u64 = 3;

pub fn of(session: &Session) -> Narration {
    let run = session.run();
    let is_resting = session.debugger.is_moving() && session.debugger.pace.is_resting();
    let has_time_to_read = !session.is_too_fast_to_follow() || (is_resting && run.found() <= ANSWERS_WITH_TIME_TO_READ);
    let narration = if let Some(steps) = session.debugger.searched() {
        Narration::new(Role::Current, t!("jump-progress", steps = steps))
    } else if let Some(Notice::Remark(text) | Notice::Command(text)) = &session.notice {
        Narration::new(Role::Current, text.clone())
    } else {
        match run.position().ending {
            Some(Ending::Returned) => outcome(session),
            Some(_) => glossed(run, Role::Rejected, "failed"),
            None if has_time_to_read => of_step(run),
            None => Narration::new(Role::Placed, t!("player-too-fast")),
        }
    };
    Narration { warning: warning(session), is_resting, ..narration }
}

/// The step's own sentence, with the messages `kind-KIND` and `kind-KIND-means`.
fn glossed(run: &dyn Run, role: Role, kind: &str) -> Narration {
    let gloss = Gloss { name: t!(&format!("kind-{kind}")), meaning: t!(&format!("kind-{kind}-means")) };
    Narration { gloss: Some(gloss), ..Narration::new(role, run.sentence()) }
}

fn of_step(run: &dyn Run) -> Narration {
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
        Narration::new(Role::Out, run.sentence())
    } else if at.is(Kind::Call) {
        glossed(run, Role::Placed, "call")
    } else if run.is_dead_end() {
        glossed(run, Role::Undone, "dead-end")
    } else {
        glossed(run, Role::Placed, "return")
    }
}

/// Of a run that has returned.
fn outcome(session: &Session) -> Narration {
    let run = session.run();
    if let Some(comparison) = session.findings.comparison() {
        return Narration::new(Role::Current, comparison.summary.clone());
    }
    if let Findings::Unjudged(why) = &session.findings {
        return Narration::new(Role::Current, t!("check-two-sentences", first = run.sentence(), second = why));
    }
    if let Some(judgement) = session.findings.judgement() {
        let text = t!("check-two-sentences", first = run.sentence(), second = &judgement.sentence);
        return Narration::new(if judgement.is_right { Role::Answer } else { Role::Current }, text);
    }
    let Some(setup) = session.setup() else { return Narration::new(Role::Answer, run.sentence()) };
    let steps = run.step();
    let stopped_early = run.position().has_enough;
    let text = match run.found() {
        0 => return Narration::new(Role::Current, t!("finished-none", steps = steps)),
        1 if stopped_early && session.findings.has_second_solution() => t!("finished-more", steps = steps),
        1 if stopped_early => t!("finished-first", steps = steps),
        found if stopped_early => t!("finished-enough", found = found, steps = steps),
        found if setup.spec.keeps_best => t!("finished-best", found = found, steps = steps),
        found => t!("finished-all", found = found, steps = steps),
    };
    Narration::new(Role::Answer, text)
}

fn warning(session: &Session) -> Option<String> {
    let setup = session.setup()?;
    let debugger = &session.debugger;
    let wants_all = setup.limit.is_none() || debugger.has_lifted_limit();
    // An answer on the board is no place to say that there may be no end.
    if session.run().position().is(Kind::Solution) || !debugger.outlook.is_hopeless(&debugger.timeline, wants_all) {
        return None;
    }
    let quickest = setup.quickest();
    Some(if quickest.variant == setup.variant {
        t!("hours")
    } else {
        t!("hours-try-another", strategy = quickest.way())
    })
}
