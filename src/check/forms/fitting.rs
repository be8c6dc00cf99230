//! Running the code on a few inputs, and finding the reading that suits what it gives.

use std::collections::HashMap;
use std::rc::Rc;

use super::exam::FormExam;
use super::found::{Channel, Found};
use super::printed::sentences;
use super::reading::{Judged, Reading};
use super::solved::Solved;
use super::way::Way;
use crate::check::exam::{Input, Outcome, Symptom};
use crate::check::examiner::{Allowance, Examiner};
use crate::problem_kit::exam::Asked;
use crate::process::RunError;

/// So many inputs are tried first. The rest are tried only if one of these shows a result.
const FIRST_TRIALS: usize = 4;
const TRIALS_WITH_ANSWERS: usize = 10;
const TRIALS_WITHOUT: usize = 6;
/// A call that runs out is costly, and two say as much as more would.
const MOST_RUNS_OUT: usize = 2;
/// A text with more lines than this, besides an echo of the input, says more than a number or a yes.
const LINES_OF_A_BARE_RESULT: usize = 6;

/// Parts of the messages with which code fails to read its input, or misses a browser or a test runner.
const SIGNS_OF_UNREAD_INPUT: [&str; 12] = [
    "EOF",
    "NoSuchElement",
    "InputMismatch",
    "NumberFormat",
    "invalid literal",
    "to unpack",
    "could not convert",
    "prompt is not",
    "alert is not",
    "document is not",
    "describe is not",
    "test is not",
];

/// One run of the code.
pub struct Trial {
    pub solved: Rc<Solved>,
    pub input: Input,
    pub result: Result<Outcome, Symptom>,
}

impl Trial {
    /// What it printed or returned as text, without prompts and blank lines.
    pub fn lines(&self) -> Vec<String> {
        let Ok(outcome) = &self.result else { return Vec::new() };
        sentences::lines_of(outcome.returned.as_str().unwrap_or(&outcome.printed))
    }
}

/// How well a reading suits the trials. The fields are in the order of their weight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    /// In percent. To give nothing passes every input that has no answer, so those do not count unless another is passed.
    pub passed: usize,
    /// On how many trials it showed a right answer, and anything at all.
    pub with_right_answers: usize,
    pub with_results: usize,
    /// It never crashed in reading.
    took_its_input: bool,
}

pub struct Fit {
    pub exam: FormExam,
    pub trials: Vec<Trial>,
    /// Each trial, under the exam's first reading.
    pub judged: Vec<Judged>,
    pub score: Score,
}

/// Calls one build, and no input twice.
pub struct Fitter<'a> {
    examiner: Examiner<'a>,
    results: HashMap<Input, Result<Outcome, Symptom>>,
}

impl<'a> Fitter<'a> {
    pub fn new(examiner: Examiner<'a>) -> Self {
        Self { examiner, results: HashMap::new() }
    }

    pub fn fit(&mut self, exam: FormExam) -> Result<Fit, RunError> {
        let with_answers = spread(exam.inputs.iter().filter(|it| it.has_answer()), TRIALS_WITH_ANSWERS);
        let without = spread(exam.inputs.iter().filter(|it| !it.has_answer()), TRIALS_WITHOUT);
        let chosen = [with_answers, without].concat();
        let first = Fit::of(exam.clone(), self.trials(&exam, &chosen[..FIRST_TRIALS.min(chosen.len())])?);
        if first.score.with_results == 0 || chosen.len() <= FIRST_TRIALS {
            return Ok(first);
        }
        Ok(Fit::of(exam.clone(), self.trials(&exam, &chosen)?))
    }

    fn trials(&mut self, exam: &FormExam, chosen: &[Rc<Solved>]) -> Result<Vec<Trial>, RunError> {
        let allowance = if exam.is_of_held_input() { Allowance::Full } else { Allowance::Ample };
        let mut trials = Vec::new();
        let mut runs_out = 0;
        for solved in chosen {
            let case = exam.case_of(solved);
            if !self.results.contains_key(&case.input) {
                let result = self.examiner.outcome_of(&case, allowance)?;
                self.results.insert(case.input.clone(), result);
            }
            let result = self.results[&case.input].clone();
            runs_out += usize::from(result.as_ref().is_err_and(Symptom::ran_out));
            trials.push(Trial { solved: solved.clone(), input: case.input, result });
            if runs_out == MOST_RUNS_OUT {
                break;
            }
        }
        Ok(trials)
    }
}

/// At most so many, of every size.
fn spread<'a>(inputs: impl Iterator<Item = &'a Rc<Solved>>, most: usize) -> Vec<Rc<Solved>> {
    let all: Vec<&Rc<Solved>> = inputs.collect();
    all.iter().step_by(all.len().div_ceil(most).max(1)).map(|&solved| solved.clone()).collect()
}

impl Fit {
    /// Chooses the exam's readings. It keeps several only where the trials show too little to choose by.
    fn of(mut exam: FormExam, trials: Vec<Trial>) -> Self {
        let mut candidates = fair_readings(&exam, &trials);
        let score = candidates.iter().map(|it| it.score).max().unwrap_or_default();
        exam.has_shown_result = score.with_results > 0;
        if exam.has_shown_result {
            candidates.retain(|it| it.score == score);
            candidates.truncate(1);
        } else if candidates.iter().any(|it| it.reading.asked != Asked::Exists) {
            // Any change that printed a heading would pass for a yes.
            candidates.retain(|it| it.reading.asked != Asked::Exists);
        }
        exam.readings = candidates.iter().map(|it| it.reading).collect();
        let judged = candidates.into_iter().next().map(|it| it.judged).unwrap_or_default();
        // Code that fails, and never gives two answers, may be meant to give all.
        if let [only @ Reading { asked: Asked::One, .. }] = exam.readings[..]
            && exam.task.form.may_give.contains(&Asked::All)
            && judged.iter().any(|it| it.symptom.is_some())
            && trials.iter().all(|trial| trial.solved.is_complete)
        {
            exam.readings.push(Reading { asked: Asked::All, ..only });
        }
        Self { exam, trials, judged, score }
    }

    pub fn passes_all(&self) -> bool {
        !self.judged.is_empty() && self.judged.iter().all(|it| it.symptom.is_none())
    }

    /// Whether it gave the same answers whatever the input was.
    pub fn ignores_input(&self) -> bool {
        let is_program = !matches!(self.exam.way, Way::Call(_));
        is_program && is_always_the_same(&self.trials) && self.trials.iter().any(says_much)
    }
}

struct ScoredReading {
    reading: Reading,
    judged: Vec<Judged>,
    score: Score,
}

impl ScoredReading {
    /// On most trials. What is left in an argument may be only the search's notes, and so counts only if it is right.
    fn has_written_answers(&self, trials: &[Trial]) -> bool {
        let with_answers = trials.iter().filter(|trial| trial.solved.has_answer()).count();
        let is_argument = matches!(self.reading.channel, Channel::Argument(_));
        let shown = if is_argument { self.score.with_right_answers } else { self.score.with_results };
        self.reading.asked.shows_answers() && 2 * shown > with_answers
    }
}

/// Code is held to the most that it gives: a right count must not hide wrong answers, nor a right yes a wrong count.
fn fair_readings(exam: &FormExam, trials: &[Trial]) -> Vec<ScoredReading> {
    let mut scored = Vec::new();
    for reading in readings(exam, trials) {
        let judged: Vec<Judged> = trials.iter().map(|trial| judge(&reading, trial)).collect();
        scored.push(ScoredReading { reading, score: score_of(trials, &judged), judged });
    }
    if scored.iter().any(|it| it.has_written_answers(trials)) || trials.iter().any(says_much) {
        scored.retain(|it| it.reading.asked.shows_answers() || it.reading.asked == Asked::Best);
    }
    if exam.task.form.may_give.contains(&Asked::Count) && trials.iter().any(states_a_count) {
        scored.retain(|it| it.reading.asked != Asked::Exists);
    }
    scored
}

/// The likeliest first.
fn readings(exam: &FormExam, trials: &[Trial]) -> Vec<Reading> {
    let form = exam.task.form;
    let is_complete = trials.iter().all(|trial| trial.solved.is_complete);
    let mut readings = Vec::new();
    for &asked in form.may_give.iter().filter(|&&asked| is_complete || matches!(asked, Asked::One | Asked::Exists)) {
        for channel in channels(&exam.way, trials) {
            if asked.shows_answers() {
                readings.extend(form.notations.iter().map(|it| Reading { channel, asked, notation: Some(it) }));
            } else {
                readings.push(Reading { channel, asked, notation: None });
            }
        }
    }
    readings
}

/// A function that returns a collection has its result there, whatever else it prints or changes.
fn channels(way: &Way, trials: &[Trial]) -> Vec<Channel> {
    let Way::Call(params) = way else { return vec![Channel::Returned] };
    let returns_collection = |trial: &Trial| {
        let returned = trial.result.as_ref().map(|outcome| Channel::Returned.value_in(&trial.input, outcome));
        returned.is_ok_and(|value| value.is_array() || value.is_object())
    };
    let mut channels = vec![Channel::Returned];
    if !trials.iter().any(returns_collection) {
        channels.push(Channel::Printed);
        channels.extend((0..=params.len()).map(Channel::Argument));
    }
    channels
}

fn judge(reading: &Reading, trial: &Trial) -> Judged {
    match &trial.result {
        Ok(outcome) => reading.judge(&trial.solved, &trial.input, outcome),
        Err(symptom) => Judged { symptom: Some(symptom.clone()), found: Found::default(), shows_something: false },
    }
}

fn score_of(trials: &[Trial], judged: &[Judged]) -> Score {
    let mut score = Score { took_its_input: true, ..Score::default() };
    let mut passed = 0;
    let mut passes_one_with_answers = false;
    for (trial, judged) in trials.iter().zip(judged) {
        passed += usize::from(judged.symptom.is_none());
        passes_one_with_answers |= judged.symptom.is_none() && trial.solved.has_answer();
        score.with_right_answers += usize::from(judged.found.answers.iter().any(|it| trial.solved.is_right(it)));
        score.with_results += usize::from(judged.shows_something);
        score.took_its_input &= !judged.symptom.as_ref().is_some_and(is_about_reading_input);
    }
    // A program that always says yes has most likely taken something else for its input.
    let is_lucky = passed < trials.len() && trials[0].input.stdin().is_some() && is_always_the_same(trials);
    if passes_one_with_answers && !is_lucky {
        score.passed = 100 * passed / trials.len();
    }
    score
}

fn is_always_the_same(trials: &[Trial]) -> bool {
    let returned = |trial: &Trial| trial.result.as_ref().ok().map(|outcome| outcome.returned.clone());
    trials.len() > 1 && trials.iter().all(|trial| returned(trial) == returned(&trials[0]))
}

pub fn is_about_reading_input(symptom: &Symptom) -> bool {
    matches!(symptom, Symptom::Crash { message, .. } if SIGNS_OF_UNREAD_INPUT.iter().any(|sign| message.contains(sign)))
}

fn says_much(trial: &Trial) -> bool {
    let rows_of_input = trial.solved.question.givens[0].as_array().map_or(0, Vec::len);
    trial.lines().len() > LINES_OF_A_BARE_RESULT + rows_of_input
}

fn states_a_count(trial: &Trial) -> bool {
    !sentences::stated_counts(&trial.lines(), &trial.solved.numbers_of_input()).is_empty()
}
