//! What is known of a problem before it has an input.

use super::{Arguments, Lesson, Param, Variant};
use crate::words::{Refusal, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Combinations,
    Cutting,
    Subsets,
    Permutations,
    Boards,
}

impl Family {
    pub fn title(self) -> String {
        match self {
            Self::Combinations => t!("family-combinations"),
            Self::Cutting => t!("family-cutting"),
            Self::Subsets => t!("family-subsets"),
            Self::Permutations => t!("family-permutations"),
            Self::Boards => t!("family-boards"),
        }
    }
}

/// A classic mistake that can be switched on.
#[derive(Debug)]
pub struct Bug {
    pub name: &'static str,
    /// Arguments on which it does visible harm.
    pub example: &'static [&'static str],
}

/// Refuses what the arguments' shapes allow but this problem does not.
pub type Build = fn(&Arguments, &Variant) -> Result<Box<dyn Lesson>, Refusal>;

/// All that is known of a problem before it has an input.
#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    /// LeetCode's number and slug for it, which also work as its name.
    pub number: u32,
    pub slug: &'static str,
    pub family: Family,
    pub params: &'static [Param],
    /// The arguments of a small standard example.
    pub example: &'static [&'static str],
    pub stops_at_first: bool,
    /// The first is the default. Empty if there is only one way.
    pub strategies: &'static [&'static str],
    /// The pruning rules that can be switched off.
    pub rules: &'static [&'static str],
    pub bugs: &'static [Bug],
    pub build: Build,
}

impl Spec {
    pub fn title(&self) -> String {
        t!(&format!("{}-title", self.name))
    }

    /// A few lines on what it asks and what to watch for.
    pub fn about(&self) -> String {
        t!(&format!("{}-about", self.name))
    }

    /// How many answers a run stops at unless the user says otherwise.
    pub fn usual_limit(&self) -> Option<u64> {
        self.stops_at_first.then_some(1)
    }
}
