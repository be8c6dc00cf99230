//! Finding the roles in a user's run: which functions are the search, and which variables are its path, its board and
//! its answers. The first steps of the log are read three times:
//!
//! 1. for the functions that call themselves;
//! 2. for what those functions do to each variable;
//! 3. for the names of their loops' choices.
//!
//! The same log always gives the same roles, however fast it comes.

mod choice_names;
mod fit;
mod functions;
mod grid;
mod observations;
mod usage;
mod variables;

use functions::CallGraph;
use observations::Observations;

use super::choices::ChoiceLoops;
use super::roles::Roles;
use super::statements::Statements;
use crate::run::Kind;
use crate::traced::cursor::Cursor;
use crate::traced::log::Log;
use crate::values::DisplayHints;

/// How much of the search is read. Nothing is drawn until these steps have been read.
const STEPS_OF_SEARCH: u64 = 20_000;
const STEPS_TO_FIND_RECURSION: u64 = 100_000;

pub struct Survey {
    scout: Cursor,
    hints: Option<DisplayHints>,
    last_step: u64,
    functions: CallGraph,
}

impl Survey {
    pub fn new(log: &Log, hints: Option<DisplayHints>) -> Self {
        let scout = Cursor::new(log.clone());
        Self { scout, hints, last_step: STEPS_TO_FIND_RECURSION, functions: CallGraph::default() }
    }

    /// Reads what the program has logged since the last time. `None` while that is not yet enough.
    pub fn try_to_finish(&mut self, statements: &Statements) -> Option<Roles> {
        if !self.has_read_enough() {
            self.read_calls();
        }
        self.has_read_enough().then(|| self.roles(statements))
    }

    fn has_read_enough(&self) -> bool {
        self.scout.step() >= self.last_step || self.scout.end().is_some()
    }

    fn read_calls(&mut self) {
        self.scout.run_until(|cursor| {
            if cursor.event() == Kind::Call {
                self.functions.note_call(cursor.frames());
                if self.functions.has_recursion() {
                    self.last_step = self.last_step.min(cursor.step() + STEPS_OF_SEARCH);
                }
            }
            cursor.step() >= self.last_step
        });
    }

    fn roles(&self, statements: &Statements) -> Roles {
        let recursive = self.functions.search_functions();
        let start = Cursor::new(self.scout.log().clone());
        let seen = Observations::of(start.clone(), self.scout.step(), &recursive);
        let mut roles =
            Roles { leading_functions: self.functions.leading_functions(&recursive), recursive, ..Roles::default() };
        roles.memo_returns = variables::memo_returns(&seen, statements);
        variables::assign_roles(&mut roles, &seen, self.hints);
        let mut loops = ChoiceLoops::of(statements, &seen.calling_lines);
        if !loops.loops.is_empty() {
            choice_names::learn(&mut loops, start, self.scout.step(), &roles, statements);
        }
        roles.choice_loops = loops;
        roles
    }
}
