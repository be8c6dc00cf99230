//! The program's open calls and variables, and how the log's records change them.

use std::sync::Arc;

use super::change::{Change, Delta, SourceVariable};
use super::heap::Heap;
use crate::traced::log::{Datum, Entrance, Scope};

/// Bindings and objects are numbered from 1, so in a change this stands for no binding, or for no object.
const NONE: u32 = 0;

/// One open call: a frame, with the variables that a user's program has in it.
#[derive(Clone)]
pub struct Activation {
    pub function: Arc<str>,
    /// The line that it is at, from 1.
    pub line: usize,
    /// Its last step was at the same line, as the two parts of `if (done) return;` are.
    pub line_repeats: bool,
    pub called_at: u64,
    pub entrance: Entrance,
    /// As they were when it was called.
    pub arguments: Vec<(Arc<str>, Datum)>,
    pub bindings: Vec<NameBinding>,
}

/// A variable of one call, or a global.
#[derive(Clone)]
pub struct NameBinding {
    pub name: Arc<str>,
    /// Bindings are numbered from 1, and a number is never used again.
    pub number: u32,
    pub(super) value: Datum,
    /// The fields by their names, if the value is an object of the user's own class.
    pub fields: Option<Arc<Datum>>,
}

#[derive(Clone, Default)]
pub struct Memory {
    /// The outermost first.
    pub frames: Vec<Activation>,
    /// Globals and members.
    pub shared: Vec<NameBinding>,
    pub heap: Heap,
    /// The changes of the step that is being read.
    pub changes: Vec<Change>,
    bindings_made: u32,
}

impl Memory {
    /// Records what has just been done to the object with this id.
    pub fn note_changes(&mut self, id: u64, deltas: impl IntoIterator<Item = Delta>) {
        let Some(object) = self.heap.get(id) else { return };
        let Some(origin) = &object.origin else { return };
        let known_as = self.in_scope().find(|binding| binding.value == Datum::Object(id));
        let name = known_as.map_or(&origin.name, |binding| &binding.name).clone();
        for delta in deltas {
            let origin = origin.clone();
            self.changes.push(Change { name: name.clone(), origin, binding: NONE, object: object.identity, delta });
        }
    }

    /// Gives a variable a value, making the variable if it is new, and records the change.
    pub fn bind(&mut self, scope: Scope, name: &str, value: Datum) {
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
            bindings.push(NameBinding {
                name: name.into(),
                number: self.bindings_made,
                value: value.clone(),
                fields: None,
            });
        }
        let last = bindings.len() - 1;
        let binding = &mut bindings[at.unwrap_or(last)];
        binding.fields = None;
        let name = binding.name.clone();
        let number = binding.number;
        let origin = SourceVariable { function, name: name.clone() };
        let is_new_object = self.heap.add_reference(&value, || origin.clone());
        let old = replaced.as_ref().map(|old| self.heap.resolved(old));
        let new = self.heap.resolved(&value);
        if let Some(replaced) = &replaced {
            self.heap.drop_reference(replaced);
        }
        if old.as_ref() != Some(&new) {
            let object = if is_new_object { self.identity_of(&value).unwrap_or(NONE) } else { NONE };
            // One more name for an object is no change to it.
            let is_alias = old.is_none() && !is_new_object && matches!(value, Datum::Object(_));
            let binding = if is_alias { NONE } else { number };
            self.changes.push(Change { name, origin, binding, object, delta: Delta::Became { old, new } });
        }
    }

    pub fn unbind(&mut self, depth: usize, name: &str) {
        let Some(frame) = self.frames.get_mut(depth) else { return };
        if let Some(at) = frame.bindings.iter().rposition(|binding| &*binding.name == name) {
            self.heap.drop_reference(&frame.bindings.remove(at).value);
        }
    }

    /// Sets the fields of a global, or else of the variable that the call at this depth knows by this name.
    pub fn set_fields(&mut self, depth: usize, scope: Scope, name: &str, fields: Datum) {
        let frames = if scope == Scope::Shared { &mut [] } else { self.frames.get_mut(..=depth).unwrap_or_default() };
        let mut nearest_first = frames.iter_mut().rev().flat_map(|frame| &mut frame.bindings).chain(&mut self.shared);
        if let Some(binding) = nearest_first.find(|binding| &*binding.name == name) {
            binding.fields = Some(Arc::new(fields));
        }
    }

    pub fn pop_frame(&mut self) {
        let Some(frame) = self.frames.pop() else { return };
        for binding in frame.bindings {
            self.heap.drop_reference(&binding.value);
        }
    }

    /// What a call has bound by the end of its first step are its arguments.
    pub fn note_arguments(&mut self) {
        if let Some(frame) = self.frames.last_mut() {
            let argument = |binding: &NameBinding| (binding.name.clone(), self.heap.resolved(&binding.value));
            frame.arguments = frame.bindings.iter().map(argument).collect();
        }
    }

    /// Nearest first, shadowed variables included.
    pub fn in_scope(&self) -> impl Iterator<Item = &NameBinding> {
        self.in_scope_at(self.frames.len().saturating_sub(1))
    }

    pub fn in_scope_at(&self, depth: usize) -> impl Iterator<Item = &NameBinding> {
        let own = self.frames.get(depth);
        // A nested function or a resumed generator also sees the variables of the nearest ordinary call. That is sought
        // only if it is needed, since it may be far down the stack.
        let enclosing = own
            .into_iter()
            .filter(|frame| frame.entrance != Entrance::Plain)
            .flat_map(move |_| self.frames[..depth].iter().rfind(|frame| frame.entrance == Entrance::Plain));
        own.into_iter().chain(enclosing).flat_map(|frame| &frame.bindings).chain(&self.shared)
    }

    pub fn identity_of(&self, value: &Datum) -> Option<u32> {
        if let Datum::Object(id) = *value { Some(self.heap.get(id)?.identity) } else { None }
    }

    pub fn bytes(&self) -> usize {
        /// A guess at what a call's names and small values take.
        const PER_CALL: usize = 64;
        let frame = |frame: &Activation| {
            size_of::<Activation>() + size_of_val(&frame.bindings[..]) + size_of_val(&frame.arguments[..]) + PER_CALL
        };
        let variables = self.frames.iter().map(frame).sum::<usize>() + size_of_val(&self.shared[..]);
        variables + self.heap.bytes() + size_of_val(&self.changes[..])
    }
}
