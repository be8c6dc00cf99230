//! Finding the roles, by how the first steps of a run treat each function and variable.
//!
//! The steps are read twice: for the functions, and then, knowing which are the search, for the variables. The same
//! log always gives the same roles, however fast it comes.

mod casting;
mod habit;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::roles::Roles;
use crate::run::{Kind, Progress};
use crate::traced::cursor::Cursor;
use crate::traced::log::{Entrance, Log};

/// How much of the search is read. The first picture waits for it.
const STEPS_OF_SEARCH: u64 = 20_000;
/// How far the recursion is looked for.
const MOST_STEPS: u64 = 100_000;

pub struct Survey {
    scout: Cursor,
    problem: Option<&'static str>,
    last_step: u64,
    calls: BTreeMap<Arc<str>, u64>,
    /// Each function with each that it has called.
    called: BTreeSet<(Arc<str>, Arc<str>)>,
    recursive: BTreeSet<Arc<str>>,
}

impl Survey {
    pub fn new(log: &Log, problem: Option<&'static str>) -> Self {
        let (calls, called, recursive) = Default::default();
        Self { scout: Cursor::new(log.clone()), problem, last_step: MOST_STEPS, calls, called, recursive }
    }

    /// `None` while it waits for the program.
    pub fn go_on(&mut self) -> Option<Roles> {
        let Self { scout, last_step, calls, called, recursive, .. } = self;
        if scout.step() < *last_step {
            let progress = scout.run_until(|cursor| {
                if let (Kind::Call, [below @ .., new]) = (cursor.event(), cursor.frames()) {
                    *calls.entry(new.function.clone()).or_default() += u64::from(new.entrance != Entrance::Resumed);
                    called.extend(below.last().map(|caller| (caller.function.clone(), new.function.clone())));
                    if let Some(earlier) = below.iter().rposition(|frame| frame.function == new.function) {
                        recursive.extend(below[earlier..].iter().map(|frame| frame.function.clone()));
                        *last_step = (*last_step).min(cursor.step() + STEPS_OF_SEARCH);
                    }
                }
                cursor.step() >= *last_step
            });
            if progress != Progress::Still && scout.end().is_none() && scout.step() < *last_step {
                return None;
            }
        }
        let recursive = self.search_functions();
        let roles = Roles { leading: self.leading(&recursive), recursive, ..Roles::default() };
        Some(casting::cast(roles, Cursor::new(self.scout.log().clone()), self.scout.step(), self.problem))
    }

    /// The function, and all that it calls, directly or not.
    fn reach<'a>(&'a self, function: &'a Arc<str>) -> BTreeSet<&'a Arc<str>> {
        let mut reached = BTreeSet::new();
        let mut waiting = vec![function];
        while let Some(next) = waiting.pop() {
            if reached.insert(next) {
                let from_next = self.called.range((next.clone(), Arc::default())..);
                waiting.extend(from_next.take_while(|(caller, _)| caller == next).map(|(_, callee)| callee));
            }
        }
        reached
    }

    /// A recursive test that the search calls, such as one for palindromes, is a helper.
    fn search_functions(&self) -> BTreeSet<Arc<str>> {
        let reaches: BTreeMap<_, _> = self.recursive.iter().map(|it| (it, self.reach(it))).collect();
        let serves = |it, other| reaches[other].contains(it) && !reaches[it].contains(other);
        self.recursive.iter().filter(|&it| !self.recursive.iter().any(|other| serves(it, other))).cloned().collect()
    }

    fn leading(&self, search: &BTreeSet<Arc<str>>) -> BTreeSet<Arc<str>> {
        let under_search: BTreeSet<_> = search.iter().flat_map(|it| self.reach(it)).collect();
        let leads = |&(function, &calls): &(&Arc<str>, &u64)| {
            (calls <= 1 && !under_search.contains(function))
                || self.reach(function).into_iter().any(|reached| search.contains(reached))
        };
        self.calls.iter().filter(leads).map(|(function, _)| function.clone()).collect()
    }
}
