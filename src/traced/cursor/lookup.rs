//! Looking up variables at a cursor.

use super::change::{Change, SourceVariable};
use super::memory::NameBinding;
use super::reader::Cursor;
use crate::traced::log::Datum;

impl Cursor {
    /// The variables that the call at this depth sees: its own, those around it, then globals and members.
    pub fn visible_from(&self, depth: usize) -> Vec<&NameBinding> {
        let mut visible: Vec<&NameBinding> = Vec::new();
        for binding in self.memory.in_scope_at(depth) {
            if visible.iter().all(|nearer| nearer.name != binding.name) {
                visible.push(binding);
            }
        }
        visible
    }

    pub fn visible(&self) -> Vec<&NameBinding> {
        self.visible_from(self.memory.frames.len().saturating_sub(1))
    }

    /// As the running call sees it, or else the nearest caller that has it.
    pub fn named(&self, name: &str) -> Option<&NameBinding> {
        let callers = self.memory.frames.iter().rev().flat_map(|frame| &frame.bindings);
        self.memory.in_scope().chain(callers).find(|binding| &*binding.name == name)
    }

    /// The value of the variable that the call at this depth knows by this name.
    pub fn value_at(&self, depth: usize, name: &str) -> Option<Datum> {
        Some(self.value(self.memory.in_scope_at(depth).find(|binding| &*binding.name == name)?))
    }

    /// Its copy in the deepest call that has one.
    pub fn declared(&self, variable: &SourceVariable) -> Option<&NameBinding> {
        let frames = self.memory.frames.iter().rev().filter(|frame| frame.function == variable.function);
        let shared = if variable.function.is_empty() { &self.memory.shared[..] } else { &[] };
        shared.iter().chain(frames.flat_map(|frame| &frame.bindings)).find(|binding| binding.name == variable.name)
    }

    /// The variable that a change of this step was made to.
    pub fn changed(&self, change: &Change) -> Option<&NameBinding> {
        let callers = self.memory.frames.iter().rev().flat_map(|frame| &frame.bindings);
        let is_it = |it: &&NameBinding| it.number == change.binding || self.identity(it) == Some(change.object);
        self.memory.in_scope().chain(callers).find(is_it)
    }

    pub fn value(&self, binding: &NameBinding) -> Datum {
        self.memory.heap.resolved(&binding.value)
    }

    /// The same for two variables only if they share one object.
    pub fn identity(&self, binding: &NameBinding) -> Option<u32> {
        self.memory.identity_of(&binding.value)
    }

    /// The identity of an item of a list, if that is an object which still has a name.
    pub fn identity_of_item(&self, list: &NameBinding, index: usize) -> Option<u32> {
        let list =
            if let Datum::Object(id) = list.value { self.memory.heap.get(id)?.unresolved() } else { &list.value };
        self.memory.identity_of(list.items().get(index)?)
    }
}
