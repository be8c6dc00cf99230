//! A traced run on a small input, with every step at hand.

use serde_json::Value as Json;

use super::exam::Case;
use crate::job::Cancel;
use crate::languages::Language;
use crate::run::Kind;
use crate::traced::{Cursor, Delta, Log, Program};

/// A fault shows early on a small input. These keep an endless run from filling the memory.
const MOST_RECORDED_STEPS: u64 = 20_000;
const DEEPEST_RECORDED_CALL: usize = 100;

/// The program as one step leaves it.
pub struct Step(Cursor);

pub fn steps(program: &Program, case: &Case, cancel: &Cancel) -> Vec<Step> {
    let mut steps = Vec::new();
    follow(program, case, cancel, |cursor| steps.push(Step(cursor.clone())));
    steps
}

/// Among its first steps.
pub fn recursive_calls(program: &Program, case: &Case, cancel: &Cancel) -> u64 {
    let mut calls = 0;
    follow(program, case, cancel, |cursor| calls += u64::from(is_recursive_call(cursor)));
    calls
}

fn is_recursive_call(cursor: &Cursor) -> bool {
    let (Kind::Call, [callers @ .., call]) = (cursor.event(), cursor.frames()) else { return false };
    callers.iter().any(|caller| caller.function == call.function)
}

fn follow(program: &Program, case: &Case, cancel: &Cancel, mut visit: impl FnMut(&Cursor)) {
    let Ok(process) = program.trace(case.input.arguments(), case.input.stdin()) else { return };
    let mut cursor = Cursor::new(Log::of(process));
    let is_far_enough =
        |cursor: &Cursor| cursor.step() >= MOST_RECORDED_STEPS || cursor.frames().len() > DEEPEST_RECORDED_CALL;
    while cursor.end().is_none() && !is_far_enough(&cursor) && !cancel.is_cancelled() {
        cursor.run_until(|cursor| {
            visit(cursor);
            is_far_enough(cursor)
        });
    }
}

impl Step {
    pub fn number(&self) -> u64 {
        self.0.step()
    }

    pub fn line(&self) -> usize {
        self.0.line().unwrap_or(1)
    }

    pub fn depth(&self) -> usize {
        self.0.frames().len()
    }

    pub fn function(&self) -> &str {
        self.0.frames().last().map_or("", |frame| &frame.function)
    }

    pub fn is_call(&self) -> bool {
        self.0.event() == Kind::Call
    }

    /// Whether it calls a function that is already on the stack.
    pub fn is_recursive(&self) -> bool {
        is_recursive_call(&self.0)
    }

    pub fn is_return(&self) -> bool {
        self.0.event() == Kind::Return
    }

    pub fn value(&self, name: &str) -> Option<Json> {
        self.0.named(name).map(|binding| self.0.value(binding).to_json())
    }

    /// The same, as the language writes it.
    pub fn spelled(&self, name: &str, language: Language) -> Option<String> {
        self.0.named(name).map(|binding| self.0.value(binding).spelled(language))
    }

    pub fn changes_anything(&self) -> bool {
        !self.0.changes().is_empty()
    }

    pub fn changes_a_collection(&self) -> bool {
        self.0.changes().iter().any(|change| !matches!(change.delta, Delta::Became { .. }))
    }

    /// Whether a step of another run changes the same variables in the same ways.
    pub fn does_the_same_as(&self, other: &Self) -> bool {
        let own = self.0.changes().iter().map(|change| (&change.name, &change.delta));
        let others = other.0.changes().iter().map(|change| (&change.name, &change.delta));
        self.0.event() == other.0.event() && own.eq(others) && self.0.effects().returned == other.0.effects().returned
    }

    /// What it adds to lists, each with the list's name.
    pub fn additions(&self) -> impl Iterator<Item = (&str, Json)> {
        self.0.changes().iter().filter_map(|change| match &change.delta {
            Delta::Gained(item) => Some((&*change.name, item.to_json())),
            _ => None,
        })
    }
}
