//! How a program does on the samples.

/// A score must grow by this factor to be a clear gain, where no more samples pass.
const CLEAR_GAIN: f32 = 1.5;

#[derive(Clone, Default)]
pub struct Marks {
    pub each: Vec<f32>,
    /// For each, whether it took many steps to finish.
    pub is_heavy: Vec<bool>,
    /// For each that it finishes, how many right answers it lacks.
    pub missing: Vec<Option<usize>>,
    pub score: f32,
    /// Whether its calls go ever deeper on any.
    pub runs_away: bool,
    /// Whether one more test could help it on any.
    pub is_too_lenient: bool,
    pub repeats_answers: bool,
    /// This and the next two compare it with the program of which it is an edit.
    pub is_worse_somewhere: bool,
    /// Whether it fails where that one found the answers.
    pub loses_answers: bool,
    /// How many more samples it passes. To find nothing where nothing is to be found is too easy to count.
    pub mended: usize,
}

impl Marks {
    pub fn are_full(&self) -> bool {
        self.failures() == 0
    }

    pub fn failures(&self) -> usize {
        self.each.iter().filter(|&&mark| mark < 1.0).count()
    }

    /// Whether it finishes every sample and lacks no answer, so that all its faults let too much through.
    pub fn lack_nothing(&self) -> bool {
        self.missing.iter().all(|&missing| missing == Some(0))
    }

    /// A true fix seldom makes anything worse.
    pub fn are_clearly_better_than(&self, before: &Self) -> bool {
        !self.is_worse_somewhere && (self.mended > 0 || self.score > CLEAR_GAIN * before.score)
    }
}
