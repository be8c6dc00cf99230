//! Small problems to search, and the plain recursion that every part of the machine is compared with.

mod counter;
mod steps;

use std::ops::Range;

use super::{Call, Choice, Event, Kind, Kinds, Machine, Problem, Reason, Test};

fn mix(seed: u64, with: u64) -> u64 {
    let mixed = (seed ^ with.rotate_left(29)).wrapping_add(0x9e37_79b9_7f4a_7c15).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (mixed ^ mixed >> 31).wrapping_mul(0x94d0_49bb_1331_11eb) >> 7
}

pub struct Chance(pub u64);

impl Chance {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = mix(self.0, 1);
        self.0 as usize % bound
    }

    pub fn kinds(&mut self) -> Kinds {
        let kinds = [Kind::Call, Kind::Solution, Kind::Reject, Kind::Cut, Kind::Place, Kind::Undo, Kind::Return];
        Kinds::of(kinds.into_iter().filter(|_| self.below(4) == 0))
    }
}

/// A tree grown from a seed, with rejections, cuts, dead ends, and answers at leaves and at inner nodes.
#[derive(Clone, Debug)]
pub struct Wild {
    pub seed: u64,
    pub height: usize,
    /// The choices in hand, each with the seed of the node that it leads to.
    pub path: Vec<(Choice, u64)>,
}

impl Wild {
    fn here(&self) -> u64 {
        self.path.last().map_or(self.seed, |&(_, seed)| seed)
    }

    fn verdict(&self, choice: Choice) -> Test {
        match mix(self.here(), u64::from(choice) + 100) % 16 {
            0 => Test::Cut("hopeless"),
            1..=3 => Test::Reject("taken"),
            4..=5 => Test::Reject("duplicate"),
            _ => Test::Fits,
        }
    }
}

impl Problem for Wild {
    fn call(&self) -> Call {
        let roll = |what, sides| (mix(self.here(), what) % sides) as Choice;
        let first = roll(1, 4);
        let turns = if self.path.len() < self.height { roll(2, 8) } else { 0 };
        Call { answer: roll(3, 5) == 0, choices: first..first + turns }
    }

    fn test(&self, choice: Choice, first: Choice) -> Test {
        assert_eq!(first, self.call().choices.start);
        self.verdict(choice)
    }

    fn place(&mut self, choice: Choice) {
        self.path.push((choice, mix(self.here(), u64::from(choice) + 200)));
    }

    fn undo(&mut self, choice: Choice) {
        assert_eq!(self.path.pop().map(|(placed, _)| placed), Some(choice));
    }

    fn spot(&self, choice: Choice) -> usize {
        choice as usize / 2
    }

    /// A shortcut may know all of the rejections, some, or none.
    fn sure_rejections(&self, choices: Range<Choice>) -> u32 {
        let rejected = choices.take_while(|&choice| matches!(self.verdict(choice), Test::Reject(_)));
        rejected.take(self.here() as usize % 5).count() as u32
    }
}

/// Each call down its spine rejects `gaps` choices, tries `teeth` that are answers, and then goes deeper.
#[derive(Clone, Debug)]
pub struct Comb {
    length: usize,
    gaps: Choice,
    teeth: Choice,
    depth: usize,
    on_tooth: bool,
}

impl Comb {
    pub fn new(length: usize, gaps: Choice, teeth: Choice) -> Self {
        Self { length, gaps, teeth, depth: 0, on_tooth: false }
    }
}

impl Problem for Comb {
    fn call(&self) -> Call {
        let leaf = self.on_tooth || self.depth == self.length;
        if leaf { Call::leaf(true) } else { Call::over(0..self.gaps + self.teeth + 1) }
    }

    fn test(&self, choice: Choice, _first: Choice) -> Test {
        if choice < self.gaps { Test::Reject("gap") } else { Test::Fits }
    }

    fn place(&mut self, choice: Choice) {
        self.depth += 1;
        self.on_tooth = choice < self.gaps + self.teeth;
    }

    fn undo(&mut self, _choice: Choice) {
        self.depth -= 1;
        self.on_tooth = false;
    }

    fn spot(&self, _choice: Choice) -> usize {
        0
    }

    fn sure_rejections(&self, choices: Range<Choice>) -> u32 {
        self.gaps.saturating_sub(choices.start)
    }
}

/// One step of a trace.
#[derive(Clone, Debug)]
pub struct TracedStep {
    pub event: Event,
    pub reason: Option<Reason>,
    /// The choices that lead to the call that took the step.
    pub path: Vec<Choice>,
}

/// A run, and its trace from step 0 by plain recursion.
pub struct Sample {
    pub problem: Wild,
    pub limit: Option<u64>,
    pub trace: Vec<TracedStep>,
}

impl Sample {
    pub fn new(seed: u64, height: usize, limit: Option<u64>) -> Self {
        let problem = Wild { seed, height, path: Vec::new() };
        let mut case = Self { problem: problem.clone(), limit, trace: Vec::new() };
        case.note(Kind::Start, 0, None);
        case.backtrack(&mut limit.unwrap_or(u64::MAX));
        Self { problem, ..case }
    }

    /// Runs of up to a few hundred steps. One in three has a limit.
    pub fn small(count: u64) -> impl Iterator<Item = Self> {
        (0..count).map(|seed| Self::new(seed, seed as usize % 5, (seed % 3 == 0).then_some(1 + seed % 7)))
    }

    /// Runs of many slices, whose checkpoints have been thinned. The second stops at a limit.
    pub fn long() -> impl Iterator<Item = Self> {
        [None, Some(2500)].into_iter().zip([0, 500]).map(|(limit, first_seed)| {
            let mut cases = (first_seed..).map(|seed| Self::new(seed, 12, limit));
            cases.find(|case| case.trace.len() > 50_000).unwrap()
        })
    }

    fn note(&mut self, kind: Kind, choice: Choice, reason: Option<Reason>) {
        let path = self.problem.path.iter().map(|&(choice, _)| choice).collect();
        self.trace.push(TracedStep { event: Event { kind, choice }, reason, path });
    }

    fn backtrack(&mut self, wanted: &mut u64) {
        self.note(Kind::Call, 0, None);
        let call = self.problem.call();
        if call.answer {
            self.note(Kind::Solution, 0, None);
            *wanted -= 1;
        }
        for choice in call.choices {
            if *wanted == 0 {
                break;
            }
            match self.problem.verdict(choice) {
                Test::Reject(reason) => self.note(Kind::Reject, choice, Some(reason)),
                Test::Cut(reason) => {
                    self.note(Kind::Cut, choice, Some(reason));
                    break;
                }
                Test::Fits => {
                    self.note(Kind::Place, choice, None);
                    self.problem.place(choice);
                    self.backtrack(wanted);
                    self.problem.undo(choice);
                    if *wanted > 0 {
                        self.note(Kind::Undo, choice, None);
                    }
                }
            }
        }
        self.note(Kind::Return, 0, None);
    }

    pub fn last(&self) -> usize {
        self.trace.len() - 1
    }

    pub fn start(&self) -> Machine<Wild> {
        Machine::new(Box::new(self.problem.clone()), self.limit)
    }

    pub fn steps_of(&self, kind: Kind) -> Vec<usize> {
        (0..self.trace.len()).filter(|&step| self.trace[step].event.kind == kind).collect()
    }
}
