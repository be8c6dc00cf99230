//! Which function calls which, and from that, which are the search and which are its helpers.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::traced::cursor::Activation;
use crate::traced::log::Entrance;

#[derive(Default)]
pub struct CallGraph {
    calls: BTreeMap<Arc<str>, u64>,
    callees: BTreeMap<Arc<str>, BTreeSet<Arc<str>>>,
    recursive: BTreeSet<Arc<str>>,
}

impl CallGraph {
    /// The last of `frames` has just been called.
    pub fn note_call(&mut self, frames: &[Activation]) {
        let Some((call, below)) = frames.split_last() else { return };
        *self.calls.entry(call.function.clone()).or_default() += u64::from(call.entrance != Entrance::Resumed);
        if let Some(caller) = below.last() {
            self.callees.entry(caller.function.clone()).or_default().insert(call.function.clone());
        }
        if let Some(earlier) = below.iter().rposition(|frame| frame.function == call.function) {
            self.recursive.extend(below[earlier..].iter().map(|frame| frame.function.clone()));
        }
    }

    pub fn has_recursion(&self) -> bool {
        !self.recursive.is_empty()
    }

    /// The function, and all that it calls, directly or not.
    fn reach<'a>(&'a self, function: &'a Arc<str>) -> BTreeSet<&'a Arc<str>> {
        let mut reached = BTreeSet::new();
        let mut waiting = vec![function];
        while let Some(next) = waiting.pop() {
            if reached.insert(next) {
                waiting.extend(self.callees.get(next).into_iter().flatten());
            }
        }
        reached
    }

    /// A recursive test that the search calls, such as one for palindromes, is not among them.
    pub fn search_functions(&self) -> BTreeSet<Arc<str>> {
        let reaches: BTreeMap<_, _> = self.recursive.iter().map(|it| (it, self.reach(it))).collect();
        let helps = |it, other| reaches[other].contains(it) && !reaches[it].contains(other);
        self.recursive.iter().filter(|&it| !self.recursive.iter().any(|other| helps(it, other))).cloned().collect()
    }

    /// Those that lead to the search, and those that run once outside it.
    pub fn leading_functions(&self, search: &BTreeSet<Arc<str>>) -> BTreeSet<Arc<str>> {
        let under_search: BTreeSet<_> = search.iter().flat_map(|it| self.reach(it)).collect();
        let mut found = BTreeSet::new();
        for (function, &calls) in &self.calls {
            let runs_once_outside = calls <= 1 && !under_search.contains(function);
            if runs_once_outside || self.reach(function).into_iter().any(|reached| search.contains(reached)) {
                found.insert(function.clone());
            }
        }
        found
    }
}
