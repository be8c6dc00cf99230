//! One of a problem's classic bugs, with every sign of it hidden but the answers that it spoils.

use std::ops::RangeInclusive;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::check::Flaw;
use crate::job::Cancel;
use crate::problem_kit::listing::{Dialect, Listing};
use crate::problem_kit::{Arguments, Setup, Spec, Variant};
use crate::problems::{CATALOG, QUEENS};
use crate::run::{Kind, Kinds, Progress, Run};
use crate::watching::Comparison;
use crate::words::{Refusal, refusal, t};

/// Nobody finds a bug by stepping about in a longer run.
const MOST_STEPS_OF_A_HUNT: u64 = 1_000_000;
/// More answers than a panel has rows.
const MOST_ANSWERS_LISTED: usize = 200;
/// After this many wrong picks, the clue is the step at which the run goes wrong.
const PICKS_BEFORE_THE_STEP: usize = 2;

pub struct BugHunt {
    /// With its bug.
    pub setup: Setup,
    pub comparison: Comparison,
    /// What the faulty code returns, the wrong answers first.
    pub returned: Vec<(String, Option<Flaw>)>,
    /// The faulty code, with nothing to show that it is until the bug is found.
    pub listing: Listing,
    /// The lines of it that count as finding the bug.
    guilty: Vec<RangeInclusive<usize>>,
    /// The lines that were picked in vain.
    pub cleared: Vec<usize>,
    pub is_solved: bool,
    /// In the hunts that led to this one.
    found_before: Vec<BugName>,
}

/// The names of a problem and of one of its bugs.
type BugName = (&'static str, &'static str);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RepairLine {
    Removed(String),
    Added(String),
}

impl BugHunt {
    /// The seed picks among the bugs that do harm on this input. With no input, each has its own example.
    pub fn new(spec: &'static Spec, input: Option<&Arguments>, seed: u64) -> Result<Self, Refusal> {
        if spec.bugs.is_empty() {
            return Err(refusal!("hunt-no-bugs", problem = spec.name));
        }
        let first = (seed % spec.bugs.len() as u64) as usize;
        let mut refused = refusal!("hunt-no-harm");
        for bug in spec.bugs[first..].iter().chain(&spec.bugs[..first]) {
            let setup = faulty_setup(spec, bug.name, input)?;
            if !is_short(&setup)? {
                refused = refusal!("hunt-too-long", steps = MOST_STEPS_OF_A_HUNT);
            } else if let Some(hunt) = Self::of(setup)? {
                return Ok(hunt);
            }
        }
        Err(refused)
    }

    /// `None` if the bug does no harm on this input.
    fn of(setup: Setup) -> Result<Option<Self>, Refusal> {
        let comparison = Comparison::of(&setup, &Cancel::never(), &mut |_| {}).unwrap_or_default();
        if comparison.parting.is_none() {
            return Ok(None);
        }
        let (listing, guilty) = Listing::of(&setup, Dialect::default()).unmarked();
        let returned = returned(setup.watch()?, &comparison.flaws);
        Ok(Some(Self {
            setup,
            comparison,
            returned,
            listing,
            guilty,
            cleared: Vec::new(),
            is_solved: false,
            found_before: Vec::new(),
        }))
    }

    fn this_bug(&self) -> BugName {
        (self.setup.spec.name, self.setup.variant.bug.unwrap_or_default())
    }

    /// Those of this problem first, and then those of the problems after it.
    fn bugs_left(&self) -> Vec<(&'static Spec, &'static str)> {
        let place = CATALOG.iter().position(|spec| spec.name == self.setup.spec.name).unwrap_or(0);
        let specs = CATALOG[place..].iter().chain(&CATALOG[..place]);
        let bugs = specs.flat_map(|&spec| spec.bugs.iter().map(move |bug| (spec, bug.name)));
        let is_found = |name: BugName| name == self.this_bug() || self.found_before.contains(&name);
        bugs.filter(|&(spec, bug)| !is_found((spec.name, bug))).collect()
    }

    /// How many bugs there are in all, if this is the last of them to be found.
    pub fn completes(&self) -> Option<usize> {
        self.bugs_left().is_empty().then_some(self.found_before.len() + 1)
    }

    /// The hunt for a bug that has not been found yet, on its own example. After the last, all are hidden again.
    pub fn next(&self) -> Result<Self, Refusal> {
        for (spec, bug) in self.bugs_left() {
            if let Some(hunt) = Self::of(faulty_setup(spec, bug, None)?)? {
                let found_before = [&self.found_before[..], &[self.this_bug()]].concat();
                return Ok(Self { found_before, ..hunt });
            }
        }
        Self::new(&QUEENS, None, 0)
    }

    /// The lines to take out of the faulty code and to put in, to make it the sound code.
    pub fn repair(&self) -> Vec<RepairLine> {
        let code_of =
            |listing: Listing| -> Vec<String> { listing.lines.iter().map(|line| line.text.clone()).collect() };
        let faulty = code_of(Listing::of(&self.setup, Dialect::default()).unmarked().0);
        let sound = code_of(Listing::of(&self.setup.with(Variant::default()), Dialect::default()));
        let mut repair = Vec::new();
        let mut removed_elsewhere = Vec::new();
        for change in capture_diff_slices(Algorithm::Myers, &faulty, &sound) {
            let (tag, old, new) = change.as_tag_tuple();
            // The code of a bug about `True` and `False` differs elsewhere too, in ways that do not matter.
            let is_at_the_bug = self.guilty.iter().any(|lines| *lines.start() <= old.end && old.start <= *lines.end());
            if tag != DiffTag::Equal && !is_at_the_bug {
                removed_elsewhere.extend(&faulty[old]);
            } else if tag != DiffTag::Equal {
                repair.extend(faulty[old].iter().cloned().map(RepairLine::Removed));
                repair.extend(sound[new].iter().cloned().map(RepairLine::Added));
            }
        }
        let is_only_moved =
            |line: &RepairLine| matches!(line, RepairLine::Added(text) if removed_elsewhere.contains(&text));
        repair.retain(|line| !is_only_moved(line));
        repair
    }

    /// True if the bug is there.
    pub fn pick(&mut self, line: usize) -> bool {
        self.is_solved |= self.guilty.iter().any(|lines| lines.contains(&line));
        if self.is_solved {
            self.listing = Listing::of(&self.setup, Dialect::default());
        } else if !self.cleared.contains(&line) {
            self.cleared.push(line);
        }
        self.is_solved
    }

    /// What to think about, which says more after each wrong pick.
    pub fn clue(&self) -> String {
        let has = |flaw| self.returned.iter().chain(&self.comparison.right).any(|(_, known)| *known == Some(flaw));
        match self.cleared.len() {
            0 | 1 if self.setup.variant.saves_the_path_itself() => t!("hunt-clue-changed"),
            0 | 1 if has(Flaw::Extra) => t!("hunt-clue-extra"),
            0 | 1 if has(Flaw::Repeated) => t!("hunt-clue-repeated"),
            0 | 1 => t!("hunt-clue-missing"),
            PICKS_BEFORE_THE_STEP => t!("hunt-clue-step", step = self.comparison.parting.unwrap_or(0)),
            _ => t!("hunt-clue-bug", bug = self.setup.variant_description()),
        }
    }

    pub fn has_told_the_step(&self) -> bool {
        self.is_solved || self.cleared.len() >= PICKS_BEFORE_THE_STEP
    }

    /// What a step did. The run's own sentence would name the bug.
    pub fn sentence(run: &dyn Run) -> String {
        let at = run.position();
        let choice = at.choice.map(|choice| run.label(choice)).unwrap_or_default();
        match run.reason() {
            // The reason that a test stands for may be false, if that test is the bug.
            Some(_) if at.is(Kind::Cut) => t!("hunt-step-cut", choice = choice),
            Some(_) => t!("hunt-step-out", choice = choice),
            None if at.is(Kind::Place) => t!("step-place", choice = choice),
            None if at.is(Kind::Undo) => t!("hunt-step-back", choice = choice),
            None if at.is(Kind::Call) => t!("step-call", depth = at.depth()),
            None if at.is(Kind::Return) => t!("hunt-step-return", depth = at.depth()),
            None if at.is(Kind::Solution) => {
                t!("step-solution", number = run.found(), answer = run.answer(run.found()).unwrap_or_default())
            }
            None => t!("step-start"),
        }
    }
}

fn faulty_setup(spec: &'static Spec, bug: &'static str, input: Option<&Arguments>) -> Result<Setup, Refusal> {
    let example = Setup::example(spec, Variant { bug: Some(bug), ..Variant::default() })?;
    Ok(Setup { input: input.unwrap_or(&example.input).clone(), ..example })
}

/// Both with its bug and without.
fn is_short(faulty: &Setup) -> Result<bool, Refusal> {
    for setup in [&faulty.with(Variant::default()), faulty] {
        let mut run = setup.watch()?;
        run.advance(MOST_STEPS_OF_A_HUNT, Kinds::NONE);
        if !run.is_finished() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The flawed answers first.
fn returned(mut run: Box<dyn Run>, flaws: &[Option<Flaw>]) -> Vec<(String, Option<Flaw>)> {
    let mut flawed = Vec::new();
    let mut sound = Vec::new();
    while run.advance(u64::MAX, Kinds::of([Kind::Solution])) == Progress::Moved {
        let number = run.found();
        let flaw = flaws.get(number.saturating_sub(1) as usize).copied().flatten();
        let list = if flaw.is_some() { &mut flawed } else { &mut sound };
        if run.position().is(Kind::Solution) && list.len() < MOST_ANSWERS_LISTED {
            list.push((number, run.answer(number).unwrap_or_default(), flaw));
        }
    }
    // An answer that was not copied has changed since it was recorded.
    flawed.into_iter().chain(sound).map(|(number, then, flaw)| (run.answer(number).unwrap_or(then), flaw)).collect()
}
