//! What a planted bug does: its run's answers beside those of the right run, and where the two runs part.
//!
//! Answers are kept as hashes, so that a million of any length fit in a few tens of megabytes.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::{Duration, Instant};

use crate::check::{AnswerDiff, Flaw};
use crate::job::{Cancel, Cancelled};
use crate::problem_kit::{Answer, BuiltIn, Setup, Variant};
use crate::run::{Kind, Kinds};
use crate::words::t;

const MOST_ANSWERS: usize = 1_000_000;
/// How many of the right run's answers are listed. It is more than a panel has rows.
pub(super) const MOST_LISTED: usize = 200;
const LONGEST_ANSWER_LINE: usize = 300;
const STEPS_BETWEEN_CANCEL_CHECKS: u64 = 1 << 16;
/// How far the two runs are compared step by step before their answers are known.
const STEPS_COMPARED_FIRST: u64 = 1 << 16;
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

/// A callback that is given the number of steps just taken. Its error stops the work.
type Progress<'a> = &'a mut dyn FnMut(u64) -> Result<(), Cancelled>;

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
fn each_answer(setup: &Setup, progress: Progress, mut visit: impl FnMut(&BuiltIn) -> bool) -> Option<BuiltIn> {
    let mut run = setup.start().ok()?;
    loop {
        let from = run.step();
        if !run.advance(from + STEPS_BETWEEN_CANCEL_CHECKS, Kinds::of([Kind::Solution])) {
            return Some(run);
        }
        progress(run.step() - from).ok()?;
        if run.walk.event.kind == Kind::Solution && !visit(&run) {
            return Some(run);
        }
    }
}

/// The hash of each answer as the program would return it, and whether those are all.
fn hashes(setup: &Setup, progress: Progress) -> Option<(Vec<u64>, bool)> {
    let mut hashes = Vec::new();
    let saves_the_path_itself = setup.variant.saves_the_path_itself();
    let run = each_answer(setup, progress, |run| {
        hashes.push(if saves_the_path_itself { 0 } else { hash(setup, run) });
        hashes.len() < MOST_ANSWERS
    })?;
    if saves_the_path_itself {
        // Every saved answer is the one path, so all are what it holds when the run ends.
        hashes.fill(hash(setup, &run));
    }
    Some((hashes, run.walk.is_finished()))
}

/// The first step up to `last` that the two runs take differently, if there is one.
fn first_difference(sound: &Setup, faulty: &Setup, last: u64, progress: Progress) -> Option<u64> {
    let step = |run: &BuiltIn| {
        let moment = run.moment();
        let called = if moment.kind == Kind::Call { moment.frame } else { None };
        let arguments = called.map(|frame| run.problem.arguments(run.walk.depth(), frame));
        (moment.kind, arguments, moment.choice.map(|choice| run.problem.label(choice)), moment.reason)
    };
    let mut right = sound.start().ok()?;
    let mut wrong = faulty.start().ok()?;
    let saves_the_path_itself = faulty.variant.saves_the_path_itself();
    while right.step() < last && right.next_step() && wrong.next_step() {
        // The steps may all be the same, and what differs is what a solution records.
        let records_another = || saves_the_path_itself || hash(sound, &right) != hash(faulty, &wrong);
        if step(&right) != step(&wrong) || (wrong.walk.event.kind == Kind::Solution && records_another()) {
            return Some(wrong.step());
        }
        progress(1).ok()?;
    }
    None
}

/// The faulty run's answers, held against the right run's.
struct Differences {
    diff: AnswerDiff<u64>,
    /// The right answers, and how many there are with their repeats.
    wanted: HashSet<u64>,
    right_count: usize,
    right_ended: bool,
    faulty_ended: bool,
}

impl Differences {
    fn between(sound: &Setup, faulty: &Setup, progress: Progress) -> Option<Self> {
        let (wanted, right_ended) = hashes(sound, progress)?;
        let right_count = wanted.len();
        let wanted = HashSet::from_iter(wanted);
        let (given, faulty_ended) = hashes(faulty, progress)?;
        // Until a run has ended, nothing is known to be absent from it.
        let diff = AnswerDiff::of(given, |answer| !right_ended || wanted.contains(answer));
        Some(Self { diff, wanted, right_count, right_ended, faulty_ended })
    }

    fn is_missing(&self, answer: &u64) -> bool {
        self.faulty_ended && self.diff.is_missing(answer)
    }

    fn tally(&self) -> Tally {
        Tally {
            missing: self.wanted.iter().filter(|answer| self.is_missing(answer)).count(),
            extra: self.diff.count(Flaw::Extra),
            repeated: self.diff.count(Flaw::Repeated),
            both_ended: self.right_ended && self.faulty_ended,
        }
    }

    /// Some of the right answers as text. Those that are missing come first, and there are `missing_count` in all.
    fn list_right_answers(
        &self,
        sound: &Setup,
        missing_count: usize,
        progress: Progress,
    ) -> Option<Vec<(String, Option<Flaw>)>> {
        let mut missing = Vec::new();
        let mut found = Vec::new();
        each_answer(sound, progress, |run| {
            let flaw = self.is_missing(&hash(sound, run)).then_some(Flaw::Missing);
            let list = if flaw.is_some() { &mut missing } else { &mut found };
            if list.len() < MOST_LISTED {
                list.push((run.problem.answer_line().chars().take(LONGEST_ANSWER_LINE).collect(), flaw));
            }
            let wants_more_missing = missing.len() < missing_count.min(MOST_LISTED);
            let has_room = missing.len() + found.len() < MOST_LISTED;
            wants_more_missing || has_room
        })?;
        Some([missing, found].concat())
    }
}

/// How many answers have each flaw.
#[derive(Clone, Copy)]
struct Tally {
    missing: usize,
    extra: usize,
    repeated: usize,
    both_ended: bool,
}

impl Tally {
    fn has_flaws(self) -> bool {
        self.missing + self.extra + self.repeated > 0
    }

    fn summary(self) -> String {
        let Self { missing, extra, repeated, both_ended } = self;
        if !both_ended {
            t!("comparison-partial", missing = missing, extra = extra, repeated = repeated)
        } else if self.has_flaws() {
            t!("comparison-summary", missing = missing, extra = extra, repeated = repeated)
        } else {
            t!("comparison-same")
        }
    }
}

impl Comparison {
    /// `None` if it was stopped. `report` is told of the progress.
    pub fn of(faulty: &Setup, cancel: &Cancel, report: &mut dyn FnMut(Self)) -> Option<Self> {
        let sound = faulty.with(Variant { bug: None, ..faulty.variant.clone() });
        // A run may be too long ever to give all its answers, and most bugs show at once.
        let early = first_difference(&sound, faulty, STEPS_COMPARED_FIRST, &mut |_| cancel.check());
        let progress = &mut reporting(early, cancel, report);

        let differences = Differences::between(&sound, faulty, progress)?;
        let tally = differences.tally();
        let right = differences.list_right_answers(&sound, tally.missing, progress)?;
        let parting = if tally.has_flaws() {
            early.or_else(|| first_difference(&sound, faulty, u64::MAX, progress))
        } else if tally.both_ended {
            // Other steps that give the same answers are no fault.
            None
        } else {
            early
        };
        let heading = heading(differences.right_count, differences.right_ended);
        Some(Self { summary: tally.summary(), heading, right, flaws: differences.diff.flaws, parting })
    }
}

/// A [`Progress`] that now and then reports how many steps have been taken, with the `parting` that is known so far.
fn reporting(
    parting: Option<u64>,
    cancel: &Cancel,
    report: &mut dyn FnMut(Comparison),
) -> impl FnMut(u64) -> Result<(), Cancelled> {
    let mut steps = 0;
    let mut reported = Instant::now();
    move |taken| {
        steps += taken;
        if reported.elapsed() > BETWEEN_REPORTS {
            report(Comparison { summary: t!("comparison-under-way", steps = steps), parting, ..Comparison::default() });
            reported = Instant::now();
        }
        cancel.check()
    }
}

fn heading(count: usize, is_all: bool) -> String {
    if is_all { t!("comparison-right-run", count = count) } else { t!("comparison-right-start", count = count) }
}
