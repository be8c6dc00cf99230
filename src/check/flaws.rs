//! A list of answers beside the right ones: which are missing, extra or repeated.

use std::collections::HashSet;
use std::hash::Hash;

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
