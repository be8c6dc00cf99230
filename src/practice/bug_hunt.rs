//! One of a problem's classic bugs, with every sign of it hidden but the answers that it spoils.

use std::ops::RangeInclusive;

use crate::check::Flaw;
use crate::problem_kit::listing::Listing;
use crate::problem_kit::{Arguments, Setup, Spec, Variant};
use crate::run::{Kind, Kinds, Progress, Run};
use crate::syntax::Syntax;
use crate::watching::Comparison;
use crate::words::{Refusal, refusal, t};

/// Nobody finds a bug by stepping about in a longer run.
const MOST_STEPS: u64 = 1_000_000;
/// More answers than a panel has rows.
const MOST_LISTED: usize = 200;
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
}

impl BugHunt {
    /// The seed picks among the bugs that do harm on this input. With no input, each has its own example.
    pub fn new(spec: &'static Spec, input: Option<&Arguments>, seed: u64) -> Result<Self, Refusal> {
        if spec.bugs.is_empty() {
            return Err(refusal!("hunt-no-bugs", problem = spec.name));
        }
        let mut refused = refusal!("hunt-no-harm");
        let first = (seed % spec.bugs.len() as u64) as usize;
        for bug in spec.bugs[first..].iter().chain(&spec.bugs[..first]) {
            let mut setup = Setup::example(spec, Variant { bug: Some(bug.name), ..Variant::default() })?;
            if let Some(input) = input {
                setup.input = input.clone();
            }
            if !(is_short(&setup.with(Variant::default()))? && is_short(&setup)?) {
                refused = refusal!("hunt-too-long", steps = MOST_STEPS);
                continue;
            }
            let comparison = Comparison::of(&setup, &|| false, &mut |_| {}).unwrap_or_default();
            if comparison.parting.is_some() {
                let (listing, guilty) = Listing::of(&setup, Syntax::Python).unmarked();
                let returned = returned(setup.watch()?, &comparison.flaws);
                return Ok(Self {
                    setup,
                    comparison,
                    returned,
                    listing,
                    guilty,
                    cleared: Vec::new(),
                    is_solved: false,
                });
            }
        }
        Err(refused)
    }

    /// True if the bug is there.
    pub fn pick(&mut self, line: usize) -> bool {
        self.is_solved |= self.guilty.iter().any(|lines| lines.contains(&line));
        if self.is_solved {
            self.listing = Listing::of(&self.setup, self.listing.syntax);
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
            _ => t!("hunt-clue-bug", bug = self.setup.about_way()),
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

fn is_short(setup: &Setup) -> Result<bool, Refusal> {
    let mut run = setup.watch()?;
    run.advance(MOST_STEPS, Kinds::NONE);
    Ok(run.is_finished())
}

fn returned(mut run: Box<dyn Run>, flaws: &[Option<Flaw>]) -> Vec<(String, Option<Flaw>)> {
    let mut listed = [Vec::new(), Vec::new()];
    while run.advance(u64::MAX, Kinds::of([Kind::Solution])) == Progress::Moved {
        let number = run.found();
        let flaw = flaws.get(run.found().saturating_sub(1) as usize).copied().flatten();
        let list = &mut listed[usize::from(flaw.is_none())];
        if run.position().is(Kind::Solution) && list.len() < MOST_LISTED {
            list.push((number, run.answer(number).unwrap_or_default(), flaw));
        }
    }
    // An answer that was not copied has changed since it was recorded.
    listed.concat().into_iter().map(|(number, then, flaw)| (run.answer(number).unwrap_or(then), flaw)).collect()
}
