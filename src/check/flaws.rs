//! A list of answers beside the right ones: which are missing, extra or repeated.

use std::collections::HashSet;
use std::hash::Hash;

use serde_json::Value as Json;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Missing,
    Extra,
    Repeated,
}

/// Each answer is known by a key, which is the same for answers that count as the same.
pub struct AnswerDiff<Key> {
    /// What is wrong with each of the answers that were given, in their order.
    pub flaws: Vec<Option<Flaw>>,
    given: HashSet<Key>,
}

impl<Key: Hash + Eq> AnswerDiff<Key> {
    pub fn of(given: impl IntoIterator<Item = Key>, is_right: impl Fn(&Key) -> bool) -> Self {
        let mut diff = Self { flaws: Vec::new(), given: HashSet::new() };
        for key in given {
            let flaw = if !is_right(&key) {
                Some(Flaw::Extra)
            } else if diff.given.contains(&key) {
                Some(Flaw::Repeated)
            } else {
                None
            };
            diff.flaws.push(flaw);
            diff.given.insert(key);
        }
        diff
    }

    /// Asked of a right answer.
    pub fn is_missing(&self, key: &Key) -> bool {
        !self.given.contains(key)
    }

    /// How many of the answers that were given have this flaw.
    pub fn count(&self, flaw: Flaw) -> usize {
        self.flaws.iter().filter(|&&found| found == Some(flaw)).count()
    }
}

/// A solution's answers and the right ones, each marked.
pub struct Marked {
    /// For each answer that the solution gave, what is wrong with it.
    pub flaws: Vec<Option<Flaw>>,
    /// Each right answer, and whether the solution lacks it.
    pub right: Vec<(Json, bool)>,
}

impl Marked {
    pub fn of(right: &[Json], given: &[Json], key: impl Fn(&Json) -> String) -> Self {
        let right_keys: Vec<String> = right.iter().map(&key).collect();
        let wanted: HashSet<&String> = right_keys.iter().collect();
        let diff = AnswerDiff::of(given.iter().map(&key), |key| wanted.contains(key));
        let right = right.iter().zip(&right_keys).map(|(answer, key)| (answer.clone(), diff.is_missing(key))).collect();
        Self { flaws: diff.flaws, right }
    }
}
