//! The objects that have a name: the lists, sets and the like that two variables can share.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::change::{Delta, SourceVariable};
use crate::traced::log::{Container, Datum, MOST_ITEMS};

/// Lists that hold each other could otherwise grow into a value of any size.
const DEEPEST_NESTING: usize = 24;
const DEEPEST_OBJECTS: usize = 3;
const MOST_VALUES: usize = 20_000;

#[derive(Clone)]
pub struct Object {
    value: Datum,
    /// Unlike the probe's id, it is never used again.
    pub identity: u32,
    pub origin: Option<SourceVariable>,
    names: u32,
    /// It has been an item of a list.
    is_held: bool,
}

#[derive(Clone, Default)]
pub struct Heap {
    objects: BTreeMap<u64, Object>,
    objects_made: u32,
    /// Those that may have no name when this step ends.
    unnamed: Vec<u64>,
}

impl Heap {
    pub fn get(&self, id: u64) -> Option<&Object> {
        self.objects.get(&id)
    }

    pub fn bytes(&self) -> usize {
        self.objects.values().map(|object| 2 * size_of::<Object>() + size_of_val(object.value.items())).sum()
    }

    /// The value, with the objects in it replaced by what they hold now.
    pub fn resolved(&self, value: &Datum) -> Datum {
        self.resolved_within(value, DEEPEST_OBJECTS, &mut { MOST_VALUES })
    }

    fn resolved_within(&self, value: &Datum, objects_deep: usize, room: &mut usize) -> Datum {
        match value {
            Datum::Object(id) => match self.get(*id) {
                Some(object) if objects_deep > 0 && *room > 0 => {
                    self.resolved_within(&object.value, objects_deep - 1, room)
                }
                _ => Datum::unknown(),
            },
            Datum::Container(list) if list.items.iter().any(|item| matches!(item, Datum::Object(_))) => {
                *room = room.saturating_sub(list.items.len());
                let items = list.items.iter().map(|item| self.resolved_within(item, objects_deep, room)).collect();
                Datum::Container(Arc::new(Container { items, ..**list }))
            }
            _ => value.clone(),
        }
    }

    /// One more name is bound to the value. True if it is an object's first.
    pub fn add_reference(&mut self, value: &Datum, variable: impl FnOnce() -> SourceVariable) -> bool {
        let Some(object) = self.object_of(value) else { return false };
        object.names += 1;
        let is_first = object.origin.is_none();
        object.origin.get_or_insert_with(variable);
        is_first
    }

    pub fn drop_reference(&mut self, value: &Datum) {
        if let (&Datum::Object(id), Some(object)) = (value, self.object_of(value)) {
            object.names = object.names.saturating_sub(1);
            if object.names == 0 {
                self.unnamed.push(id);
            }
        }
    }

    fn object_of(&mut self, value: &Datum) -> Option<&mut Object> {
        if let Datum::Object(id) = value { self.objects.get_mut(id) } else { None }
    }

    pub fn forget_unnamed(&mut self) {
        while let Some(id) = self.unnamed.pop() {
            if self.get(id).is_some_and(|object| object.names == 0) {
                self.forget(id);
            }
        }
    }

    /// The lists that hold it keep its last value.
    fn forget(&mut self, id: u64) {
        let reference = Datum::Object(id);
        if self.get(id).is_some_and(|object| object.is_held) {
            let last = self.resolved(&reference);
            let last = if last.fits(DEEPEST_NESTING, &mut { MOST_VALUES }) { last } else { Datum::unknown() };
            for holder in self.objects.values_mut().filter(|holder| holder.value.items().contains(&reference)) {
                let items = holder.container().into_iter().flat_map(|list| &mut list.items);
                items.filter(|item| **item == reference).for_each(|item| *item = last.clone());
            }
        }
        self.objects.remove(&id);
    }

    fn hold(&mut self, item: &Datum) {
        if let Some(object) = self.object_of(item) {
            object.is_held = true;
        }
    }

    pub fn replace(&mut self, id: u64, value: Datum) -> Vec<Delta> {
        value.items().iter().for_each(|item| self.hold(item));
        if self.get(id).is_some_and(|object| object.names > 0) {
            let old = self.resolved(&Datum::Object(id));
            let new = self.resolved(&value);
            self.objects.entry(id).and_modify(|object| object.value = value);
            return Delta::between(&old, &new);
        }
        self.forget(id);
        self.objects_made = self.objects_made.wrapping_add(1);
        self.objects.insert(id, Object { value, identity: self.objects_made, origin: None, names: 0, is_held: false });
        self.unnamed.push(id);
        Vec::new()
    }

    pub fn push(&mut self, id: u64, item: Datum) -> Option<Delta> {
        let gained = self.resolved(&item);
        let list = self.objects.get_mut(&id)?.container()?;
        if list.unseen > 0 || list.items.len() >= MOST_ITEMS {
            list.unseen = list.unseen.saturating_add(1);
        } else {
            list.items.push(item.clone());
            self.hold(&item);
        }
        Some(Delta::Gained(gained))
    }

    pub fn resize(&mut self, id: u64, length: u64) -> Vec<Delta> {
        let Some(list) = self.objects.get_mut(&id).and_then(Object::container) else { return Vec::new() };
        let before = list.length();
        let lost = list.items.split_off(length.min(list.items.len() as u64) as usize);
        list.unseen = length - list.items.len() as u64;
        if lost.is_empty() && length != before {
            return vec![if length > before { Delta::Gained(Datum::unknown()) } else { Delta::Lost(Datum::unknown()) }];
        }
        lost.iter().rev().map(|item| Delta::Lost(self.resolved(item))).collect()
    }

    pub fn set_item(&mut self, id: u64, at: Vec<usize>, item: Datum) -> Option<Delta> {
        let new = self.resolved(&item);
        self.hold(&item);
        let mut place = &mut self.objects.get_mut(&id)?.value;
        for &index in &at {
            let Datum::Container(list) = place else { return None };
            place = Arc::make_mut(list).items.get_mut(index)?;
        }
        let old = std::mem::replace(place, item);
        let old = self.resolved(&old);
        (old != new).then(|| Delta::set(at, &old, &new))
    }
}

impl Object {
    fn container(&mut self) -> Option<&mut Container> {
        if let Datum::Container(container) = &mut self.value { Some(Arc::make_mut(container)) } else { None }
    }

    /// Its items may be other objects.
    pub fn unresolved(&self) -> &Datum {
        &self.value
    }
}
