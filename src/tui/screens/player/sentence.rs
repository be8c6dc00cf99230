//! What is said under the panels: what this step did, and what such a step means.

use ratatui::layout::Rect;

use super::{Notice, Player};
use crate::run::{DUPLICATE, Ending, Kind, Role, Run};
use crate::tui::widgets::{Page, narration};
use crate::words::t;

/// The colour of a step, and the id of the words for its kind.
fn kind_of(run: &dyn Run) -> Option<(Role, &'static str)> {
    let at = run.position();
    Some(match () {
        () if at.is(Kind::Solution) => (Role::Answer, "answer"),
        () if at.is(Kind::Undo) => (Role::Undone, "undo"),
        () if at.is(Kind::Place) => (Role::Current, "place"),
        () if at.is(Kind::Cut) => (Role::Cut, "cut"),
        () if at.is(Kind::Reject) && run.reason() == Some(DUPLICATE) => (Role::Duplicate, "duplicate"),
        () if at.is(Kind::Reject) => (Role::Rejected, "reject"),
        () if at.counts.steps == 0 => (Role::Placed, "start"),
        () if run.program().is_some() => return None,
        () if at.is(Kind::Call) => (Role::Placed, "call"),
        () if run.is_dead_end() => (Role::Undone, "dead-end"),
        () => (Role::Placed, "return"),
    })
}

impl Player {
    /// Best in two rows. A longer text grows upwards.
    pub fn draw_sentence(&self, page: &mut Page, area: Rect) {
        let run = self.debugger.now();
        let (role, text, kind) = match (&self.notice, self.debugger.searched(), run.position().ending) {
            (_, Some(steps), _) => (Role::Current, t!("jump-progress", steps = steps), None),
            (Some(Notice::Remark(text) | Notice::Command(text)), ..) => (Role::Current, text.clone(), None),
            (.., Some(Ending::Crash | Ending::Limit)) => (Role::Rejected, run.sentence(), Some("failed")),
            (.., Some(Ending::Returned)) => {
                let (role, text) = self.outcome();
                (role, text, None)
            }
            _ => {
                let kind = kind_of(run);
                (kind.map_or(Role::Out, |kind| kind.0), run.sentence(), kind.map(|kind| kind.1))
            }
        };
        let gloss = kind.map(|kind| (t!(&format!("kind-{kind}")), t!(&format!("kind-{kind}-means"))));
        let is_resting = self.debugger.is_moving() && self.debugger.pace.is_resting();
        narration::Narration { role, text, gloss, warning: self.warning(), is_resting }.draw(page, area);
    }

    fn outcome(&self) -> (Role, String) {
        let run = self.debugger.now();
        let at = self.debugger.now().position();
        let found = at.counts.solutions;
        let steps = at.counts.steps;
        let text = match self.findings.comparison() {
            Some(comparison) => return (Role::Current, comparison.summary.clone()),
            None if let Some(judgement) = self.findings.judgement() => {
                let text = t!("check-two-sentences", first = run.sentence(), second = &judgement.sentence);
                return (if judgement.is_right { Role::Answer } else { Role::Current }, text);
            }
            None if self.setup().is_none() => run.sentence(),
            None if found == 0 => return (Role::Current, t!("finished-none", steps = steps)),
            None if self.setup().is_some_and(|setup| setup.spec.keeps_best) && !at.has_enough => {
                t!("finished-best", found = found, steps = steps)
            }
            None if at.has_enough && found == 1 && self.findings.has_second_solution() => {
                t!("finished-more", steps = steps)
            }
            None if at.has_enough && found == 1 => t!("finished-first", steps = steps),
            None if at.has_enough => t!("finished-enough", found = found, steps = steps),
            None => t!("finished-all", found = found, steps = steps),
        };
        (Role::Answer, text)
    }

    fn warning(&self) -> Option<String> {
        // An answer on the board is no place to say that there may be no end.
        let setup = self.setup().filter(|_| !self.debugger.now().position().is(Kind::Solution))?;
        let wants_all = setup.limit.is_none() || self.debugger.has_lifted_limit();
        self.debugger.outlook.is_hopeless(&self.debugger.timeline, wants_all).then(|| match setup.quickest() {
            better if better.variant == setup.variant => t!("hours"),
            better => t!("hours-try-another", strategy = better.way()),
        })
    }
}
