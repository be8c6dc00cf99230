//! The lesson's stops. Their words are the messages `tour-ID`, and the manual's tour is made from those and this table.

use self::Task::{Leave, Practise, Press, Read, Write};
use crate::problem_kit::{Arguments, Setup, Value, Variant};
use crate::problems;
use crate::run::Direction::Forward;
use crate::sudoku::library;
use crate::tui::keys::{self, Action};
use crate::tui::screens::Panel::{self, Answers, Board, Code, Stack, Tree};
use crate::words::{Refusal, t};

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
    pub task: Task,
}

/// What the learner does to get to the next stop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Read,
    Press(Action),
    /// The quiz.
    Practise,
    /// A first solution of their own.
    Write,
    /// There is no next stop.
    Leave,
}

pub const FOUR_QUEENS: Scene = Scene::of("queens", &["4"]);
const EIGHT_QUEENS: Scene = Scene::of("queens", &["8"]);
const COMBINATIONS: Scene = Scene::of("combinations", &["4", "3"]);
const SUBSETS: Scene = Scene::of("subsets-2", &["1,2,2"]);
const SUBSETS_WITH_BUG: Scene = Scene { bug: Some("skip-across-levels"), ..SUBSETS };
const SMALL_SUDOKU: Scene = Scene::of("sudoku", &["easy-4x4"]);
const SUDOKU: Scene = Scene::of("sudoku", &["newspaper"]);
const SUDOKU_BY_FEWEST: Scene = Scene { strategy: Some("fewest-candidates"), ..SUDOKU };

const STEP: Task = Press(Action::Step(Forward));

/// The lesson proper has this many stops. Those after it are for whoever wants more.
pub const MAIN_STOPS: usize = 13;

macro_rules! stops {
    ($($chapter:literal { $($id:literal: $scene:ident, $step:literal, $panel:ident, $task:expr;)+ })+) => {
        &[$($(TourStop { chapter: $chapter, id: $id, scene: $scene, step: $step, panel: $panel, task: $task }),+),+]
    };
}

/// In each chapter, a stop is `id: scene, step, panel, task`.
pub const STOPS: &[TourStop] = stops! {
    "board" {
        "puzzle": FOUR_QUEENS, 0, Board, STEP;
        "choose": FOUR_QUEENS, 2, Board, STEP;
        "reject": FOUR_QUEENS, 5, Board, STEP;
        "dead-end": FOUR_QUEENS, 12, Board, STEP;
        "backtrack": FOUR_QUEENS, 13, Board, STEP;
    }
    "stack" {
        "stack": FOUR_QUEENS, 15, Stack, STEP;
        "stack-marks": FOUR_QUEENS, 17, Stack, STEP;
    }
    "code" {
        "code": FOUR_QUEENS, 18, Code, Press(Action::Backtrack(Forward));
        "template": FOUR_QUEENS, 24, Code, STEP;
    }
    "tree" {
        "tree": FOUR_QUEENS, 25, Tree, Press(Action::Solution(Forward));
        "answer": FOUR_QUEENS, 44, Tree, Read;
    }
    "practice" {
        "practice": FOUR_QUEENS, 44, Stack, Practise;
        "write": FOUR_QUEENS, 44, Code, Write;
    }
    "more" {
        "more": FOUR_QUEENS, 44, Tree, Press(Action::Run);
        "whole-tree": FOUR_QUEENS, 112, Tree, Press(Action::Rejections);
        "bare-tree": FOUR_QUEENS, 112, Tree, Read;
        "plot": FOUR_QUEENS, 112, Answers, Read;
        "folded": EIGHT_QUEENS, 1568, Tree, Read;
    }
    "pruning" {
        "numbers": COMBINATIONS, 2, Board, Press(Action::Solution(Forward));
        "left": COMBINATIONS, 8, Tree, Press(Action::Run);
        "cut": COMBINATIONS, 41, Code, Press(Action::SetBreakpoint);
        "breakpoint": COMBINATIONS, 41, Code, Press(Action::Breakpoint(Forward));
        "cut-off": COMBINATIONS, 44, Tree, Read;
    }
    "duplicates" {
        "down": SUBSETS, 11, Tree, STEP;
        "across": SUBSETS, 16, Tree, Read;
    }
    "bug" {
        "bug": SUBSETS_WITH_BUG, 9, Code, Press(Action::Extreme(Forward));
        "harm": SUBSETS_WITH_BUG, 22, Answers, Read;
    }
    "sudoku" {
        "culprit": SMALL_SUDOKU, 4, Stack, Press(Action::Solution(Forward));
        "solved": SMALL_SUDOKU, 42, Stack, STEP;
        "return-true": SMALL_SUDOKU, 45, Stack, Read;
    }
    "strategy" {
        "no-candidate": SUDOKU, 100, Stack, Press(Action::Extreme(Forward));
        "slow": SUDOKU, 50228, Board, Press(Action::Heat);
        "heat": SUDOKU, 50228, Board, Read;
        "clever": SUDOKU_BY_FEWEST, 344, Board, Leave;
    }
};

/// The step that the task of this stop leads to, unless it only changes the view.
pub fn goal(index: usize) -> Option<u64> {
    let stop = &STOPS[index];
    let next = STOPS.get(index + 1)?;
    let moves_the_run = matches!(stop.task, Press(_)) && next.step != stop.step;
    moves_the_run.then_some(next.step)
}

/// What to press at a stop, when its run is at this step. `None` if there is no key, or it leads nowhere from there.
pub fn instruction(index: usize, step: u64) -> Option<String> {
    let Press(action) = STOPS[index].task else { return None };
    let key = keys::name_of(action);
    match (action, goal(index)) {
        (_, Some(goal)) if step > goal => None,
        (Action::Step(_), Some(goal)) if goal > step + 1 => {
            Some(t!("tour-press-times", key = key, times = goal - step))
        }
        _ => Some(t!("tour-press", key = key)),
    }
}

pub fn begins_chapter(index: usize) -> bool {
    index == 0 || STOPS[index - 1].chapter != STOPS[index].chapter
}

/// With its number, from 1.
pub fn chapter_title(index: usize) -> String {
    let number = (0..=index).filter(|&index| begins_chapter(index)).count();
    format!("{number}. {}", t!(&format!("tour-chapter-{}", STOPS[index].chapter)))
}
