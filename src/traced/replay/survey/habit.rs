//! What the search does to one variable, and which roles that fits.

use std::collections::BTreeMap;

use crate::traced::cursor::{Change, Delta};
use crate::traced::log::{ContainerKind, Datum};
use crate::traced::replay::matrix::Matrix;
use crate::traced::replay::roles::Growth;

#[derive(Default)]
pub struct Habit {
    /// Its value when the search begins.
    pub first: Option<Datum>,
    /// The last item that it gained, or the first that was written into it.
    pub last_item: Option<Datum>,
    pub births: u64,
    pub is_parameter: bool,
    /// As a parameter, it is one more name for an object. What happens to that is noted under its first name.
    pub is_alias: bool,
    /// It had gained items when the search began, as a list of the empty cells has.
    pub is_filled_before: bool,
    /// As a parameter, it differed from one call to another.
    pub varies: bool,
    pub first_identity: Option<u32>,
    /// These count only what happened in the search.
    pub gains: u64,
    pub losses: u64,
    pub sets: u64,
    pub increments: u64,
    pub other_changes: u64,
    /// Gains before or after the search.
    pub gains_outside: u64,
    pub loses_first: bool,
    /// The step at which it last gained a text.
    pub last_gain: u64,
    /// Gains that the search followed at once with a call.
    pub gains_for_calls: u64,
    /// Calls that got it as a longer copy of their caller's.
    pub extensions: u64,
    /// How often the lowest slot that a step set was the level's own, counted from 0 and from 1.
    pub slots_by_level: [u64; 2],
    pub setting_steps: u64,
    /// The last of those steps, and whether its slot was the level's own.
    last_setting: (u64, [bool; 2]),
    /// Sets that put back what the one before at the same place had overwritten.
    pub restores: u64,
    pub overwritten: BTreeMap<Vec<usize>, Datum>,
}

impl Habit {
    pub fn observe(&mut self, change: &Change, in_search: bool) {
        match &change.delta {
            Delta::Became { old: None, new } => {
                self.births += 1;
                self.first.get_or_insert_with(|| new.clone());
            }
            Delta::Became { old: Some(Datum::Int(old)), new: Datum::Int(new) } if in_search => {
                let is_increment = old.checked_add(1) == Some(*new);
                *(if is_increment { &mut self.increments } else { &mut self.other_changes }) += 1;
            }
            Delta::Became { old: Some(Datum::Bool(_)), new: Datum::Bool(is_set) } if in_search => {
                *(if *is_set { &mut self.increments } else { &mut self.other_changes }) += 1;
            }
            // What the search begins with matters more than how it was declared.
            Delta::Became { new, .. } if !in_search && self.gains + self.sets == 0 => self.first = Some(new.clone()),
            delta => delta.as_growth().into_iter().for_each(|delta| self.observe_delta(delta, in_search)),
        }
    }

    fn observe_delta(&mut self, delta: Delta, in_search: bool) {
        match delta {
            Delta::Gained(item) => {
                *(if in_search { &mut self.gains } else { &mut self.gains_outside }) += 1;
                self.last_item = Some(item);
            }
            _ if !in_search => {}
            Delta::Lost(_) => (self.losses, self.loses_first) = (self.losses + 1, self.loses_first || self.gains == 0),
            Delta::Set { at, old, new } => {
                self.sets += 1;
                if self.overwritten.insert(at, old).is_some_and(|earlier| earlier == new) {
                    self.restores += 1;
                }
                self.last_item.get_or_insert(new);
            }
            Delta::Became { .. } => self.other_changes += 1,
        }
    }

    /// A swap that is written out takes two steps in a row, and those count as one.
    pub fn observe_slot(&mut self, slot: usize, level: usize, step: u64) {
        let counted = Some(self.last_setting).filter(|&(last, _)| last + 1 == step).map(|(_, counted)| counted);
        let is_own = [0, 1].map(|first| slot + 1 == level + first);
        for first in 0..2 {
            self.slots_by_level[first] += u64::from(is_own[first] && counted.is_none_or(|it| !it[first]));
        }
        self.setting_steps += u64::from(counted.is_none());
        self.last_setting = (step, is_own);
    }

    /// A variable that each call makes anew, such as a piece of a string, does not.
    fn lasts(&self) -> bool {
        self.births == 1 || self.is_parameter
    }

    fn collection(&self) -> Option<ContainerKind> {
        Some(self.first.as_ref()?.container()?.collection)
    }

    pub fn is_set(&self) -> bool {
        self.collection() == Some(ContainerKind::Set)
    }

    /// Like the functions after it, how well it fits the role. Higher is better.
    pub fn as_board(&self) -> Option<u8> {
        let is_grid = self.overwritten.keys().next().is_some_and(|at| at.len() == 2) && self.gains == 0;
        Some(match self.last_item.as_ref().filter(|_| is_grid)? {
            Datum::Text(_) => 2,
            Datum::Int(_) => 1,
            _ => 0,
        })
    }

    /// Sums in buckets say more than flags do.
    pub fn as_marks(&self) -> Option<u8> {
        let is_array = self.collection() == Some(ContainerKind::List) && self.gains == 0;
        (is_array && self.restores > 0 && self.lasts()).then(|| u8::from(matches!(self.last_item, Some(Datum::Int(_)))))
    }

    pub fn as_loop_variable(&self) -> Option<u8> {
        let counts_up = self.increments > 0 && self.other_changes == 0 && self.first == Some(Datum::Int(0));
        (counts_up && !self.lasts()).then_some(0)
    }

    pub fn as_backdrop(&self) -> Option<u8> {
        let grid = Matrix::of(self.first.as_ref().filter(|_| self.sets + self.gains + self.other_changes == 0)?)?;
        let is_letter = |cell: &Datum| matches!(cell, Datum::Text(text) if text.chars().count() == 1);
        let is_fixed = self.lasts() && !self.varies && !self.is_alias && self.gains_outside == 0;
        let is_input = self.is_parameter || grid.rows() > 1;
        (is_fixed && is_input && grid.cells.iter().all(is_letter)).then_some(self.is_parameter.into())
    }

    pub fn as_answers(&self, is_flat: bool) -> Option<u8> {
        // In an endless recursion, or with no undo, a path of texts only grows too.
        let is_path = self.gains > 1 && self.gains_for_calls + 1 >= self.gains;
        if self.is_alias || is_path || (is_flat && !self.lasts()) {
            return None;
        }
        let is_kept = self.losses + self.sets + self.other_changes == 0 && self.extensions == 0;
        let collection = self.collection().filter(|&collection| is_kept && collection != ContainerKind::Map)?;
        match &self.last_item {
            Some(item) if item.is_compound() && self.gains > 0 => {
                Some(2 + u8::from(item.container().is_some()) + 2 * u8::from(collection == ContainerKind::List))
            }
            Some(item) => (item.is_compound() && !self.is_filled_before).then_some(1),
            // The first answer may come later than the survey reads.
            None => self.first.as_ref()?.items().is_empty().then_some(0),
        }
    }

    /// One that has not changed yet fits least: its first answer may come later than the survey reads.
    pub fn as_counter(&self, search_calls: u64) -> Option<u8> {
        let counts = self.increments < search_calls && self.other_changes == 0 && self.births == 1;
        (counts && matches!(self.first, Some(Datum::Int(0) | Datum::Bool(false))))
            .then_some(u8::from(self.increments > 0))
    }

    pub fn as_path(&self, is_flat: bool) -> Option<(u8, Growth)> {
        let is_set = self.is_set();
        let is_compound = self.first.as_ref().is_some_and(Datum::is_compound);
        let is_cut_anew = matches!(self.first, Some(Datum::Text(_))) && self.other_changes > 0;
        if !is_compound || is_cut_anew || self.loses_first || self.collection() == Some(ContainerKind::Map) {
            return None;
        }
        let is_flag = matches!(self.last_item, Some(Datum::Bool(_)));
        let first = (0..2).find(|&first| !is_flag && self.slots_by_level[first] * 10 > self.setting_steps * 9);
        let lasts = self.lasts();
        match first {
            _ if self.gains > 0 && self.losses > 0 && lasts && !is_set => Some((5, Growth::InPlace)),
            _ if self.extensions > 0 => Some((4, Growth::Copied)),
            Some(first) => Some((3, Growth::Slots { first, restored: self.restores * 3 >= self.sets })),
            _ if self.gains > 0 && (lasts || (is_flat && self.other_changes == 0)) => {
                Some((if is_set { 1 } else { 2 }, Growth::InPlace))
            }
            _ => None,
        }
    }
}
