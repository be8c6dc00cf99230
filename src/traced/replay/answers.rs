//! The answers of a user's search: noticing each one, and showing it as it stands now.

use super::labels::Labels;
use super::open_tree::OpenTree;
use super::path::{board, columns, path};
use super::roles::{ResultHolds, Roles};
use crate::run::Kind;
use crate::traced::cursor::{Cursor, Delta};
use crate::traced::log::{ContainerKind, Datum};

#[derive(Clone, Default)]
pub struct AnswerTally {
    pub count: u64,
    /// By this step.
    pub saved: Vec<Datum>,
    /// `return True` is going up, or has arrived.
    pub is_enough: bool,
}

/// Where in the search a step is.
pub struct Situation {
    /// How many calls of the search are open.
    pub recursion: usize,
    /// Neither the running node nor one below it has found an answer.
    pub has_found_nothing: bool,
    pub has_own_answer: bool,
}

impl AnswerTally {
    /// `shown` stands for an answer that the program does not save, such as its path.
    pub fn follow(&mut self, cursor: &Cursor, roles: &Roles, at: &Situation, shown: impl FnOnce() -> Datum) {
        self.saved.clear();
        if !cursor.changes().is_empty() && (!roles.answers_go_up || at.recursion == 1) {
            self.collect(cursor, roles);
        }
        let effects = cursor.effects();
        let signs = &roles.answer_signs;
        let counts = cursor.changes().iter().any(|change| {
            Some(&change.origin) == signs.counter.as_ref() && matches!(change.delta, Delta::Became { old: Some(_), .. })
        });
        let returned = if is_of_search(cursor, roles) { effects.returned.as_ref() } else { None };
        let succeeds = match returned {
            Some(Datum::Bool(true)) => signs.returning_true,
            Some(Datum::Int(1)) => signs.returning_one,
            _ => false,
        };
        let prints = signs.printing && !effects.printed.is_empty() && !at.has_own_answer;
        if signs.yields
            && let Some(value) = &effects.yielded
        {
            if signs.inner_yields || at.recursion <= 1 {
                self.saved.push(value.clone());
            }
        } else if self.saved.is_empty() && at.recursion > 0 && (counts || prints || (succeeds && at.has_found_nothing))
        {
            let printed = || Datum::Text(cursor.printed().trim().into());
            let has_own_form = roles.path.is_some() || roles.board_kind.is_some();
            self.saved.push(if prints && !has_own_form { printed() } else { shown() });
        }
        let has_none = self.count == 0 && self.saved.is_empty();
        if has_none
            && cursor.frames().len() == 1
            && let Some(result) = &effects.returned
        {
            self.saved = answers_in(result, signs.result);
        }
        self.count += self.saved.len() as u64;
        self.is_enough |= self.count > 0 && returned == Some(&Datum::Bool(true));
    }

    fn collect(&mut self, cursor: &Cursor, roles: &Roles) {
        for change in cursor.changes().iter().filter(|change| Some(&change.origin) == roles.answers.as_ref()) {
            match &change.delta {
                // Such as `res = [[]]`.
                Delta::Became { old: None, new } if self.count == 0 && change.binding != 0 => {
                    self.saved.extend_from_slice(new.items())
                }
                delta => self.saved.extend(delta.as_growth().into_iter().filter_map(|delta| match delta {
                    Delta::Gained(answer) => Some(answer),
                    _ => None,
                })),
            }
        }
    }

    /// `number` counts from 1.
    pub fn get(&self, number: u64, cursor: &Cursor, roles: &Roles) -> Option<Datum> {
        if number == 0 || number > self.count {
            return None;
        }
        let from_last = usize::try_from(self.count - number).ok()?;
        if let Some(answer) = self.saved.iter().rev().nth(from_last) {
            return Some(answer.clone());
        }
        let list = cursor.value(cursor.declared(roles.answers.as_ref()?)?);
        // Another length means a copy of the list, or another call's.
        let list = list.container().filter(|list| list.is_ordered() && list.length() == self.count)?;
        list.items.get(number as usize - 1).cloned()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.saved[..])
    }
}

fn answers_in(result: &Datum, holds: ResultHolds) -> Vec<Datum> {
    match (holds, result.items()) {
        (ResultHolds::Answers, _) if *result == Datum::Bool(true) => vec![result.clone()],
        (ResultHolds::Answers, items) => items.to_vec(),
        (ResultHolds::OneAnswer, [_, ..]) => vec![result.clone()],
        _ => Vec::new(),
    }
}

fn is_of_search(cursor: &Cursor, roles: &Roles) -> bool {
    cursor.event() == Kind::Return && cursor.frames().last().is_some_and(|it| roles.recursive.contains(&it.function))
}

/// What stands for an answer that the program only counts: its path or board, the choices that led here, or the call.
pub fn unsaved_answer(
    cursor: &Cursor,
    roles: &Roles,
    tree: &OpenTree,
    recursion: usize,
    labels: Option<&Labels>,
) -> Datum {
    let has_chosen = tree.nodes().last().is_some_and(|node| node.chosen.is_some());
    if let Some(queens) = columns(cursor, roles, recursion.saturating_sub(1)) {
        return Datum::of(ContainerKind::List, queens);
    }
    if let Some(path) = path(cursor, roles, recursion + usize::from(has_chosen)) {
        return path;
    }
    let has_loops = !roles.choice_loops.loops.is_empty();
    let board_says_more = roles.board_kind.is_some() || roles.grid.marker.is_none() || !has_loops;
    if board_says_more && let Some(board) = board(cursor, roles) {
        return board;
    }
    if has_loops && let Some(labels) = labels {
        let choices = tree.path().map(|choice| Datum::Other(labels.get(choice).choice.into()));
        return Datum::of(ContainerKind::List, choices.collect());
    }
    let Some(call) = cursor.frames().iter().rfind(|call| roles.recursive.contains(&call.function)) else {
        return Datum::unknown();
    };
    let arguments: Vec<_> =
        roles.varying_arguments(call).map(|(name, value)| format!("{name}={}", value.plain())).collect();
    Datum::Other(format!("{}({})", call.function, arguments.join(", ")).into())
}
