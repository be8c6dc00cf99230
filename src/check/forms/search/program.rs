//! Judging a file as a whole program.

use super::attempt::{Attempt, Best, best_of};
use super::held_input;
use super::subject::Subject;
use crate::check::exam::{Case, Input};
use crate::check::examiner::{Allowance, Examiner};
use crate::check::forms::graded::{Graded, better};
use crate::check::forms::guess;
use crate::check::forms::layout::{self, Layout, Lines};
use crate::check::forms::way::Way;
use crate::process::RunError;
use crate::traced::{EntryPoint, Prepared};

/// Where a program may take its input from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Inlet {
    Stdin,
    CommandLine,
}

pub fn grade(subject: &Subject) -> Result<Option<Graded>, RunError> {
    let whole = match subject.prepared.entry.function {
        Some(_) => subject.entered_at(EntryPoint::default())?,
        None => subject.prepared.clone(),
    };
    let (shown, not_shown): (Vec<Inlet>, Vec<Inlet>) = Inlet::ALL.iter().partition(|inlet| inlet.is_shown_by(&whole));

    let mut on_our_inputs = None;
    let mut wants_input = false;
    for inlet in shown {
        match best_of(subject, &whole, inlet.attempts(subject))? {
            Best::Graded(graded) if graded.is_settled() => return Ok(Some(*graded)),
            Best::Graded(graded) => {
                wants_input = true;
                on_our_inputs = better(on_our_inputs, *graded);
            }
            Best::NoneFits => wants_input |= inlet == Inlet::Stdin || inlet.is_heeded_by(subject, &whole)?,
            Best::IgnoresInput => {}
        }
    }

    let on_held_input = held_input::grade(subject, &whole)?;
    if on_held_input.as_ref().is_some_and(Graded::is_right) {
        return Ok(on_held_input);
    }
    // A program that was given nothing may have failed only for that.
    if wants_input {
        return Ok(on_our_inputs);
    }
    for inlet in not_shown {
        if inlet.is_heeded_by(subject, &whole)? {
            let Best::Graded(graded) = best_of(subject, &whole, inlet.attempts(subject))? else { return Ok(None) };
            return Ok(Some(*graded));
        }
    }
    Ok(on_held_input)
}

impl Inlet {
    const ALL: [Self; 2] = [Self::Stdin, Self::CommandLine];

    /// Whether the source has the usual words for it.
    fn is_shown_by(self, whole: &Prepared) -> bool {
        match self {
            Self::Stdin => guess::reads_input(&whole.source),
            Self::CommandLine => whole.source.language.reads_command_line(&whole.source),
        }
    }

    /// Whether the program does something else when it is given an input here. No way of reading escapes this test.
    fn is_heeded_by(self, subject: &Subject, whole: &Prepared) -> Result<bool, RunError> {
        let Some(usual) = self.attempts(subject).into_iter().next() else { return Ok(false) };
        let exam = subject.exam_for(usual.task, usual.way);
        let Some(smallest) = exam.inputs.first() else { return Ok(false) };
        let with_input = exam.case_of(smallest);
        let without_input = Case { input: Input::Stdin(String::new()), ..with_input.clone() };

        let mut examiner = Examiner::new(&exam, &whole.program, subject.cancel);
        let mut run = |case: &Case| -> Result<_, RunError> {
            Ok(examiner.outcome_of(case, Allowance::Ample)?.map(|outcome| outcome.returned))
        };
        let plain = run(&without_input)?;
        // One that prints the time differs from itself too.
        Ok(run(&with_input)? != plain && run(&without_input)? == plain)
    }

    /// Every layout of every form, the likeliest first.
    fn attempts(self, subject: &Subject) -> Vec<Attempt> {
        let mut attempts = Vec::new();
        for lines in Lines::ALL {
            for (index, task) in subject.tasks.iter().enumerate() {
                for fields in layout::orders_of(task.form) {
                    let way = match self {
                        Self::Stdin => Way::Stdin(Layout { fields, lines }),
                        Self::CommandLine => Way::CommandLine(Layout { fields, lines }),
                    };
                    attempts.push(Attempt { task: index, way, has_guessed_start: false, is_plain_call: false });
                }
            }
        }
        attempts
    }
}
