//! What a planted bug does: its run's answers beside those of the right run, and where the two runs part.
//!
//! Answers are kept as hashes, so that a million of any length fit in a few tens of megabytes.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::{Duration, Instant};

use crate::check::{AnswerDiff, Flaw};
use crate::job::Cancel;
use crate::problem_kit::{Answer, BuiltIn, Setup, Variant};
use crate::run::{Kind, Kinds};
use crate::words::t;

const MOST_ANSWERS: usize = 1_000_000;
/// Of the right run's answers, more than a panel has rows.
pub(super) const MOST_LISTED: usize = 200;
const LONGEST_LINE: usize = 300;
/// Steps between looks at whether to stop. The search for the parting gets this many before the answers are known.
const SLICE: u64 = 1 << 16;
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

#[derive(Clone, Default)]
pub struct Comparison {
    /// What was found, or how far the work has got.
    pub summary: String,
    /// A heading for `right`.
    pub heading: String,
    /// Some of the right answers, the missing ones first.
    pub right: Vec<(String, Option<Flaw>)>,
    /// One for each of the faulty run's answers, as they stand when it ends.
    pub flaws: Vec<Option<Flaw>>,
    /// The step at which it goes wrong.
    pub parting: Option<u64>,
}

/// Told the steps that were just taken. It says `None` to stop.
type OnSteps<'a> = &'a mut dyn FnMut(u64) -> Option<()>;

fn hash(setup: &Setup, run: &BuiltIn) -> u64 {
    let mut answer = run.problem.answer();
    if let Answer::Numbers(numbers) = &mut answer
        && setup.spec.family.has_sets_for_answers()
    {
        numbers.to_mut().sort_unstable();
    }
    BuildHasherDefault::<DefaultHasher>::new().hash_one(answer)
}

/// Shows `visit` the run at each answer for as long as it says true, and returns the run where that ended.
fn each_answer(setup: &Setup, pulse: OnSteps, mut visit: impl FnMut(&BuiltIn) -> bool) -> Option<BuiltIn> {
    let mut run = setup.start().ok()?;
    loop {
        let from = run.step();
        if !run.advance(from + SLICE, Kinds::of([Kind::Solution])) {
            return Some(run);
        }
        pulse(run.step() - from)?;
        if run.walk.event.kind == Kind::Solution && !visit(&run) {
            return Some(run);
        }
    }
}

/// The hash of each answer as the program would return it, and whether those are all.
fn hashes(setup: &Setup, pulse: OnSteps) -> Option<(Vec<u64>, bool)> {
    let mut hashes = Vec::new();
    let aliases = setup.variant.saves_the_path_itself();
    let run = each_answer(setup, pulse, |run| {
        hashes.push(if aliases { 0 } else { hash(setup, run) });
        hashes.len() < MOST_ANSWERS
    })?;
    if aliases {
        hashes.fill(hash(setup, &run));
    }
    Some((hashes, run.walk.is_finished()))
}

/// The first step up to `last` that the two runs take differently, if there is one.
fn first_difference(sound: &Setup, faulty: &Setup, last: u64, pulse: OnSteps) -> Option<u64> {
    let step = |run: &BuiltIn| {
        let moment = run.moment();
        let called = if moment.kind == Kind::Call { moment.frame } else { None };
        let arguments = called.map(|frame| run.problem.arguments(run.walk.depth(), frame));
        (moment.kind, arguments, moment.choice.map(|choice| run.problem.label(choice)), moment.reason)
    };
    let mut right = sound.start().ok()?;
    let mut wrong = faulty.start().ok()?;
    let aliases = faulty.variant.saves_the_path_itself();
    while right.step() < last && right.next_step() && wrong.next_step() {
        // The steps may all be the same, and what differs is what a solution records.
        let records_another = || aliases || hash(sound, &right) != hash(faulty, &wrong);
        if step(&right) != step(&wrong) || (wrong.walk.event.kind == Kind::Solution && records_another()) {
            return Some(wrong.step());
        }
        pulse(1)?;
    }
    None
}

impl Comparison {
    /// `None` if it was stopped. `report` is told of the progress.
    pub fn of(faulty: &Setup, cancel: &Cancel, report: &mut dyn FnMut(Self)) -> Option<Self> {
        let sound = faulty.with(Variant { bug: None, ..faulty.variant.clone() });
        // A run may be too long ever to give all its answers, and most bugs show at once.
        let early = first_difference(&sound, faulty, SLICE, &mut |_| cancel.check().ok());
        let mut steps = 0;
        let mut reported = Instant::now();
        let pulse = &mut |taken| {
            steps += taken;
            if reported.elapsed() > BETWEEN_REPORTS {
                report(Self { summary: t!("comparison-under-way", steps = steps), parting: early, ..Self::default() });
                reported = Instant::now();
            }
            cancel.check().ok()
        };
        let (wanted, right_ended) = hashes(&sound, pulse)?;
        let heading = heading(wanted.len(), right_ended);
        let wanted = HashSet::<u64>::from_iter(wanted);
        let (given, faulty_ended) = hashes(faulty, pulse)?;

        // Until a run has ended, nothing is known to be absent from it.
        let diff = AnswerDiff::of(given, |answer| !right_ended || wanted.contains(answer));
        let is_missing = |answer: &u64| faulty_ended && diff.is_missing(answer);
        let missing = wanted.iter().filter(|answer| is_missing(answer)).count();
        let extra = diff.count(Flaw::Extra);
        let repeated = diff.count(Flaw::Repeated);

        let mut listed_missing = Vec::new();
        let mut listed_found = Vec::new();
        each_answer(&sound, pulse, |run| {
            let flaw = is_missing(&hash(&sound, run)).then_some(Flaw::Missing);
            let list = if flaw.is_some() { &mut listed_missing } else { &mut listed_found };
            if list.len() < MOST_LISTED {
                list.push((run.problem.answer_line().chars().take(LONGEST_LINE).collect(), flaw));
            }
            listed_missing.len() < missing.min(MOST_LISTED) || listed_missing.len() + listed_found.len() < MOST_LISTED
        })?;

        // Other steps that give the same answers are no fault.
        let is_whole = right_ended && faulty_ended;
        let is_flawed = missing + extra + repeated > 0;
        let parting = match (is_flawed, is_whole) {
            (true, _) => early.or_else(|| first_difference(&sound, faulty, u64::MAX, pulse)),
            (false, true) => None,
            (false, false) => early,
        };
        let summary = match (is_whole, is_flawed) {
            (true, false) => t!("comparison-same"),
            (true, true) => t!("comparison-summary", missing = missing, extra = extra, repeated = repeated),
            (false, _) => t!("comparison-partial", missing = missing, extra = extra, repeated = repeated),
        };
        Some(Self { summary, heading, right: [listed_missing, listed_found].concat(), flaws: diff.flaws, parting })
    }
}

fn heading(count: usize, is_all: bool) -> String {
    if is_all { t!("comparison-right-run", count = count) } else { t!("comparison-right-start", count = count) }
}
