//! What is known of a problem before it has an input.

use super::exam::{ExamSpec, Form};
use super::{Arguments, Param, Variant, Watchable};
use crate::values::DisplayHints;
use crate::values::Signature;
use crate::words::{Refusal, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Combinations,
    Cutting,
    Subsets,
    Permutations,
    Boards,
    /// What the course leaves out.
    More,
}

impl Family {
    /// The order of the numbers within an answer means nothing.
    pub fn has_sets_for_answers(self) -> bool {
        matches!(self, Self::Combinations | Self::Subsets)
    }

    pub fn title(self) -> String {
        match self {
            Self::Combinations => t!("family-combinations"),
            Self::Cutting => t!("family-cutting"),
            Self::Subsets => t!("family-subsets"),
            Self::Permutations => t!("family-permutations"),
            Self::Boards => t!("family-boards"),
            Self::More => t!("family-more"),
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

/// A counter that is far faster than the search, with what it needs of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FastCount {
    Queens { n: usize, distinct: bool },
}

/// Refuses what the arguments' shapes allow but this problem does not.
pub type Build = fn(&Arguments, &Variant) -> Result<Box<dyn Watchable>, Refusal>;

/// All that is known of a problem before it has an input.
#[derive(Debug)]
pub struct Spec {
    /// Also the name of its folder in `assets/problems`.
    pub name: &'static str,
    /// The number and the slug of each LeetCode problem that it solves, the closest first. They work as names too.
    pub leetcode: &'static [(u32, &'static str)],
    /// Other names for it.
    pub aliases: &'static [&'static str],
    pub family: Family,
    pub params: &'static [Param],
    /// Params that may be left out: a number is then its least, a list is empty, and a switch is off.
    pub options: &'static [Param],
    /// What one of its LeetCode problems leaves unsaid: that problem's number, and an argument such as `k=4`.
    pub implied: &'static [(u32, &'static str)],
    /// The arguments of a small standard example.
    pub example: &'static [&'static str],
    pub stops_at_first: bool,
    /// Each solution of a run improves on the one before, and only the last is the answer.
    pub keeps_best: bool,
    /// The first is the default. Empty if there is only one way.
    pub strategies: &'static [&'static str],
    /// The strategy that finds an answer soonest, if that is not the default. `solve` and `count` take it unasked.
    pub quickest: Option<&'static str>,
    /// `solve` and `count` use the default strategy and not `quickest`, since scripts rely on the order of its answers.
    pub keeps_default_strategy: bool,
    /// The pruning rules that can be switched off.
    pub rules: &'static [&'static str],
    pub bugs: &'static [Bug],
    /// Those of its bugs that are in how `True` and `False` go back up. They have a listing of their own, which
    /// returns at the first answer, however many are wanted.
    pub boolean_bugs: &'static [&'static str],
    pub build: Build,
    /// How a user's solution is examined: one for each function that LeetCode asks for.
    pub exams: &'static [ExamSpec],
    /// The forms in which textbooks and labs set it. The first is the usual one.
    pub forms: &'static [Form],
    /// What `count` may use for this input, when nobody asks for a particular search.
    pub fast_count: fn(&Arguments) -> Option<FastCount>,
    /// An answer is the rows of a board, which `solve` prints one under another.
    pub answers_are_boards: bool,
    /// How to show a user's solution to it.
    pub hints: DisplayHints,
    #[cfg(test)]
    pub oracle: super::oracle::Oracle,
}

impl Spec {
    /// What a spec need not spell out. It must give its own name, family, params, example, `build` and oracle.
    pub const PLAIN: Self = Self {
        name: "",
        leetcode: &[],
        aliases: &[],
        family: Family::More,
        params: &[],
        options: &[],
        implied: &[],
        example: &[],
        stops_at_first: false,
        keeps_best: false,
        strategies: &[],
        quickest: None,
        keeps_default_strategy: false,
        rules: &[],
        bugs: &[],
        boolean_bugs: &[],
        build: |_, _| Err(Arguments::mismatch()),
        exams: &[],
        forms: &[],
        fast_count: |_| None,
        answers_are_boards: false,
        hints: DisplayHints::NONE,
        #[cfg(test)]
        oracle: super::oracle::Oracle { input: |_| Vec::new(), answers: |_| Vec::new() },
    };

    /// The functions that LeetCode asks for. The first is the usual one.
    pub fn signatures(&self) -> impl Iterator<Item = &'static Signature> {
        self.exams.iter().map(|exam| &exam.signature)
    }

    pub fn params_and_options(&self) -> impl Iterator<Item = &'static Param> {
        self.params.iter().chain(self.options)
    }

    /// Its first on LeetCode, if it has one.
    pub fn number(&self) -> Option<u32> {
        self.leetcode.first().map(|&(number, _)| number)
    }

    /// Every word that names it.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        let slugs = self.leetcode.iter().map(|&(_, slug)| slug);
        [self.name].into_iter().chain(slugs).chain(self.aliases.iter().copied())
    }

    /// As in `N-Queens · LeetCode 51, 52`.
    pub fn title_and_numbers(&self) -> String {
        let numbers: Vec<_> = self.leetcode.iter().map(|(number, _)| number.to_string()).collect();
        if numbers.is_empty() { self.title() } else { format!("{} · LeetCode {}", self.title(), numbers.join(", ")) }
    }

    pub fn title(&self) -> String {
        t!(&format!("{}-title", self.name))
    }

    /// A few lines on what it asks and what to watch for.
    pub fn about(&self) -> String {
        t!(&format!("{}-about", self.name))
    }

    /// How its tree grows with the input.
    pub fn cost(&self) -> String {
        t!(&format!("{}-cost", self.name))
    }

    /// How many answers a run stops at unless the user says otherwise.
    pub fn usual_limit(&self) -> Option<u64> {
        self.stops_at_first.then_some(1)
    }
}
