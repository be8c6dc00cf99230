//! One exam of a problem, as data.

use serde_json::Value as Json;

use super::picker::Picker;
use crate::problem_kit::Value;
use crate::values::{Signature, Type};

/// Random inputs come in sizes from 1 to this.
pub const LARGEST_SIZE: usize = 8;

/// One for each function that LeetCode asks for. An input is a value for each of the problem's params.
///
/// On every input but those of the pruning tests, plain backtracking must finish soon whatever the order of its choices.
#[derive(Debug)]
pub struct ExamSpec {
    pub signature: Signature,
    /// The id of its title, where that is not the problem's own.
    pub title: Option<&'static str>,
    pub judge: Judge,
    /// Values for the problem's last params, where the signature lacks them.
    pub fixed: &'static [Value],
    /// LeetCode's constraints. No input is tried outside them, so that code which relies on them is never failed.
    pub allows: fn(&[Value]) -> bool,
    /// One more constraint, where LeetCode promises that the answers are few.
    pub most_answers: usize,
    /// Small inputs, each a line of arguments.
    pub edge_cases: &'static [&'static str],
    /// A small input of about this size. It is dropped if the constraints do not allow it.
    pub random: fn(&mut Picker, usize) -> Vec<Value>,
    /// Inputs at the limits of the constraints, and those that defeat the usual wrong ideas.
    pub corners: &'static [&'static str],
    /// Every input of some family, for a fault that shows on few of them.
    pub sweep: fn() -> Vec<Vec<Value>>,
    /// A random input near those limits.
    pub large: Option<fn(&mut Picker) -> Vec<Value>>,
    pub pruning_tests: &'static [PruningTest],
    /// Why this is no answer to the input, as a clause.
    pub broken_rule: fn(&[Value], &Json) -> Option<String>,
    /// The numbers, texts and tables that the statement names. A repair may try them in place of a wrong one.
    pub literals: fn() -> Vec<Json>,
}

impl ExamSpec {
    /// What an exam need not spell out. It must give its own signature, judge, constraints and inputs.
    pub const PLAIN: Self = Self {
        signature: Signature { function: "", params: &[], returns: Type::NOTHING },
        title: None,
        judge: Judge::Sequences,
        fixed: &[],
        allows: |_| false,
        most_answers: usize::MAX,
        edge_cases: &[],
        random: |_, _| Vec::new(),
        corners: &[],
        sweep: Vec::new,
        large: None,
        pruning_tests: &[],
        broken_rule: |_, _| None,
        literals: Vec::new,
    };
}

/// An input that only a pruned search finishes.
#[derive(Debug)]
pub struct PruningTest {
    /// Makes its line of arguments.
    pub input: fn() -> String,
    /// The id of the message that names the pruning.
    pub advice: &'static str,
}

/// What the function must return.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    /// Every answer once, in any order. Within an answer, too, any order will do.
    Groups,
    /// Every answer once, in any order.
    Sequences,
    /// The number of answers.
    Count,
    /// Whether there is an answer.
    Exists,
    /// The first answer that the problem's search finds.
    First,
    /// Any sudoku grid that breaks no rule.
    Filled,
}

impl Judge {
    pub fn wants_every_answer(self) -> bool {
        matches!(self, Self::Groups | Self::Sequences)
    }

    pub fn wants_one_answer(self) -> bool {
        matches!(self, Self::Exists | Self::First | Self::Filled)
    }
}
