//! A built-in machine as a [`Run`], which is all that the debugger, the player and the exports know of it.

use std::ops::Range;

use super::{BuiltIn, Setup};
use crate::run::{Board, BuiltInRun, Choice, Culprit, DUPLICATE, Ending, Exit, Kind, Kinds, OpenCall, OpenNode};
use crate::run::{Position, Progress, Reason, Run, Turn, Variable};
use crate::words::Refusal;

#[derive(Clone)]
pub struct Watched {
    machine: BuiltIn,
    /// Every recorded answer is the path itself, and changes with it.
    answers_are_aliases: bool,
}

impl Setup {
    /// The run at step 0.
    pub fn watch(&self) -> Result<Box<dyn Run>, Refusal> {
        Ok(Box::new(Watched { machine: self.start()?, answers_are_aliases: self.variant.saves_the_path_itself() }))
    }
}

#[cfg(test)]
impl Watched {
    pub fn of(machine: BuiltIn) -> Box<dyn Run> {
        Box::new(Self { machine, answers_are_aliases: false })
    }
}

impl Run for Watched {
    fn advance(&mut self, last: u64, stop: Kinds) -> Progress {
        if self.machine.advance(last, stop) { Progress::Moved } else { Progress::Still }
    }

    fn position(&self) -> Position {
        let walk = &self.machine.walk;
        Position {
            kinds: Kinds::of([walk.event.kind]),
            choice: walk.event.kind.has_choice().then_some(walk.event.choice),
            counts: walk.counts,
            calls_open: walk.frames.len(),
            levels_open: walk.frames.len(),
            in_helper: false,
            has_enough: walk.has_enough(),
            ending: walk.is_finished().then_some(Ending::Returned),
        }
    }

    fn step(&self) -> u64 {
        self.machine.step()
    }

    /// The problem's own state is unknown here. It grows with the stack, and an input has at most 1,000 items.
    fn bytes(&self) -> usize {
        const ALLOWANCE_FOR_INPUT: usize = 2048;
        let stack = self.machine.walk.bytes();
        let problem = size_of_val(&*self.machine.problem) + stack / 2 + ALLOWANCE_FOR_INPUT;
        stack + problem
    }

    fn call(&self, depth: usize) -> Option<OpenCall> {
        let frame = self.machine.walk.frames.get(depth)?;
        let arguments = self.machine.problem.arguments(depth, frame);
        let function = self.machine.problem.function().into();
        Some(OpenCall { function, arguments, called_at: frame.called_at, level: Some(depth) })
    }

    fn level(&self, level: usize) -> Option<OpenNode> {
        let frame = self.machine.walk.frames.get(level)?;
        Some(OpenNode {
            solutions_before: frame.solutions_before,
            answer: frame.answer && self.machine.step() > frame.called_at,
            in_hand: self.machine.walk.in_hand(level),
        })
    }

    fn loops(&self, levels: Range<usize>) -> Vec<Vec<Turn>> {
        self.machine.loops(levels)
    }

    fn label(&self, choice: Choice) -> String {
        self.machine.problem.label(choice)
    }

    fn short_label(&self, choice: Choice) -> String {
        self.machine.problem.short_label(choice)
    }

    fn node_label(&self, path: &[Choice]) -> String {
        self.machine.problem.node_label(path)
    }

    fn board(&self) -> Board {
        self.machine.board()
    }

    fn variables(&self) -> Vec<Variable> {
        let variable = |(name, value): (&str, String)| Variable { name: name.into(), value, changed: false, key: None };
        self.machine.problem.variables(self.machine.moment()).into_iter().map(variable).collect()
    }

    fn sentence(&self) -> String {
        self.machine.sentence()
    }

    fn answer(&self, number: u64) -> Option<String> {
        let walk = &self.machine.walk;
        let is_on_the_board = walk.event.kind == Kind::Solution && number == walk.counts.solutions;
        (is_on_the_board || self.answers_are_aliases).then(|| self.machine.problem.answer_line())
    }

    fn reason(&self) -> Option<Reason> {
        self.machine.reason()
    }

    fn spot(&self) -> Option<usize> {
        self.position().choice.map(|choice| self.machine.problem.spot(choice))
    }

    fn heat(&self) -> &[u64] {
        &self.machine.walk.heat
    }

    fn built_in(&self) -> Option<&dyn BuiltInRun> {
        Some(self)
    }
}

impl BuiltInRun for Watched {
    fn culprit(&self) -> Option<Culprit> {
        let reason = self.reason()?;
        let culprit = self.machine.problem.culprit(self.machine.moment())?;
        let walk = &self.machine.walk;
        let mut placements = Vec::new();
        if reason == DUPLICATE {
            placements.extend(walk.branches(walk.depth()).iter().map(|branch| (branch.choice, branch.placed_at)));
        }
        placements.extend((0..walk.frames.len()).rev().filter_map(|depth| walk.in_hand(depth)));
        Some(match placements.into_iter().find(|&(choice, _)| choice == culprit) {
            Some((_, step)) => Culprit::PlacedAt(step),
            None => Culprit::LeftBehind(culprit),
        })
    }

    fn failed_test(&self) -> Option<String> {
        self.machine.problem.failed_test(self.machine.moment())
    }

    fn exit(&self) -> Option<Exit> {
        self.machine.walk.exit()
    }

    fn share_done(&self) -> f64 {
        self.machine.share_done()
    }

    fn without_limit(&self) -> Box<dyn Run> {
        let mut unlimited = self.clone();
        unlimited.machine.walk.limit = u64::MAX;
        Box::new(unlimited)
    }
}
