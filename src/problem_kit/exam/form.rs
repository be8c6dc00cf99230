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
    pub guessed_by: &'static [&'static str],
    /// The id of a sentence on how it differs from the catalog's problem, where it does.
    pub variant: Option<&'static str>,
    /// If there are any, it is only for a file that has one of these in its name or its text, spaces and dashes
    /// aside. Such a file may pass in another form, but can fail only in this one.
    pub only_with: &'static [&'static str],
    pub givens: &'static [Given],
    /// The orders in which a whole program may read its input.
    pub layouts: &'static [&'static [Field]],
    /// An input of about this size, where the exam's own would be too much for a textbook's code. That has arrays of ten,
    /// and prints digits with nothing between them.
    pub random: Option<fn(&mut Picker, usize) -> Vec<Json>>,
    /// Constraints besides the exam's.
    pub allows: fn(&[Json]) -> bool,
    /// What a solution may give, the likeliest first.
    pub asked: &'static [Asked],
    pub notations: &'static [Notation],
    /// An answer of our search as the notations give it. `None` if it is no answer in this form.
    pub answer: fn(Json) -> Option<Json>,
    /// A program may start or end where it likes, and so be right to find no answer.
    pub has_free_start: bool,
}

impl Form {
    /// What a form need not spell out. It must give its own exam, givens and layouts.
    pub const PLAIN: Self = Self {
        exam: &ExamSpec::PLAIN,
        guessed_by: &[],
        variant: None,
        only_with: &[],
        givens: &[],
        layouts: &[],
        random: None,
        allows: |_| true,
        asked: &[Asked::All, Asked::Count],
        notations: &[],
        answer: Some,
        has_free_start: false,
    };

    /// Otherwise it is only for a program that holds its input.
    pub fn has_inputs(&self) -> bool {
        !self.layouts.is_empty()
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
