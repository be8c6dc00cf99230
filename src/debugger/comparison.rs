//! What a planted bug does: its run's answers beside those of the right run, and where the two part.

use std::collections::HashSet;

use crate::lesson::{Answer, BuiltIn, Family, Setup, Variant};
use crate::search::{Kind, Kinds};
use crate::words::t;

/// Both runs are made at once, in the time of a few frames. A larger one is compared only this far.
const MOST_STEPS: u64 = 300_000;
const MOST_ANSWERS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Missing,
    Extra,
    Repeated,
}

pub struct Comparison {
    /// The right run's answers.
    pub right: Vec<(String, Option<Flaw>)>,
    /// One for each of the faulty run's answers, as they stand when it ends.
    pub flaws: Vec<Option<Flaw>>,
    /// The first step that the two runs take differently.
    pub parting: Option<u64>,
    /// Both runs were followed to their ends. Until a run has ended, nothing is known to be absent from it.
    pub complete: bool,
}

/// Each answer as it is shown and as it is compared, and whether the run ended.
fn answers(setup: &Setup, mut run: BuiltIn) -> (Vec<(String, Answer<'static>)>, bool) {
    let entry = |run: &BuiltIn| {
        let mut answer = run.problem.answer().into_owned();
        if let (Answer::Numbers(numbers), Family::Combinations | Family::Subsets) = (&mut answer, setup.spec.family) {
            numbers.to_mut().sort_unstable();
        }
        (run.problem.answer_line(), answer)
    };
    let mut answers = Vec::new();
    while answers.len() < MOST_ANSWERS && run.advance(MOST_STEPS, Kinds::of([Kind::Solution])) {
        answers.extend((run.walk.event.kind == Kind::Solution).then(|| entry(&run)));
    }
    if setup.variant.has("no-copy") {
        answers.fill(entry(&run));
    }
    (answers, run.walk.is_finished())
}

fn parting(mut right: BuiltIn, mut faulty: BuiltIn, aliases: bool) -> Option<u64> {
    let step = |run: &BuiltIn| {
        let moment = run.moment();
        let call = moment
            .frame
            .filter(|_| moment.kind == Kind::Call)
            .map(|frame| run.problem.arguments(run.walk.depth(), frame));
        (moment.kind, call, moment.choice.map(|choice| run.problem.label(choice)), moment.reason)
    };
    while right.step() < MOST_STEPS && right.next_step() && faulty.next_step() {
        // Without a copy the steps are all the same, and what differs is what a solution records.
        if step(&right) != step(&faulty) || (aliases && faulty.walk.event.kind == Kind::Solution) {
            return Some(faulty.step());
        }
    }
    None
}

impl Comparison {
    /// `None` without a bug.
    pub fn of(setup: &Setup) -> Option<Self> {
        setup.variant.bug?;
        let sound = setup.with(Variant { bug: None, ..setup.variant.clone() });
        let (right_run, faulty_run) = (sound.start().ok()?, setup.start().ok()?);
        let parting = parting(right_run.clone(), faulty_run.clone(), setup.variant.has("no-copy"));
        let ((right, right_ended), (faulty, faulty_ended)) = (answers(&sound, right_run), answers(setup, faulty_run));
        let wanted: HashSet<_> = right.iter().map(|(_, answer)| answer).collect();
        let mut found = HashSet::new();
        let flaw = |(_, answer)| match (found.insert(answer), wanted.contains(answer)) {
            (_, false) if right_ended => Some(Flaw::Extra),
            (false, _) => Some(Flaw::Repeated),
            _ => None,
        };
        let flaws = faulty.iter().map(|(text, answer)| (text, answer)).map(flaw).collect();
        let judged = |(text, answer): &(String, Answer<'static>)| {
            (text.clone(), (faulty_ended && !found.contains(answer)).then_some(Flaw::Missing))
        };
        Some(Self { right: right.iter().map(judged).collect(), flaws, parting, complete: right_ended && faulty_ended })
    }

    pub fn summary(&self) -> String {
        let all = self.right.iter().map(|(_, flaw)| flaw).chain(&self.flaws);
        let [missing, extra, repeated] = [Flaw::Missing, Flaw::Extra, Flaw::Repeated]
            .map(|kind| all.clone().filter(|&&flaw| flaw == Some(kind)).count());
        match (self.complete, missing + extra + repeated) {
            (true, 0) => t!("harm-none"),
            (true, _) => t!("harm-summary", missing = missing, extra = extra, repeated = repeated),
            (false, _) => t!("harm-partial", missing = missing, extra = extra, repeated = repeated),
        }
    }
}
