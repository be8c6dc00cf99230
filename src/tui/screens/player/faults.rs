//! What was found out in the background: taking it in, and going to where the run goes wrong.

use super::Player;
use crate::job;
use crate::run::{Goal, Role};
use crate::tui::theme::Theme;
use crate::tui::widgets::list::Row;
use crate::words::t;

impl Player {
    /// Something is still being worked out in the background.
    pub fn is_finding_out(&self) -> bool {
        self.finding.is_some()
    }

    pub fn hear_findings(&mut self) {
        let Some(findings) = job::poll(&mut self.finding) else { return };
        self.findings = findings;
        let Some(judgement) = self.findings.judgement() else { return };
        for (line, number) in self.panels.listing.lines.iter_mut().zip(1..) {
            line.faulty = judgement.line == Some(number);
        }
        // Elsewhere the sentence is the step's own, and the first line has the verdict.
        let remark = match self.step() {
            _ if self.is_moving() => None,
            0 => Some(judgement.sentence.clone()),
            step => judgement.why.clone().filter(|_| self.step_of_fault() == Some(step)),
        };
        remark.into_iter().for_each(|remark| self.say(remark));
    }

    /// For the first line. Empty unless a user's code is being judged.
    pub(super) fn verdict_in_brief(&self, theme: Theme) -> Row {
        let (word, style) = match self.findings.judgement() {
            Some(judgement) if judgement.is_right => (t!("own-right"), theme.role(Role::Answer).not_underlined()),
            Some(_) => (t!("own-wrong"), theme.role(Role::Rejected).bold()),
            None if self.own_run().is_some() && self.is_finding_out() => (t!("own-checking"), theme.faint()),
            None => return Row::new(),
        };
        vec![(format!("{word}  "), style)]
    }

    fn step_of_fault(&self) -> Option<u64> {
        self.findings.comparison()?.parting
    }

    pub(super) fn go_to_fault(&mut self) {
        self.debugger.pause();
        let judgement = self.findings.judgement().cloned();
        let remark = match (self.step_of_fault(), judgement) {
            (Some(step), judgement) => {
                self.jump(Goal::Step(step));
                judgement.and_then(|judgement| judgement.why)
            }
            (_, Some(judgement)) if self.findings.comparison().is_none() => Some(judgement.sentence),
            _ if self.setup().is_some_and(|setup| setup.variant.bug.is_none()) => Some(t!("parting-no-bug")),
            _ if self.is_finding_out() => Some(t!("parting-not-yet")),
            (_, Some(judgement)) => judgement.why.or_else(|| Some(t!("check-no-place"))),
            _ => Some(t!(if self.setup().is_some() { "parting-none" } else { "own-not-judged" })),
        };
        remark.into_iter().for_each(|remark| self.say(remark));
    }

    pub(super) fn switch_to_failing_input(&mut self) {
        let Some(input) = self.findings.other_failing_input() else {
            return self.go_to_fault();
        };
        match self.subject.with_input(input).and_then(|subject| self.restart(subject)) {
            Ok(()) => self.debugger.pause(),
            Err(refusal) => self.say(refusal.0),
        }
    }
}
