//! What a player is watching: the run, its code, what has been found out about it, and what there is to say.

use std::time::{Duration, Instant};

use super::needs::Needs;
use crate::debugger::{Debugger, FRAME, Move, Playback};
use crate::job::{self, Job};
use crate::problem_kit::Setup;
use crate::problem_kit::listing::{Dialect, Listing};
use crate::run::{Goal, Run};
use crate::watching::{Findings, Subject};
use crate::words::{Refusal, t};

/// A jump that takes this long may be met with an `Esc` that comes this much too late.
const LONG_JUMP: Duration = Duration::from_millis(500);
const LATE_ESCAPE: Duration = Duration::from_secs(1);

pub struct Session {
    /// As the user asked for it. The debugger may have lifted its limit since.
    pub subject: Subject,
    pub debugger: Debugger,
    pub listing: Listing,
    pub needs: Needs,
    pub findings: Findings,
    /// Shown in place of the step's sentence until the next key.
    pub notice: Option<Notice>,
    /// The language that a built-in problem is listed in.
    pub dialect: Dialect,
    investigation: Option<Job<Findings>>,
    /// The first wrong step was asked for before it was known.
    awaits_fault: bool,
    /// Those of the file as it was before it was saved.
    earlier_mistakes: Vec<String>,
    last_jump: Option<JumpTimes>,
    has_moved: bool,
}

pub enum Notice {
    Remark(String),
    /// `Esc` only puts this one away.
    Command(String),
}

#[derive(Clone, Copy)]
struct JumpTimes {
    began: Instant,
    last_seen: Instant,
}

impl Session {
    pub fn new(subject: Subject, playback: Playback, dialect: Dialect) -> Result<Self, Refusal> {
        let start = subject.start()?;
        let mut debugger = Debugger::new(start.clone(), playback, subject.has_soft_limit());
        let notes = subject.notes();
        let notes = (!notes.is_empty()).then(|| notes.join(" "));
        Ok(Self {
            notice: debugger.take_remark().or(notes).map(Notice::Remark),
            debugger,
            listing: subject.listing(dialect),
            needs: Needs::of(start),
            findings: Findings::default(),
            dialect,
            investigation: subject.investigate(),
            awaits_fault: false,
            earlier_mistakes: Vec::new(),
            last_jump: None,
            has_moved: false,
            subject,
        })
    }

    /// Another run from zero, with the speed, the language and the breakpoints of this one.
    pub fn successor(&self, subject: Subject) -> Result<Self, Refusal> {
        let paused = !self.debugger.is_moving() && !self.run().is_finished();
        let playback = Playback { paused, step: None, speed: self.debugger.pace.speed };
        let mut next = Self::new(subject, playback, self.dialect)?;
        if next.setup().map(|setup| &setup.input) == self.setup().map(|setup| &setup.input) {
            let lines: Vec<_> = (0..next.listing.lines.len()).map(|line| next.listing.patterns(line)).collect();
            next.debugger.breakpoints = self.debugger.breakpoints.carried_over(&lines);
        }
        next.debugger.enters_helpers = self.debugger.enters_helpers;
        if let (Subject::Program(old), Subject::Program(new)) = (&self.subject, &next.subject)
            && old.prepared.source.text != new.prepared.source.text
        {
            next.earlier_mistakes = self.findings.judgement().map(|it| it.mistakes.clone()).unwrap_or_default();
        }
        Ok(next)
    }

    pub fn run(&self) -> &dyn Run {
        self.debugger.now()
    }

    pub fn setup(&self) -> Option<&Setup> {
        self.subject.setup()
    }

    /// It is a user's own code, and no built-in problem.
    pub fn is_program(&self) -> bool {
        self.setup().is_none()
    }

    /// The subject, with the limit that it has now.
    pub fn running(&self) -> Subject {
        if self.debugger.has_lifted_limit() { self.subject.without_limit() } else { self.subject.clone() }
    }

    /// Known once the run has ended, or at once if it is short.
    pub fn total_steps(&self) -> Option<u64> {
        self.debugger.timeline.total().or(self.debugger.outlook.steps())
    }

    /// It plays so fast that single steps are only a flicker.
    pub fn is_too_fast_to_follow(&self) -> bool {
        self.debugger.is_moving() && self.debugger.pace.is_too_fast_to_follow(self.run().step())
    }

    /// The search wants all the time that there is, so a panel should replay nothing that it can do without.
    pub fn is_flat_out(&self) -> bool {
        let is_at_max = self.debugger.is_moving() && self.debugger.pace.wait(self.run().step()).is_zero();
        is_at_max || self.debugger.searched().is_some()
    }

    pub fn say(&mut self, remark: String) {
        self.notice = Some(Notice::Remark(remark));
    }

    pub fn list_in(&mut self, dialect: Dialect) {
        self.dialect = dialect;
        self.listing = self.running().listing(dialect);
    }

    /// All that may move the run goes through here.
    pub fn steer<T>(&mut self, order: impl FnOnce(&mut Debugger) -> T) -> T {
        let step = self.run().step();
        let was_lifted = self.debugger.has_lifted_limit();
        let result = order(&mut self.debugger);
        self.has_moved |= self.debugger.is_moving() || self.run().step() != step;
        if self.debugger.has_lifted_limit() != was_lifted {
            self.list_in(self.dialect);
        }
        if self.debugger.searched().is_some() {
            self.note_jump();
        }
        if let Some(remark) = self.debugger.take_remark() {
            self.say(remark);
        }
        result
    }

    fn note_jump(&mut self) {
        let now = Instant::now();
        let began = match self.last_jump {
            Some(jump) if jump.last_seen.elapsed() < LONG_JUMP => jump.began,
            _ => now,
        };
        self.last_jump = Some(JumpTimes { began, last_seen: now });
    }

    /// Whether the run has moved since this was last asked.
    pub fn take_has_moved(&mut self) -> bool {
        std::mem::take(&mut self.has_moved)
    }

    pub fn go(&mut self, wanted: Move) {
        self.steer(|debugger| debugger.go(wanted));
    }

    pub fn jump(&mut self, goal: Goal) {
        self.steer(|debugger| debugger.jump(goal));
    }

    /// False if there is no jump that an `Esc` can have been meant for.
    pub fn cancel_jump(&mut self) -> bool {
        let has_just_ended =
            |jump: JumpTimes| jump.last_seen - jump.began > LONG_JUMP && jump.last_seen.elapsed() < LATE_ESCAPE;
        let last_jump = self.last_jump.take();
        if self.debugger.searched().is_some() {
            self.debugger.pause();
            self.say(t!("jump-cancelled"));
        } else if last_jump.is_some_and(has_just_ended) {
            self.say(t!("jump-already-over"));
        } else {
            return false;
        }
        true
    }

    /// See [`crate::tui::screens::Screen::tick`].
    pub fn tick(&mut self, elapsed: Duration, deadline: Instant) -> Option<Duration> {
        self.hear_findings();
        let waiting = self.is_finding_out().then_some(FRAME);
        let playing = self.steer(|debugger| debugger.tick(elapsed, deadline));
        playing.into_iter().chain(waiting).min()
    }

    /// Something is still being worked out in the background.
    pub fn is_finding_out(&self) -> bool {
        self.investigation.is_some()
    }

    pub fn hear_findings(&mut self) {
        let Some(findings) = job::poll(&mut self.investigation) else { return };
        self.findings = findings;
        if let Findings::Verdict(judgement) = &mut self.findings {
            judgement.credit(&self.earlier_mistakes);
        }
        self.show_judgement();
        if self.awaits_fault && (self.step_of_fault().is_some() || !self.is_finding_out()) {
            self.go_to_fault();
        }
    }

    fn show_judgement(&mut self) {
        let Some(judgement) = self.findings.judgement() else { return };
        for (line, number) in self.listing.lines.iter_mut().zip(1..) {
            line.faulty = judgement.line() == Some(number);
        }
        // Elsewhere the sentence is the step's own, and the first line has the verdict.
        let remark = match self.run().step() {
            _ if self.debugger.is_moving() => None,
            0 => Some(judgement.sentence.clone()),
            step if self.step_of_fault() == Some(step) => judgement.why(),
            _ => None,
        };
        if let Some(remark) = remark {
            self.say(remark);
        }
    }

    fn step_of_fault(&self) -> Option<u64> {
        self.findings.comparison()?.parting
    }

    /// If it is not known yet, the run goes there as soon as it is.
    pub fn go_to_fault(&mut self) {
        self.debugger.pause();
        self.awaits_fault = false;
        let Some(step) = self.step_of_fault() else {
            let is_sound = self.setup().is_some_and(|setup| setup.variant.bug.is_none());
            self.awaits_fault = self.is_finding_out() && !is_sound;
            return self.say(if is_sound { t!("parting-no-bug") } else { self.why_no_fault() });
        };
        self.notice = None;
        self.jump(Goal::Step(step));
        if let Some(why) = self.findings.judgement().and_then(|judgement| judgement.why()) {
            self.say(why);
        }
    }

    fn why_no_fault(&self) -> String {
        match self.findings.judgement() {
            Some(judgement) if self.findings.comparison().is_none() => judgement.sentence.clone(),
            _ if self.is_finding_out() => t!("parting-not-yet"),
            Some(judgement) => judgement.why().unwrap_or_else(|| t!("check-no-place")),
            None if let Findings::Unjudged(why) = &self.findings => why.clone(),
            None if self.is_program() => t!("own-not-judged"),
            None => t!("parting-none"),
        }
    }

    /// The user has done something, so what was said or promised before is out of date. Returns what was on show.
    pub fn dismiss_notice(&mut self) -> Option<Notice> {
        self.awaits_fault = false;
        self.notice.take()
    }
}
