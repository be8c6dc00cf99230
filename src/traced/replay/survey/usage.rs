//! What the first steps of a run do to one variable.

use std::collections::BTreeMap;

use crate::traced::cursor::{Change, Delta};
use crate::traced::log::{ContainerKind, Datum};

#[derive(Default)]
pub struct VariableUsage {
    /// The last value that it was given as a whole before the search began, or else its first.
    pub first: Option<Datum>,
    /// Its value at the first call of the search, with what has been read into it.
    pub at_start: Option<Datum>,
    pub first_identity: Option<u32>,
    /// The last item that it gained, or the first that was written into it.
    pub sample_item: Option<Datum>,
    /// How often it came into being: once for a global, and once a call for a local.
    pub declarations: u64,
    pub is_parameter: bool,
    /// As a parameter, it is one more name for an object. What happens to that is noted under its first name.
    pub is_alias: bool,
    /// As a parameter, it differed from one call to another.
    pub varies: bool,
    /// Calls that got it as a longer copy of their caller's.
    pub longer_copies: u64,
    /// It had gained items when the search began, as a list of the empty cells has.
    pub is_filled_before: bool,
    /// Gains before or after the search. The counts below are of what happened in it.
    pub gains_outside: u64,
    pub gains: u64,
    pub losses: u64,
    pub sets: u64,
    pub increments: u64,
    pub other_changes: u64,
    pub loses_before_gaining: bool,
    /// The step at which it last gained a text.
    pub last_text_gain: Option<u64>,
    /// Gains of a text that the search followed at once with a call.
    pub gains_before_calls: u64,
    /// Sets that put back what the one before at the same place had overwritten.
    pub restores: u64,
    pub overwritten: BTreeMap<Vec<usize>, Datum>,
    /// The values that the first set at each place wrote, and those that it overwrote.
    pub first_written: Values,
    pub first_overwritten: Values,
    /// As a number parameter, how much more it was than its caller's.
    pub differences: Values,
    /// Gains of a tuple of the running call's own arguments, such as its square.
    pub gains_of_arguments: u64,
    pub slots: SlotUsage,
}

/// Whether some values were all the same.
#[derive(Default)]
pub enum Values {
    #[default]
    None,
    One(Datum),
    Several,
}

impl Values {
    pub fn add(&mut self, value: &Datum) {
        match self {
            Self::None => *self = Self::One(value.clone()),
            Self::One(only) if only != value => *self = Self::Several,
            _ => {}
        }
    }

    pub fn only(&self) -> Option<&Datum> {
        if let Self::One(only) = self { Some(only) } else { None }
    }
}

/// Whether each level of the search writes the slot of its own number. The arrays here are indexed by the slot that
/// the first level would have: 0 or 1.
#[derive(Default)]
pub struct SlotUsage {
    writes: u64,
    writes_to_own_slot: [u64; 2],
    last_step: u64,
    last_was_own: [bool; 2],
}

impl SlotUsage {
    /// More than this many writes in ten must be to the level's own slot.
    const LEAST_TENTHS: u64 = 9;

    /// A swap that is written out takes two steps in a row, and those count as one write.
    pub fn observe(&mut self, slot: usize, level: usize, step: u64) {
        let goes_on = self.last_step + 1 == step;
        for first in 0..2 {
            let is_own = slot + 1 == level + first;
            let is_counted = goes_on && self.last_was_own[first];
            self.writes_to_own_slot[first] += u64::from(is_own && !is_counted);
            self.last_was_own[first] = is_own;
        }
        self.writes += u64::from(!goes_on);
        self.last_step = step;
    }

    /// The first level's slot, if the array is filled one slot a level.
    pub fn first_slot(&self) -> Option<usize> {
        (0..2).find(|&first| self.writes_to_own_slot[first] * 10 > self.writes * Self::LEAST_TENTHS)
    }
}

impl VariableUsage {
    pub fn observe(&mut self, change: &Change, in_search: bool) {
        match &change.delta {
            Delta::Became { old: None, new } => {
                self.declarations += 1;
                self.first.get_or_insert_with(|| new.clone());
            }
            Delta::Became { old: Some(Datum::Int(old)), new: Datum::Int(new) } if in_search => {
                self.observe_number(old.checked_add(1) == Some(*new));
            }
            Delta::Became { old: Some(Datum::Bool(_)), new: Datum::Bool(is_set) } if in_search => {
                self.observe_number(*is_set);
            }
            // What the search begins with matters more than how it was declared.
            Delta::Became { new, .. } if !in_search && self.gains + self.sets == 0 => self.first = Some(new.clone()),
            delta => delta.as_growth().into_iter().for_each(|delta| self.observe_items(delta, in_search)),
        }
    }

    fn observe_number(&mut self, is_increment: bool) {
        if is_increment {
            self.increments += 1;
        } else {
            self.other_changes += 1;
        }
    }

    fn observe_items(&mut self, delta: Delta, in_search: bool) {
        match delta {
            Delta::Gained(item) => {
                self.gains += u64::from(in_search);
                self.gains_outside += u64::from(!in_search);
                self.sample_item = Some(item);
            }
            _ if !in_search => {}
            Delta::Lost(_) => {
                self.losses += 1;
                self.loses_before_gaining |= self.gains == 0;
            }
            // In C an answer is added as new memory, and filled in after that.
            Delta::Set { at, .. } if self.is_in_newest_item(&at) => {}
            Delta::Set { at, old, new } => {
                self.sets += 1;
                match self.overwritten.insert(at, old.clone()) {
                    Some(earlier) => self.restores += u64::from(earlier == new),
                    None => {
                        self.first_written.add(&new);
                        self.first_overwritten.add(&old);
                    }
                }
                self.sample_item.get_or_insert(new);
            }
            Delta::Became { .. } => self.other_changes += 1,
        }
    }

    fn is_in_newest_item(&self, at: &[usize]) -> bool {
        let has_only_grown = self.losses + self.sets + self.gains_outside == 0;
        let holds_rows = self.sample_item.as_ref().is_some_and(Datum::is_compound);
        has_only_grown && holds_rows && at.first().is_some_and(|&index| index as u64 + 1 == self.gains)
    }

    /// A variable that each call makes anew, such as a piece of a string, does not.
    pub fn outlives_calls(&self) -> bool {
        self.declarations == 1 || self.is_parameter
    }

    /// While the search runs.
    pub fn never_changes(&self) -> bool {
        let changes = self.sets + self.gains + self.other_changes;
        changes == 0 && self.outlives_calls() && !self.varies && !self.is_alias
    }

    pub fn collection(&self) -> Option<ContainerKind> {
        Some(self.first.as_ref()?.container()?.collection)
    }

    pub fn is_set(&self) -> bool {
        self.collection() == Some(ContainerKind::Set)
    }
}
