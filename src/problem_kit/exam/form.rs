//! A form in which textbooks and labs set a problem, as data.

use serde_json::Value as Json;

use super::given::Given;
use super::notation::Notation;
use super::picker::Picker;
use super::spec::ExamSpec;

#[derive(Debug)]
pub struct Form {
    /// Its constraints and rules, and whether the order within an answer counts.
    pub exam: &'static ExamSpec,
    /// Parts of the names by which a file is guessed to be for this problem, in small letters.
    pub name_hints: &'static [&'static str],
    /// The id of a sentence on how it differs from the catalog's problem, where it does.
    pub variant_message: Option<&'static str>,
    /// For a variant that promises more of its input, such as a rising order. It is tried only on a file that has one of
    /// these words, which are in small letters and without spaces.
    pub only_if_mentioned: &'static [&'static str],
    /// The parts of its input.
    pub givens: &'static [Given],
    /// The orders in which a whole program may read its input.
    pub layouts: &'static [&'static [Field]],
    /// An input of about this size, where the exam's own would be too much for a textbook's code. That has arrays of ten,
    /// and prints digits with nothing between them.
    pub random_input: Option<fn(&mut Picker, usize) -> Vec<Json>>,
    /// Constraints besides the exam's.
    pub allows_input: fn(&[Json]) -> bool,
    /// Inputs that break our constraints and not those of every course, and that have no answer.
    pub hopeless_inputs: fn() -> Vec<Vec<Json>>,
    /// What a solution may give, the likeliest first.
    pub may_give: &'static [Asked],
    /// How an answer may be written.
    pub notations: &'static [Notation],
    /// An answer of our search as the notations give it. `None` if it is no answer in this form.
    pub convert_answer: fn(Json) -> Option<Json>,
    /// A program may start or end where it likes, and so be right to find no answer.
    pub may_start_anywhere: bool,
}

impl Form {
    /// What a form need not spell out. It must give its own exam, givens and layouts.
    pub const PLAIN: Self = Self {
        exam: &ExamSpec::PLAIN,
        name_hints: &[],
        variant_message: None,
        only_if_mentioned: &[],
        givens: &[],
        layouts: &[],
        random_input: None,
        allows_input: |_| true,
        hopeless_inputs: Vec::new,
        may_give: &[Asked::All, Asked::Count],
        notations: &[],
        convert_answer: Some,
        may_start_anywhere: false,
    };

    /// Otherwise it is only for a program that holds its input.
    pub fn has_inputs(&self) -> bool {
        !self.layouts.is_empty()
    }

    pub fn needs_mention(&self) -> bool {
        !self.only_if_mentioned.is_empty()
    }

    /// Whether a file with this name and text may have this form.
    pub fn is_open_to(&self, name_and_text: &str) -> bool {
        let words = name_and_text.replace([' ', '_', '-'], "").to_lowercase();
        !self.needs_mention() || self.only_if_mentioned.iter().any(|word| words.contains(word))
    }

    pub fn is_sudoku(&self) -> bool {
        self.givens[0].shape.is_sudoku()
    }
}

/// One thing that a whole program reads. A number is the index of a given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Value(usize),
    /// How many items or rows it has.
    Length(usize),
    Width(usize),
    /// Two lists, side by side.
    Pairs(usize, usize),
    EdgeCount(usize),
    /// The edges of a graph whose nodes count from `first`.
    Edges {
        of: usize,
        first: usize,
    },
    WallCount(usize),
    /// The row and the column of each wall of a maze, from 1.
    Walls(usize),
    /// The same for every input.
    Fixed(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    All,
    /// The first few, and how many there are.
    SomeAndCount,
    One,
    Count,
    Exists,
    /// What the best answer is worth.
    Best,
}

impl Asked {
    /// Whether answers are written out, in some notation.
    pub fn shows_answers(self) -> bool {
        matches!(self, Self::All | Self::SomeAndCount | Self::One)
    }
}
