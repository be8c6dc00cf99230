//! What is being run, and all that is known of it apart from its steps.

use super::comparison::Comparison;
use super::findings::Findings;
use super::own_run::OwnRun;
use super::verdict::judge_in_background;
use crate::job::Job;
use crate::problem_kit::listing::{Dialect, Listing};
use crate::problem_kit::{Arguments, Setup, Spec};
use crate::run::Run;
use crate::sudoku::{Grid, solver};
use crate::words::Refusal;

/// It can be sent to another thread and started there, which a run cannot.
#[derive(Clone)]
pub enum Subject {
    Problem(Setup),
    Program(OwnRun),
}

impl Subject {
    /// The run at step 0.
    pub fn start(&self) -> Result<Box<dyn Run>, Refusal> {
        match self {
            Self::Problem(setup) => setup.watch(),
            Self::Program(own) => Ok(Box::new(own.replay())),
        }
    }

    pub fn setup(&self) -> Option<&Setup> {
        if let Self::Problem(setup) = self { Some(setup) } else { None }
    }

    /// The problem that it solves, if that is one of ours.
    pub fn problem(&self) -> Option<&'static Spec> {
        match self {
            Self::Problem(setup) => Some(setup.spec),
            Self::Program(own) => own.prepared.entry.problem.map(crate::problems::spec_of),
        }
    }

    /// How a user's file was read, where that is not plain.
    pub fn notes(&self) -> Vec<String> {
        match self {
            Self::Problem(_) => Vec::new(),
            Self::Program(own) => own.prepared.notes().collect(),
        }
    }

    /// It stops at its first answer, but can go on to the next if that is asked for.
    pub fn has_soft_limit(&self) -> bool {
        self.setup().is_some_and(|setup| setup.spec.stops_at_first && !setup.has_boolean_bug())
    }

    /// Starts to work out its findings. `None` if there is nothing to find out.
    pub fn investigate(&self) -> Option<Job<Findings>> {
        match self {
            Self::Problem(setup) if setup.variant.bug.is_some() => Some(compare_with_right_run(setup.clone())),
            Self::Problem(setup) => setup.puzzle().cloned().map(look_for_second_solution),
            Self::Program(own) => judge_in_background(own.prepared.clone()),
        }
    }

    /// The same on another input, which is written as [`Self::heading`] gives it.
    pub fn with_input(&self, line: &str) -> Result<Self, Refusal> {
        Ok(match self {
            Self::Problem(setup) => {
                Self::Problem(Setup { input: Arguments::from_line(setup.spec, line)?, ..setup.clone() })
            }
            Self::Program(own) => Self::Program(own.with_input(line)?),
        })
    }

    /// Like [`Self::with_input`], for an input that the user did not choose. It is kept from their folder.
    pub fn with_our_input(&self, line: &str) -> Result<Self, Refusal> {
        match self {
            Self::Problem(_) => self.with_input(line),
            Self::Program(own) => Ok(Self::Program(own.with_our_input(line)?)),
        }
    }

    /// Its name, how it is searched, and its input.
    pub fn title(&self) -> String {
        match self {
            Self::Problem(setup) => setup.title(),
            Self::Program(own) => {
                let parts =
                    [Some(own.prepared.submission.name()), self.problem().map(Spec::title), Some(own.input_in_brief())];
                parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
            }
        }
    }

    /// Its name, its input, and the options that choose how it is searched.
    pub fn heading(&self) -> (String, String, Vec<String>) {
        match self {
            Self::Problem(setup) => (setup.spec.title(), setup.input.line(setup.spec), setup.options()),
            Self::Program(own) => (own.prepared.submission.name(), own.prepared.input(), Vec::new()),
        }
    }

    pub fn listing(&self, dialect: Dialect) -> Listing {
        match self {
            Self::Problem(setup) => Listing::of(setup, dialect),
            Self::Program(own) => Listing::clone(&own.listing),
        }
    }

    /// The command that opens it at a step. `None` if no argument can hold its input.
    pub fn command(&self, step: u64) -> Option<String> {
        match self {
            Self::Problem(setup) => Some(setup.command(step)),
            Self::Program(own) => own.prepared.command(step),
        }
    }

    /// The same, but going on after any number of answers.
    pub fn without_limit(&self) -> Self {
        match self {
            Self::Problem(setup) => Self::Problem(Setup { limit: None, ..setup.clone() }),
            Self::Program(_) => self.clone(),
        }
    }
}

fn compare_with_right_run(setup: Setup) -> Job<Findings> {
    Job::spawn(move |cancel, report| {
        let comparison = Comparison::of(&setup, cancel, &mut |so_far| report(Findings::Bug(so_far)));
        comparison.map_or(Findings::Nothing, Findings::Bug)
    })
}

fn look_for_second_solution(puzzle: Grid) -> Job<Findings> {
    Job::spawn(move |cancel, _| match solver::count_unless(&|| cancel.is_cancelled(), &puzzle, 2) {
        Ok(2) => Findings::SecondSolution,
        _ => Findings::Nothing,
    })
}
