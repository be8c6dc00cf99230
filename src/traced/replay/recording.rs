//! One run of a user's program, shared by every replay of it. The program runs once.

use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use super::given_tree::GivenTree;
use super::labels::Labels;
use super::roles::Roles;
use super::statements::Statements;
use super::survey::Survey;
use crate::languages::Language;
use crate::traced::Prepared;
use crate::traced::log::Log;
use crate::values::DisplayHints;
use crate::words::Refusal;

#[derive(Clone)]
pub struct Recording(Arc<Shared>);

struct Shared {
    log: Log,
    language: Language,
    statements: Statements,
    survey: Mutex<Survey>,
    roles: OnceLock<Roles>,
    labels: Option<Labels>,
    given_tree: Option<GivenTree>,
}

/// There are some if it solves a known problem.
fn hints(prepared: &Prepared) -> Option<DisplayHints> {
    prepared.entry.problem.map(|problem| problem.hints)
}

impl Recording {
    /// Starts the program. It ends with the last clone and the last replay.
    pub fn new(prepared: &Prepared) -> Result<Self, Refusal> {
        let log = Log::of(prepared.trace()?);
        Ok(Self::of(
            log,
            prepared.source.language,
            hints(prepared),
            Statements::of(&prepared.source),
            Some(Labels::default()),
            GivenTree::of(prepared),
        ))
    }

    /// Quicker, for when nothing is drawn: its tree has no labels and no rejections.
    pub fn of_steps_alone(prepared: &Prepared) -> Result<Self, Refusal> {
        let log = Log::of(prepared.trace()?);
        Ok(Self::of(log, prepared.source.language, hints(prepared), Statements::default(), None, None))
    }

    pub(super) fn of(
        log: Log,
        language: Language,
        hints: Option<DisplayHints>,
        statements: Statements,
        labels: Option<Labels>,
        given_tree: Option<GivenTree>,
    ) -> Self {
        let survey = Survey::new(&log, hints).into();
        Self(Arc::new(Shared { log, language, statements, survey, roles: OnceLock::new(), labels, given_tree }))
    }

    pub(super) fn log(&self) -> &Log {
        &self.0.log
    }

    pub(super) fn language(&self) -> Language {
        self.0.language
    }

    pub(super) fn statements(&self) -> &Statements {
        &self.0.statements
    }

    pub(super) fn labels(&self) -> Option<&Labels> {
        self.0.labels.as_ref()
    }

    pub(super) fn given_tree(&self) -> Option<&GivenTree> {
        self.0.given_tree.as_ref()
    }

    /// Takes the survey further. `None` until the program has got far enough for it.
    pub(super) fn survey(&self) -> Option<&Roles> {
        if self.0.roles.get().is_none() {
            let roles =
                self.0.survey.lock().unwrap_or_else(PoisonError::into_inner).try_to_finish(&self.0.statements)?;
            self.0.roles.get_or_init(|| roles);
        }
        self.0.roles.get()
    }

    pub(super) fn roles(&self) -> &Roles {
        static NONE: LazyLock<Roles> = LazyLock::new(Roles::default);
        self.0.roles.get().unwrap_or(&NONE)
    }
}
