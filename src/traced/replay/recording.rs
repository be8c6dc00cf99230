//! One run of a user's program, shared by every replay of it. The program runs once.

use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use super::labels::Labels;
use super::roles::Roles;
use super::statements::Statements;
use super::survey::Survey;
use crate::traced::log::Log;
use crate::traced::{Prepared, Source};
use crate::values::DisplayHints;
use crate::words::Refusal;

#[derive(Clone)]
pub struct Recording(Arc<Shared>);

struct Shared {
    log: Log,
    source: Arc<Source>,
    statements: Statements,
    survey: Mutex<Survey>,
    roles: OnceLock<Roles>,
    labels: Labels,
}

impl Recording {
    /// Starts the program. It ends with the last clone and the last replay.
    pub fn new(prepared: &Prepared) -> Result<Self, Refusal> {
        let log = Log::of(prepared.trace()?);
        Ok(Self::of(log, Arc::new(prepared.source.clone()), prepared.entry.problem.map(|problem| problem.hints)))
    }

    /// There are `hints` if it solves a known problem.
    pub(super) fn of(log: Log, source: Arc<Source>, hints: Option<DisplayHints>) -> Self {
        let statements = Statements::of(&source);
        let survey = Survey::new(&log, hints).into();
        Self(Arc::new(Shared { log, source, statements, survey, roles: OnceLock::new(), labels: Labels::default() }))
    }

    pub(super) fn log(&self) -> &Log {
        &self.0.log
    }

    pub fn source(&self) -> &Source {
        &self.0.source
    }

    pub(super) fn statements(&self) -> &Statements {
        &self.0.statements
    }

    pub(super) fn labels(&self) -> &Labels {
        &self.0.labels
    }

    /// Takes the survey further. `None` until the program has got far enough for it.
    pub(super) fn survey(&self) -> Option<&Roles> {
        if self.0.roles.get().is_none() {
            let roles = self.0.survey.lock().unwrap_or_else(PoisonError::into_inner).go_on()?;
            self.0.roles.get_or_init(|| roles);
        }
        self.0.roles.get()
    }

    pub(super) fn roles(&self) -> &Roles {
        static NONE: LazyLock<Roles> = LazyLock::new(Roles::default);
        self.0.roles.get().unwrap_or(&NONE)
    }
}
