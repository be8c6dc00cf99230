//! Names: binding them, changing what they are bound to, and looking them up.

use std::sync::Arc;

use super::change::{Change, Delta, SourceVariable};
use super::{Activation, Cursor};
use crate::traced::log::{Datum, Entrance, Record, Scope};

/// A variable of one call, or a global.
#[derive(Clone)]
pub struct NameBinding {
    pub name: Arc<str>,
    /// From 1, and never used again.
    pub number: u32,
    pub(super) value: Datum,
}

impl Cursor {
    pub(super) fn apply_change(&mut self, record: Record) {
        let (id, deltas) = match record {
            Record::Whole(id, value) => (id, self.heap.replace(id, value)),
            Record::Push(id, item) => (id, self.heap.push(id, item).into_iter().collect()),
            Record::Resize(id, length) => (id, self.heap.resize(id, length)),
            Record::SetItem(id, at, item) => (id, self.heap.set_item(id, at, item).into_iter().collect()),
            Record::Bind(scope, name, value) => return self.bind(scope, name, value),
            Record::Yield(value) => return self.effects.yielded = Some(self.heap.resolved(&value)),
            Record::Print(text) => return self.effects.printed.end += text.len(),
            _ => return,
        };
        let Some((object, origin)) = self.heap.get(id).and_then(|it| Some((it.identity, it.origin.clone()?))) else {
            return;
        };
        let known_as = self.in_sight().find(|binding| binding.value == Datum::Object(id));
        let name = known_as.map_or(&origin.name, |binding| &binding.name).clone();
        let change = |delta| Change { name: name.clone(), origin: origin.clone(), binding: 0, object, delta };
        self.changes.extend(deltas.into_iter().map(change));
    }

    fn bind(&mut self, scope: Scope, name: &str, value: Datum) {
        let has_it = |frame: &Activation| frame.bindings.iter().any(|binding| &*binding.name == name);
        let owner = match scope {
            Scope::Local => self.frames.last_mut(),
            Scope::Enclosing => self.frames.iter_mut().rfind(|frame| has_it(frame)),
            Scope::Shared => None,
        };
        let (function, bindings) = match owner {
            Some(frame) => (frame.function.clone(), &mut frame.bindings),
            None => (Arc::default(), &mut self.shared),
        };
        let at = bindings.iter().position(|binding| &*binding.name == name);
        let replaced = at.map(|at| std::mem::replace(&mut bindings[at].value, value.clone()));
        if replaced.is_none() {
            self.bindings_made = self.bindings_made.wrapping_add(1);
            bindings.push(NameBinding { name: name.into(), number: self.bindings_made, value: value.clone() });
        }
        let NameBinding { name, number, .. } = bindings[at.unwrap_or(bindings.len() - 1)].clone();
        let origin = SourceVariable { function, name: name.clone() };
        let is_new_object = self.heap.name(&value, || origin.clone());
        let old = replaced.as_ref().map(|old| self.heap.resolved(old));
        let new = self.heap.resolved(&value);
        replaced.inspect(|old| self.heap.unname(old));
        if old.as_ref() != Some(&new) {
            let object = self.identity_of(&value).filter(|_| is_new_object).unwrap_or(0);
            // One more name for an object is no change to it.
            let is_alias = old.is_none() && !is_new_object && matches!(value, Datum::Object(_));
            let binding = if is_alias { 0 } else { number };
            self.changes.push(Change { name, origin, binding, object, delta: Delta::Became { old, new } });
        }
    }

    pub(super) fn unbind(&mut self, name: &str) {
        let returning = usize::from(self.is_returning_to_a_caller());
        let Some(frame) = self.frames.iter_mut().rev().nth(returning) else { return };
        if let Some(at) = frame.bindings.iter().rposition(|binding| &*binding.name == name) {
            self.heap.unname(&frame.bindings.remove(at).value);
        }
    }

    pub(super) fn note_arguments(&mut self) {
        if let Some(frame) = self.frames.last_mut() {
            let argument = |binding: &NameBinding| (binding.name.clone(), self.heap.resolved(&binding.value));
            frame.arguments = frame.bindings.iter().map(argument).collect();
        }
    }

    /// Nearest first, hidden ones included.
    fn in_sight(&self) -> impl Iterator<Item = &NameBinding> {
        self.in_sight_of(self.frames.len().saturating_sub(1))
    }

    fn in_sight_of(&self, depth: usize) -> impl Iterator<Item = &NameBinding> {
        let own = self.frames.get(depth);
        // Sought only if it is needed, since it may be far down the stack.
        let enclosing = own
            .into_iter()
            .filter(|frame| frame.entrance != Entrance::Plain)
            .flat_map(move |_| self.frames[..depth].iter().rfind(|frame| frame.entrance == Entrance::Plain));
        own.into_iter().chain(enclosing).flat_map(|frame| &frame.bindings).chain(&self.shared)
    }

    /// The variables that the call at this depth sees: its own, those around it, then globals and members.
    pub fn visible_from(&self, depth: usize) -> Vec<&NameBinding> {
        let mut visible: Vec<&NameBinding> = Vec::new();
        for binding in self.in_sight_of(depth) {
            if visible.iter().all(|nearer| nearer.name != binding.name) {
                visible.push(binding);
            }
        }
        visible
    }

    pub fn visible(&self) -> Vec<&NameBinding> {
        self.visible_from(self.frames.len().saturating_sub(1))
    }

    /// As the running call sees it, or else the nearest caller that has it.
    pub fn named(&self, name: &str) -> Option<&NameBinding> {
        let callers = self.frames.iter().rev().flat_map(|frame| &frame.bindings);
        self.in_sight().chain(callers).find(|binding| &*binding.name == name)
    }

    /// Its copy in the deepest call that has one.
    pub fn declared(&self, variable: &SourceVariable) -> Option<&NameBinding> {
        let frames = self.frames.iter().rev().filter(|frame| frame.function == variable.function);
        let shared = self.shared.iter().filter(|_| variable.function.is_empty());
        shared.chain(frames.flat_map(|frame| &frame.bindings)).find(|binding| binding.name == variable.name)
    }

    /// The variable that a change of this step was made to.
    pub fn changed(&self, change: &Change) -> Option<&NameBinding> {
        let callers = self.frames.iter().rev().flat_map(|frame| &frame.bindings);
        let is_it = |it: &&NameBinding| it.number == change.binding || self.identity(it) == Some(change.object);
        self.in_sight().chain(callers).find(is_it)
    }

    pub fn value(&self, binding: &NameBinding) -> Datum {
        self.heap.resolved(&binding.value)
    }

    /// The same for two variables only if they share one object.
    pub fn identity(&self, binding: &NameBinding) -> Option<u32> {
        self.identity_of(&binding.value)
    }

    fn identity_of(&self, value: &Datum) -> Option<u32> {
        if let Datum::Object(id) = *value { Some(self.heap.get(id)?.identity) } else { None }
    }

    /// Of an item of a list, if that is an object which still has a name.
    pub fn identity_of_item(&self, list: &NameBinding, index: usize) -> Option<u32> {
        let list = if let Datum::Object(id) = list.value { self.heap.get(id)?.unresolved() } else { &list.value };
        self.identity_of(list.items().get(index)?)
    }
}
