//! The learner is the algorithm: at each decision they say what happens next.

use super::Decision;
use super::agenda::Agenda;
use crate::problem_kit::Setup;
use crate::problem_kit::listing::{Dialect, Listing};
use crate::run::{Board, Choice, Content, Kind, Kinds, Part, Role, Run, Squares, Strip, TurnState};
use crate::words::{Refusal, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Asking,
    /// It waits to skip this many dull steps, so that the last answer can be looked at first.
    Skipping(u64),
    /// It waits to show the score, for the same reason.
    Ending,
    Over,
}

/// What the quiz has to say of the last thing that the learner did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    Remark(String),
    Right(String),
    /// It may be true, and costs nothing, but it is not what the code does.
    Close(String),
    Wrong(String),
}

/// How the learner did on one kind of decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub decision: Decision,
    pub asked: usize,
    /// At the first try.
    pub right: usize,
    pub first_missed_at: Option<u64>,
}

pub struct Quiz {
    /// Just before the decision that is being asked, or just after the last one.
    run: Box<dyn Run>,
    agenda: Agenda,
    /// One for each answer that can be given, in the order in which they are offered.
    pub tallies: Vec<Tally>,
    /// What has been said in vain to this question.
    pub tried: Vec<Decision>,
    has_missed: bool,
    pub stage: Stage,
    pub feedback: Feedback,
    /// The number of questions, unless a wrong answer adds some.
    pub length: usize,
}

/// Puts a question mark on the spot, unless the run has marked it already.
fn ask_about(part: &mut Part, spot: usize) {
    // A square has no room for its own text and the mark.
    let is_strip = matches!(part, Part::Strip(_));
    let (Part::Squares(Squares { cells, focus, .. }) | Part::Strip(Strip { cells, focus, .. })) = part else { return };
    let Some(index) = cells.iter().position(|cell| cell.spot == Some(spot)) else { return };
    let cell = &mut cells[index];
    *focus = index;
    if matches!(cell.role, Role::Plain | Role::Out | Role::Between) {
        cell.role = Role::Current;
        let has_text = cell.text().chars().any(char::is_alphanumeric);
        if has_text && is_strip {
            cell.content = Content::Text(format!("{}?", cell.text()));
        } else if !has_text && cell.content != Content::Wall {
            cell.content = Content::Text("?".into());
        }
    }
}

impl Quiz {
    pub fn new(setup: &Setup, seed: u64) -> Result<Self, Refusal> {
        let run = setup.watch()?;
        let agenda = Agenda::of(run.clone(), seed);
        let decisions = Decision::all_in(&Listing::of(setup, Dialect::default()), setup.limit.is_some());
        let tally = |decision| Tally { decision, asked: 0, right: 0, first_missed_at: None };
        let mut quiz = Self {
            feedback: Feedback::Remark(t!("quiz-opening", sentence = run.sentence())),
            tallies: decisions.into_iter().map(tally).collect(),
            tried: Vec::new(),
            has_missed: false,
            stage: Stage::Asking,
            length: agenda.length(),
            run,
            agenda,
        };
        quiz.go_to_question();
        Ok(quiz)
    }

    pub fn run(&self) -> &dyn Run {
        &*self.run
    }

    /// How many were right at the first try, and how many have been answered.
    pub fn score(&self) -> (usize, usize) {
        self.tallies.iter().fold((0, 0), |(right, asked), tally| (right + tally.right, asked + tally.asked))
    }

    fn go_to_question(&mut self) {
        if let Some((step, _)) = self.agenda.next() {
            self.run.advance(step - 1, Kinds::NONE);
        }
    }

    fn after_next(&self, kinds: Kinds) -> Box<dyn Run> {
        let mut run = self.run.clone();
        run.advance(u64::MAX, kinds);
        run
    }

    /// The choice that the running call's loop comes to next.
    fn next_choice(&self) -> Option<Choice> {
        let turns = self.run.turns(self.run.position().depth());
        turns.into_iter().find(|turn| turn.state == TurnState::Ahead).map(|turn| turn.choice)
    }

    pub fn question(&self) -> String {
        let at = self.run.position();
        let call = match self.run.call(at.depth()) {
            Some(call) if !call.function.is_empty() => format!("{}({})", call.function, call.arguments),
            _ => "backtrack()".into(),
        };
        match (at.is(Kind::Call), self.next_choice().map(|choice| self.run.label(choice))) {
            (true, Some(choice)) => t!("quiz-ask-first", call = call, choice = choice),
            (true, None) => t!("quiz-ask-called", call = call),
            (false, Some(choice)) => t!("quiz-ask-next", call = call, choice = choice),
            (false, None) => t!("quiz-ask-none", call = call),
        }
    }

    /// The board with the next choice picked out. After a wrong answer about that choice, it shows why it is out.
    pub fn board(&self) -> Board {
        let mut board = self.run.board();
        if self.stage != Stage::Asking || self.next_choice().is_none() || self.run.position().has_enough {
            return board;
        }
        let tested = self.after_next(Kinds::of([Kind::Place, Kind::Reject, Kind::Cut, Kind::Return]));
        let is_shown_why = self.tried.iter().any(|said| said.is_about_a_choice());
        if is_shown_why && self.agenda.next().is_some_and(|(_, decision)| decision.rules_out()) {
            return tested.board();
        }
        if let Some(spot) = tested.spot() {
            board.iter_mut().for_each(|part| ask_about(part, spot));
        }
        board
    }

    pub fn answer(&mut self, said: Decision) {
        if self.stage != Stage::Asking {
            return;
        }
        let Some((step, truth)) = self.agenda.next() else { return };
        if said != truth {
            self.feedback = self.objection(said, truth);
            self.has_missed |= matches!(self.feedback, Feedback::Wrong(_));
            self.tried.push(said);
            return;
        }
        let was_right = !std::mem::take(&mut self.has_missed);
        if let Some(tally) = self.tallies.iter_mut().find(|tally| tally.decision == truth) {
            tally.asked += 1;
            tally.right += usize::from(was_right);
            tally.first_missed_at = tally.first_missed_at.or((!was_right).then_some(step));
        }
        self.tried.clear();
        self.run.advance(step, Kinds::NONE);
        let mut sentence = self.run.sentence();
        if truth == Decision::GoBack && !self.run.is_finished() {
            self.run.advance(step + 1, Kinds::NONE);
            sentence = t!("quiz-and-then", first = sentence, second = self.run.sentence());
        }
        self.feedback = Feedback::Right(sentence);
        let skips = self.agenda.pass(was_right);
        self.length = self.agenda.length();
        match self.agenda.next() {
            None => self.stage = Stage::Ending,
            Some((next, _)) if skips => self.stage = Stage::Skipping(next - 1 - self.run.step()),
            Some(_) => self.go_to_question(),
        }
    }

    /// Ends a wait.
    pub fn go_on(&mut self) {
        match self.stage {
            Stage::Skipping(steps) => {
                self.go_to_question();
                let sentence = self.run.sentence();
                self.feedback = Feedback::Remark(t!("quiz-skipped", steps = steps, sentence = sentence));
                self.stage = Stage::Asking;
            }
            Stage::Ending => self.stage = Stage::Over,
            Stage::Asking | Stage::Over => {}
        }
    }

    fn objection(&self, said: Decision, truth: Decision) -> Feedback {
        use Decision::{GoBack, Place, Record, Stop};
        let at = self.run.position();
        let sentence = self.after_next(Kinds::ALL).sentence();
        let choice = self.next_choice().map(|choice| self.run.label(choice)).unwrap_or_default();
        let rank = |decision| self.tallies.iter().position(|tally| tally.decision == decision);
        Feedback::Wrong(match (said, truth) {
            // The code never made the later test, so there is no telling that it would have passed.
            _ if said.rules_out() && truth.rules_out() && rank(said) > rank(truth) => {
                return Feedback::Close(t!("quiz-earlier-test", sentence = sentence));
            }
            (_, Record) => t!("quiz-is-answer"),
            (Record, _) if at.is(Kind::Solution) => t!("quiz-already-recorded"),
            (Record, _) if !at.is(Kind::Call) => t!("quiz-record-on-entry"),
            (Record, _) => t!("quiz-no-answer"),
            (_, Stop) => t!("quiz-has-enough"),
            (Stop, _) => t!("quiz-wants-more"),
            (GoBack, _) => t!("quiz-loop-goes-on", choice = choice),
            (_, GoBack) if at.is(Kind::Cut) => t!("quiz-loop-is-cut"),
            (_, GoBack) => t!("quiz-loop-is-over"),
            (_, Place) => t!("quiz-passes", choice = choice),
            (Place, _) => sentence,
            _ => t!("quiz-other-test", sentence = sentence),
        })
    }
}
