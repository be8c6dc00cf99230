//! The answers that are found in the page's steps. Each is a button that goes to its step.

use super::board;
use super::markup::{FOCUS, span, text};
use super::panels::placeholder;
use crate::check::Flaw;
use crate::export::text::fitted;
use crate::run::{Board, Kind, Part, Run, Squares};
use crate::words::{grouped, t};

/// Later answers are only counted.
const MOST_LISTED: usize = 100;
const ANSWER_COLUMNS: usize = 200;
/// The most columns of a chessboard that is shown in place of its answer.
const WIDEST_MINIATURE: usize = 12;

struct Answer {
    number: u64,
    step: u64,
    text: String,
    miniature: Option<String>,
}

#[derive(Default)]
pub struct Answers {
    /// How many answers were found before the page's first step.
    found_earlier: u64,
    listed: Vec<Answer>,
    /// The steps of all answers, listed or not.
    pub steps: Vec<u64>,
    pub last_board: Option<Board>,
}

impl Answers {
    pub fn after(found_earlier: u64) -> Self {
        Self { found_earlier, ..Self::default() }
    }

    /// Takes in the next step, whose board this is.
    pub fn follow(&mut self, run: &dyn Run, board: &Board) {
        if run.position().is(Kind::Solution) {
            self.steps.push(run.step());
            self.last_board = Some(board.clone());
            // One line of a user's program may record several.
            let first = self.found_earlier + self.listed.len() as u64 + 1;
            for number in (first..=run.found()).take(MOST_LISTED - self.listed.len()) {
                let miniature = if run.built_in().is_some() { miniature(board) } else { None };
                self.listed.push(Answer { number, step: run.step(), text: String::new(), miniature });
            }
        }
        // An answer that was not copied changes after it is recorded.
        for answer in &mut self.listed {
            if let Some(now) = run.answer(answer.number) {
                answer.text = text(&fitted(&now, ANSWER_COLUMNS));
            }
        }
    }

    /// `flaws` has one for each answer of the run, or is empty.
    pub fn pieces(&self, run: &dyn Run, flaws: &[Option<Flaw>]) -> Vec<String> {
        if run.found() == 0 {
            return vec![placeholder(&if run.is_finished() { t!("answers-none-at-all") } else { t!("answers-none") })];
        }
        let mut pieces = Vec::new();
        for answer in &self.listed {
            let shape = if answer.miniature.is_some() { "miniature" } else { "line" };
            let number = grouped(answer.number);
            let mut opening = format!("<button class='{shape} {FOCUS}' data-step='{}'><b>{number}</b>", answer.step);
            if let Some(Some(flaw)) = flaws.get(answer.number as usize - 1) {
                opening += &flag(*flaw);
            }
            let content = answer.miniature.as_ref().unwrap_or(&answer.text);
            pieces.extend([opening, format!("<div>{content}</div></button>")]);
        }
        let unlisted = run.found().saturating_sub(self.listed.len() as u64);
        if unlisted > 0 {
            pieces.push(placeholder(&t!("check-and-more", count = unlisted)));
        }
        pieces
    }
}

fn miniature(board: &Board) -> Option<String> {
    let Some(Part::Squares(grid)) = board.first() else { return None };
    if !grid.is_chessboard() || grid.cols > WIDEST_MINIATURE {
        return None;
    }
    Some(board::squares(&Squares { numbered_from: None, ..grid.clone() }).concat())
}

pub fn flag(flaw: Flaw) -> String {
    match flaw {
        Flaw::Missing => span("rejected filled", &t!("flaw-missing")),
        Flaw::Extra => span("culprit filled", &t!("flaw-extra")),
        Flaw::Repeated => span("duplicate filled", &t!("flaw-repeated")),
    }
}
