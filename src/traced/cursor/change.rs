//! What a step did to a variable, and working that out from its values before and after.

use std::sync::Arc;

use crate::traced::log::{Container, ContainerKind, Datum};

/// More items than this changed at once are one change of the whole.
const MOST_SETS: usize = 4;

/// A variable of the source, as against its copies in many calls.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SourceVariable {
    /// Empty for a global or a member.
    pub function: Arc<str>,
    pub name: Arc<str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// What the running call knows it as.
    pub name: Arc<str>,
    /// The variable, or for an object the one that named it first.
    pub origin: SourceVariable,
    /// The number of the binding that was given a value. Bindings count from 1, so 0 says that none was.
    pub binding: u32,
    /// The identity of the object that was made or changed. It is 0 if the change is to no object.
    pub object: u32,
    pub delta: Delta,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delta {
    Gained(Datum),
    Lost(Datum),
    /// `at` holds an index for each level. In a map it is the index of the pair.
    Set {
        at: Vec<usize>,
        old: Datum,
        new: Datum,
    },
    /// With no `old`, the variable is new.
    Became {
        old: Option<Datum>,
        new: Datum,
    },
}

impl Delta {
    /// The smallest deltas that lead from one value of an object to the next.
    pub fn between(old: &Datum, new: &Datum) -> Vec<Self> {
        if old == new {
            return Vec::new();
        }
        // A text that is an object is changed in place, as an array of characters is.
        if let (Datum::Text(_), Datum::Text(_)) = (old, new)
            && let Some(index) = only_difference(&old.parts(), &new.parts())
        {
            return vec![Self::set(vec![index], &old.parts()[index], &new.parts()[index])];
        }
        let pair = old.container().zip(new.container()).filter(|(old, new)| old.collection == new.collection);
        let deltas = pair.and_then(|(old, new)| Self::of_items(old, new));
        deltas.unwrap_or_else(|| vec![Self::Became { old: Some(old.clone()), new: new.clone() }])
    }

    /// The items that were gained, lost or set. `None` if the change is best told as one of the whole.
    fn of_items(old: &Container, new: &Container) -> Option<Vec<Self>> {
        if old.unseen != new.unseen {
            return None;
        }
        let (start, removed, added) = without_common_ends(&old.items, &new.items);
        match (removed, added) {
            ([], _) => Some(added.iter().cloned().map(Self::Gained).collect()),
            (_, []) => Some(removed.iter().rev().cloned().map(Self::Lost).collect()),
            ([old_pair], [new_pair]) if old.collection == ContainerKind::Map => {
                match (old_pair.items(), new_pair.items()) {
                    ([old_key, old_value], [new_key, new_value]) if old_key == new_key => {
                        Some(vec![Self::Set { at: vec![start], old: old_value.clone(), new: new_value.clone() }])
                    }
                    _ => None,
                }
            }
            _ if old.is_ordered() && removed.len() == added.len() => {
                let differing = (start..).zip(removed.iter().zip(added)).filter(|(_, (old, new))| old != new);
                let sets: Vec<_> = differing.map(|(index, (old, new))| Self::set(vec![index], old, new)).collect();
                (sets.len() <= MOST_SETS).then_some(sets)
            }
            _ => None,
        }
    }

    /// A row that differs in one square, be it a list or a text, is a change of that square.
    pub fn set(mut at: Vec<usize>, old: &Datum, new: &Datum) -> Self {
        if at.len() == 1 {
            let before = old.parts();
            let after = new.parts();
            if let Some(index) = only_difference(&before, &after) {
                at.push(index);
                return Self::Set { at, old: before[index].clone(), new: after[index].clone() };
            }
        }
        Self::Set { at, old: old.clone(), new: new.clone() }
    }

    /// A new value that is the old one with more or less at its end, as that gain or loss: `path = path + [x]`.
    pub fn as_growth(&self) -> Vec<Self> {
        match self {
            Self::Became { old: Some(Datum::Text(old)), new: Datum::Text(new) } => {
                let gained = new.strip_prefix(&**old).map(|more| Self::Gained(Datum::Text(more.into())));
                let lost = || old.strip_prefix(&**new).map(|less| Self::Lost(Datum::Text(less.into())));
                vec![gained.or_else(lost).unwrap_or_else(|| self.clone())]
            }
            Self::Became { old: Some(old), new } => Self::between(old, new),
            _ => vec![self.clone()],
        }
    }
}

/// Trims the prefix and the suffix that two lists share. Gives the prefix's length, and what is left of each list.
fn without_common_ends<'a>(old: &'a [Datum], new: &'a [Datum]) -> (usize, &'a [Datum], &'a [Datum]) {
    let prefix = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let old = &old[prefix..];
    let new = &new[prefix..];
    let suffix = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    (prefix, &old[..old.len() - suffix], &new[..new.len() - suffix])
}

/// Where two rows of one length differ, if that is in one place alone.
fn only_difference(before: &[Datum], after: &[Datum]) -> Option<usize> {
    if before.len() != after.len() || before.len() < 2 {
        return None;
    }
    let mut differing = (0..before.len()).filter(|&index| before[index] != after[index]);
    let first = differing.next()?;
    differing.next().is_none().then_some(first)
}
