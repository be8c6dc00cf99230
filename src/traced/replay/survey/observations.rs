//! What the first steps of a run do to all its variables, once it is known which functions are the search.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::usage::VariableUsage;
use crate::run::Kind;
use crate::traced::cursor::{Activation, Cursor, Delta, SourceVariable};
use crate::traced::log::Datum;

/// A gain is one step, the line of the call the next, and the call the one after.
const STEPS_FROM_GAIN_TO_CALL: u64 = 2;

#[derive(Default)]
pub struct Observations {
    pub variables: BTreeMap<SourceVariable, VariableUsage>,
    /// How often the search was begun from outside it.
    pub roots: u64,
    pub search_calls: u64,
    /// Calls that followed a sibling's return with nothing put on or taken off between.
    pub calls_without_a_move: u64,
    pub prints: bool,
    pub yields: bool,
    /// A generator of the search hands a value to a line of its caller, which may build on it.
    pub builds_on_yields: bool,
    pub returns_booleans: bool,
    /// Anything but nothing, true or false.
    pub returns_values: bool,
    /// Where the search calls itself.
    pub calling_lines: BTreeSet<usize>,
    /// The program's state at the first call of the search. With no recursion, at the first write in a grid.
    pub start: Option<Cursor>,
    /// For each open call, how many calls of the search are open with it.
    recursion: Vec<usize>,
    has_not_moved_since_return: bool,
}

impl Observations {
    /// Reads the steps up to `last`.
    pub fn of(mut cursor: Cursor, last: u64, search: &BTreeSet<Arc<str>>) -> Self {
        let mut seen = Self::default();
        cursor.run_until(|cursor| {
            if cursor.event() == Kind::Call {
                seen.observe_call(cursor, search);
            } else {
                seen.observe_line_or_return(cursor, search);
            }
            cursor.step() >= last
        });
        if let Some(start) = &seen.start {
            for (variable, usage) in &mut seen.variables {
                usage.at_start = start.declared(variable).map(|binding| start.value(binding));
            }
        }
        seen
    }

    fn observe_call(&mut self, cursor: &Cursor, search: &BTreeSet<Arc<str>>) {
        let Some((call, below)) = cursor.frames().split_last() else { return };
        let is_search = search.contains(&call.function);
        self.recursion.truncate(below.len());
        let open_before = self.recursion.last().copied().unwrap_or(0);
        self.recursion.push(open_before + usize::from(is_search));
        let mut caller = None;
        if is_search {
            self.roots += u64::from(open_before == 0);
            self.start.get_or_insert_with(|| cursor.clone());
            if let Some(caller) = below.last().filter(|caller| search.contains(&caller.function)) {
                self.calling_lines.insert(caller.line);
            }
            self.count_search_call(cursor.step());
            caller = below.iter().rfind(|earlier| earlier.function == call.function);
        }
        self.observe_arguments(cursor, call, caller);
        // The variables around the first call come into being with it.
        for change in cursor.changes().iter().filter(|change| change.origin.function != call.function) {
            self.usage(&change.origin).observe(change, false);
        }
    }

    fn count_search_call(&mut self, step: u64) {
        for usage in self.variables.values_mut() {
            if self.search_calls == 0 {
                usage.is_filled_before = usage.gains_outside > 0;
            }
            if usage.last_text_gain.is_some_and(|gained| gained + STEPS_FROM_GAIN_TO_CALL >= step) {
                usage.gains_before_calls += 1;
            }
        }
        self.search_calls += 1;
        self.calls_without_a_move += u64::from(self.has_not_moved_since_return);
        self.has_not_moved_since_return = false;
    }

    fn observe_arguments(&mut self, cursor: &Cursor, call: &Activation, caller: Option<&Activation>) {
        for (index, ((name, value), binding)) in call.arguments.iter().zip(&call.bindings).enumerate() {
            let usage = self.usage(&SourceVariable { function: call.function.clone(), name: name.clone() });
            let identity = cursor.identity(binding);
            let is_copy = cursor.changes().iter().any(|change| change.binding == binding.number);
            if usage.declarations == 0 {
                usage.first = Some(value.clone());
                usage.first_identity = identity;
                usage.is_alias = !is_copy;
            }
            usage.is_parameter = true;
            usage.declarations += 1;
            let is_same_object = identity.is_some() && identity == usage.first_identity;
            usage.varies |= !is_same_object && usage.first.as_ref() != Some(value);
            let callers = caller.and_then(|caller| caller.arguments.get(index));
            if is_copy && callers.is_some_and(|(_, shorter)| value.extending(shorter).is_some()) {
                usage.longer_copies += 1;
            }
            if let (Some((_, Datum::Int(old))), Datum::Int(new)) = (callers, value) {
                usage.differences.add(&Datum::Int(new.wrapping_sub(*old)));
            }
        }
    }

    fn observe_line_or_return(&mut self, cursor: &Cursor, search: &BTreeSet<Arc<str>>) {
        let Some((frame, below)) = cursor.frames().split_last() else { return };
        let recursion = self.recursion.get(below.len()).copied().unwrap_or(0);
        let in_search = recursion > 0 || search.is_empty();
        self.observe_changes(cursor, recursion, in_search);

        let effects = cursor.effects();
        self.prints |= recursion > 0 && !effects.printed.is_empty();
        self.yields |= in_search && effects.yielded.is_some();
        self.builds_on_yields |= effects.suspends && recursion > 1 && cursor.after_next_step().event() == Kind::Line;
        if cursor.event() == Kind::Return && search.contains(&frame.function) {
            self.has_not_moved_since_return = true;
            self.returns_booleans |= matches!(effects.returned, Some(Datum::Bool(_)));
            self.returns_values |= !matches!(effects.returned, None | Some(Datum::Null | Datum::Bool(_)));
        }
    }

    fn observe_changes(&mut self, cursor: &Cursor, recursion: usize, in_search: bool) {
        let mut lowest_slots = BTreeMap::new();
        for change in cursor.changes() {
            let usage = self.usage(&change.origin);
            usage.observe(change, in_search);
            match &change.delta {
                Delta::Gained(Datum::Text(_)) => usage.last_text_gain = Some(cursor.step()),
                Delta::Gained(item) if is_arguments_of_running_call(item, cursor) => usage.gains_of_arguments += 1,
                Delta::Set { at, .. } if recursion == 0 && in_search && at.len() == 2 => {
                    self.start.get_or_insert_with(|| cursor.clone());
                }
                Delta::Set { at, .. } if recursion > 0 => _ = lowest_slots.entry(&change.origin).or_insert(at[0]),
                _ => {}
            }
            // A new variable, or a loop's next number, is no move.
            self.has_not_moved_since_return &=
                matches!(change.delta, Delta::Became { old: None | Some(Datum::Int(_)), .. });
        }
        for (variable, slot) in lowest_slots {
            self.usage(variable).slots.observe(slot, recursion, cursor.step());
        }
    }

    fn usage(&mut self, variable: &SourceVariable) -> &mut VariableUsage {
        self.variables.entry(variable.clone()).or_default()
    }
}

fn is_arguments_of_running_call(item: &Datum, cursor: &Cursor) -> bool {
    let Some(call) = cursor.frames().last() else { return false };
    let is_argument = |part: &Datum| call.arguments.iter().any(|(_, value)| value == part);
    item.items().len() > 1 && item.items().iter().all(is_argument)
}
