//! What is being run, and all that is known of it apart from its steps.

use crate::lesson::Setup;
use crate::lesson::listing::Listing;
use crate::run::Run;
use crate::syntax::Syntax;
use crate::words::Refusal;

/// It can be sent to another thread and started there, which a run cannot.
#[derive(Clone)]
pub enum Subject {
    Problem(Setup),
}

impl Subject {
    /// The run at step 0.
    pub fn start(&self) -> Result<Box<dyn Run>, Refusal> {
        match self {
            Self::Problem(setup) => setup.watch(),
        }
    }

    pub fn setup(&self) -> Option<&Setup> {
        match self {
            Self::Problem(setup) => Some(setup),
        }
    }

    /// Its name, how it is searched, and its input.
    pub fn title(&self) -> String {
        match self {
            Self::Problem(setup) => setup.title(),
        }
    }

    /// Its name, its input, and the options that choose how it is searched.
    pub fn heading(&self) -> (String, String, Vec<String>) {
        match self {
            Self::Problem(setup) => (setup.spec.title(), setup.input.line(setup.spec), setup.options()),
        }
    }

    pub fn listing(&self, syntax: Syntax) -> Listing {
        match self {
            Self::Problem(setup) => Listing::of(setup, syntax),
        }
    }

    /// The command that opens it at a step. `None` if no argument can hold its input.
    pub fn command(&self, step: u64) -> Option<String> {
        match self {
            Self::Problem(setup) => setup.command(step),
        }
    }

    /// The same, but going on after any number of answers.
    pub fn without_limit(&self) -> Self {
        match self {
            Self::Problem(setup) => Self::Problem(Setup { limit: None, ..setup.clone() }),
        }
    }
}
