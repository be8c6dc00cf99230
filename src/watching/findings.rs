//! What is worked out in the background while a run is watched.

use super::comparison::Comparison;
use crate::check::Place;
use crate::words::t;

#[derive(Default)]
pub enum Findings {
    #[default]
    Nothing,
    /// How a planted bug changes the answers.
    Bug(Comparison),
    /// The sudoku has more than one.
    SecondSolution,
    Verdict(Judgement),
    /// Why a user's code has no verdict.
    Unjudged(String),
}

/// What `check` says of a user's code.
#[derive(Clone)]
pub struct Judgement {
    pub is_right: bool,
    /// The verdict and the harm that is done.
    pub summary: String,
    /// The same, with the player's key for seeing more.
    pub sentence: String,
    /// The surest first. Their steps are in the run on the input that fails.
    pub places: Vec<Place>,
    /// The names of the mistakes that were found, in the user's language.
    pub mistakes: Vec<String>,
    /// `None` if no single run can show a failure.
    pub fails_on: Option<FailingInput>,
}

impl Judgement {
    /// The line that the evidence points to most surely, from 1.
    pub fn line(&self) -> Option<usize> {
        self.places.first()?.line
    }

    /// What happens there.
    pub fn why(&self) -> Option<String> {
        self.places.first().map(|place| place.why.clone())
    }

    /// Opens its sentence with those of the mistakes of the file's last version that are gone.
    pub fn credit(&mut self, earlier: &[String]) {
        // Where nothing at all was found, a mistake may only be hidden.
        let is_known = self.is_right || !self.mistakes.is_empty();
        let gone: Vec<&str> = earlier.iter().filter(|it| !self.mistakes.contains(it)).map(String::as_str).collect();
        if is_known && !gone.is_empty() {
            let mended = t!("check-now-mended", mistakes = gone.join(" · "));
            self.sentence = t!("check-two-sentences", first = mended, second = &self.sentence);
        }
    }
}

#[derive(Clone)]
pub enum FailingInput {
    /// The one that is being watched.
    Watched(Comparison),
    /// Another, as it would be typed.
    Other(String),
}

impl Findings {
    pub fn judgement(&self) -> Option<&Judgement> {
        if let Self::Verdict(judgement) = self { Some(judgement) } else { None }
    }

    /// The watched run beside a right one.
    pub fn comparison(&self) -> Option<&Comparison> {
        match self {
            Self::Bug(comparison) => Some(comparison),
            Self::Verdict(Judgement { fails_on: Some(FailingInput::Watched(comparison)), .. }) => Some(comparison),
            _ => None,
        }
    }

    /// An input that fails, where the one being watched does not.
    pub fn other_failing_input(&self) -> Option<&str> {
        if let Some(FailingInput::Other(input)) = &self.judgement()?.fails_on { Some(input) } else { None }
    }

    pub fn has_second_solution(&self) -> bool {
        matches!(self, Self::SecondSolution)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_a_save(mistakes: &[&str]) -> String {
        let mistakes = mistakes.iter().map(ToString::to_string).collect();
        let sentence = "Wrong.".into();
        let mut judgement = Judgement {
            is_right: false,
            summary: String::new(),
            sentence,
            places: Vec::new(),
            mistakes,
            fails_on: None,
        };
        judgement.credit(&["No copy".into(), "No undo".into()]);
        judgement.sentence
    }

    #[test]
    fn a_mistake_is_called_mended_only_if_the_others_are_known() {
        assert_eq!(after_a_save(&["No undo"]), "Now mended: No copy. Wrong.");
        assert_eq!(after_a_save(&[]), "Wrong.");
    }
}
