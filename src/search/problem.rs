//! What a problem supplies to the template.

use std::ops::Range;

use dyn_clone::DynClone;

/// One thing that a frame's loop can try. The number alone must say what the choice is (a square, an index, both ends of a
/// piece), so that it can be labelled long after its frame has gone.
pub type Choice = u32;

/// The name of the reason for a rejection, as traces print it.
pub type Reason = &'static str;

/// What a call finds on entry.
pub struct Call {
    /// The path so far is an answer.
    pub answer: bool,
    /// The loop, which runs after the answer is recorded.
    pub choices: Range<Choice>,
}

impl Call {
    /// Returns without a loop, with or without an answer.
    #[inline]
    pub fn leaf(answer: bool) -> Self {
        Self { answer, choices: 0..0 }
    }

    #[inline]
    pub fn over(choices: Range<Choice>) -> Self {
        Self { answer: false, choices }
    }

    /// Asked by the length, which is far below 2³¹, since the compiler can then see that of a loop like `i..i + 2`.
    #[inline]
    pub fn has_choices(&self) -> bool {
        self.choices.end.wrapping_sub(self.choices.start).cast_signed() > 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Fits,
    /// `continue`: this choice is out.
    Reject(Reason),
    /// `break`: this choice and all after it are out.
    Cut(Reason),
}

/// Checkpoints are clones, so a problem keeps a large input behind an `Rc`.
pub trait Problem: DynClone {
    fn call(&self) -> Call;

    /// `first` is the choice that this loop began with.
    fn test(&self, choice: Choice, first: Choice) -> Test;

    fn place(&mut self, choice: Choice);

    fn undo(&mut self, choice: Choice);

    /// Where on the board a choice goes, for the heat map and for breakpoints. Keep these numbers small.
    fn spot(&self, choice: Choice) -> usize;

    /// A shortcut only: how many of `choices`, from the first, are sure to be rejected.
    #[inline]
    fn sure_rejections(&self, _choices: Range<Choice>) -> u32 {
        0
    }

    /// A shortcut only: every loop is over exactly two choices, and is never cut.
    #[inline]
    fn has_two_choices(&self) -> bool {
        false
    }
}
