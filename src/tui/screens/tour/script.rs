//! The lesson's stops. Their words are the messages `tour-ID`, and the manual's tour is made from both.

use crate::problem_kit::{Arguments, Setup, Value, Variant};
use crate::problems;
use crate::run::Direction::Forward;
use crate::sudoku::library;
use crate::tui::keys::Action;
use crate::tui::screens::Panel::{self, Answers, Board, Code, Stack, Tree};
use crate::words::Refusal;

/// A run, by the words that open it on the command line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Scene {
    pub problem: &'static str,
    pub arguments: &'static [&'static str],
    pub strategy: Option<&'static str>,
    pub bug: Option<&'static str>,
}

impl Scene {
    const fn of(problem: &'static str, arguments: &'static [&'static str]) -> Self {
        Self { problem, arguments, strategy: None, bug: None }
    }

    pub fn setup(self) -> Result<Setup, Refusal> {
        let spec = problems::find(self.problem, &[])?;
        let input = match library::all().into_iter().find(|puzzle| self.arguments == [&puzzle.name]) {
            Some(puzzle) => Arguments(vec![Value::Puzzle(Box::new(puzzle.grid))]),
            None => Arguments::from_arguments(spec, self.arguments)?,
        };
        let variant = Variant::named(spec, self.strategy, &[], self.bug)?;
        Ok(Setup { spec, input, variant, limit: spec.usual_limit() })
    }
}

pub struct TourStop {
    /// Its title is the message `tour-chapter-CHAPTER`.
    pub chapter: &'static str,
    pub id: &'static str,
    pub scene: Scene,
    pub step: u64,
    /// The panel that it is about.
    pub panel: Panel,
    /// What the learner does to get to the next stop. `None` is only to read on.
    pub task: Option<Action>,
}

pub const QUEENS: Scene = Scene::of("queens", &["4"]);
const EIGHT_QUEENS: Scene = Scene::of("queens", &["8"]);
const COMBINATIONS: Scene = Scene::of("combinations", &["4", "3"]);
const SUBSETS: Scene = Scene::of("subsets-2", &["1,2,2"]);
const FAULTY: Scene = Scene { bug: Some("skip-across-levels"), ..SUBSETS };
const SMALL_SUDOKU: Scene = Scene::of("sudoku", &["easy-4x4"]);
const SUDOKU: Scene = Scene::of("sudoku", &["newspaper"]);
const CLEVER: Scene = Scene { strategy: Some("fewest-candidates"), ..SUDOKU };

const STEP: Option<Action> = Some(Action::Step(Forward));

macro_rules! stops {
    ($($chapter:literal { $($id:literal: $scene:ident, $step:literal, $panel:ident, $task:expr;)+ })+) => {
        &[$($(TourStop { chapter: $chapter, id: $id, scene: $scene, step: $step, panel: $panel, task: $task }),+),+]
    };
}

pub const STOPS: &[TourStop] = stops! {
    "board" {
        "puzzle": QUEENS, 0, Board, STEP;
        "choose": QUEENS, 2, Board, STEP;
        "reject": QUEENS, 5, Board, STEP;
        "dead-end": QUEENS, 12, Board, STEP;
        "backtrack": QUEENS, 13, Board, STEP;
    }
    "stack" {
        "stack": QUEENS, 15, Stack, STEP;
        "stack-marks": QUEENS, 17, Stack, STEP;
    }
    "code" {
        "code": QUEENS, 18, Code, STEP;
        "tests": QUEENS, 19, Code, Some(Action::Backtrack(Forward));
        "template": QUEENS, 24, Code, STEP;
    }
    "tree" {
        "tree": QUEENS, 25, Tree, Some(Action::Solution(Forward));
        "answer": QUEENS, 44, Tree, Some(Action::Run);
        "whole-tree": QUEENS, 112, Tree, Some(Action::Rejections);
        "bare-tree": QUEENS, 112, Tree, None;
        "plot": QUEENS, 112, Answers, None;
        "folded": EIGHT_QUEENS, 1568, Tree, None;
    }
    "pruning" {
        "numbers": COMBINATIONS, 2, Board, Some(Action::Solution(Forward));
        "left": COMBINATIONS, 8, Tree, Some(Action::Run);
        "cut": COMBINATIONS, 41, Code, Some(Action::SetBreakpoint);
        "breakpoint": COMBINATIONS, 41, Code, Some(Action::Breakpoint(Forward));
        "cut-off": COMBINATIONS, 44, Tree, None;
    }
    "duplicates" {
        "down": SUBSETS, 11, Tree, STEP;
        "across": SUBSETS, 16, Tree, None;
    }
    "bug" {
        "bug": FAULTY, 9, Code, Some(Action::Extreme(Forward));
        "harm": FAULTY, 22, Answers, None;
    }
    "sudoku" {
        "culprit": SMALL_SUDOKU, 4, Stack, Some(Action::Solution(Forward));
        "solved": SMALL_SUDOKU, 42, Stack, STEP;
        "return-true": SMALL_SUDOKU, 45, Stack, None;
    }
    "strategy" {
        "no-candidate": SUDOKU, 100, Stack, Some(Action::Extreme(Forward));
        "slow": SUDOKU, 50228, Board, Some(Action::Heat);
        "heat": SUDOKU, 50228, Board, None;
        "clever": CLEVER, 344, Board, None;
    }
    "practice" {
        "practice": QUEENS, 44, Tree, None;
    }
};
