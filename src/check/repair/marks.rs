//! How a program does on the sample inputs, by which the repair tells a helpful edit from another.

/// An edit that makes no further sample pass is a clear gain only if it multiplies the score by this.
const CLEAR_GAIN: f32 = 1.5;

#[derive(Clone, Default)]
pub struct Marks {
    /// A mark for each sample: 1 if it passes, and less the further the result is from the right one.
    pub each: Vec<f32>,
    /// For each sample, whether the program took many steps to finish it.
    pub is_heavy: Vec<bool>,
    /// For each sample, how many right answers the program lacks. `None` where it did not finish.
    pub missing: Vec<Option<usize>>,
    /// All the marks as one number from 0 to 1: see `scoring::score`.
    pub score: f32,
    /// On some sample the recursion never ends.
    pub runs_away: bool,
    /// On some sample the program lets through what one more `if` could stop.
    pub is_too_lenient: bool,
    pub repeats_answers: bool,

    // The rest compare an edited program with the program before that edit.
    /// Some sample has a lower mark, or lacks more answers.
    pub is_worse_somewhere: bool,
    /// Some sample that has answers passed before, and now fails.
    pub loses_answers: bool,
    /// How many samples pass that failed before. One with no answer is too easy to pass, and is not counted.
    pub newly_passed: usize,
}

impl Marks {
    pub fn are_full(&self) -> bool {
        self.failures() == 0
    }

    pub fn failures(&self) -> usize {
        self.each.iter().filter(|&&mark| mark < 1.0).count()
    }

    /// If so, whatever is wrong with the program makes it find too much, and never too little.
    pub fn have_every_right_answer(&self) -> bool {
        self.missing.iter().all(|&missing| missing == Some(0))
    }

    /// A true fix seldom makes anything worse.
    pub fn are_clearly_better_than(&self, before: &Self) -> bool {
        !self.is_worse_somewhere && (self.newly_passed > 0 || self.score > CLEAR_GAIN * before.score)
    }
}
