//! The variables that a picture is drawn from: those of the search's running call, even while a helper runs.

use crate::run::Role;
use crate::traced::cursor::{Delta, NameBinding, SourceVariable};
use crate::traced::log::Datum;
use crate::traced::replay::moves::SearchMove;
use crate::traced::replay::roles::Growth;
use crate::traced::replay::step::Step;

pub struct Scene<'a> {
    pub step: Step<'a>,
    pub visible: Vec<&'a NameBinding>,
}

impl<'a> Scene<'a> {
    pub fn of(step: Step<'a>) -> Self {
        Self { step, visible: step.cursor.visible_from(step.tracker.search_depth()) }
    }

    pub fn value(&self, binding: &NameBinding) -> Datum {
        self.step.cursor.value(binding)
    }

    /// The variable that has a role, by the name that the search has for it if it has one.
    pub fn find(&self, role: &Option<SourceVariable>) -> Option<&'a NameBinding> {
        let binding = self.step.cursor.declared(role.as_ref()?)?;
        Some(self.visible.iter().copied().find(|visible| self.are_same(visible, binding)).unwrap_or(binding))
    }

    pub fn plays(&self, binding: &NameBinding, role: &Option<SourceVariable>) -> bool {
        self.find(role).is_some_and(|found| self.are_same(found, binding))
    }

    /// They are one variable, or two names for one object.
    pub fn are_same(&self, one: &NameBinding, other: &NameBinding) -> bool {
        let identity = |binding| self.step.cursor.identity(binding);
        one.number == other.number || (identity(one).is_some() && identity(one) == identity(other))
    }

    /// The value of a variable, if it is a number that could be an index.
    pub fn index(&self, name: &str) -> Option<usize> {
        self.value(self.visible.iter().find(|binding| &*binding.name == name)?).index()
    }

    /// The role of what has been placed: it is the answer, at a step that has one.
    pub fn placed(&self) -> Role {
        let answers = &self.step.tracker.answers;
        if answers.is_enough || !answers.saved.is_empty() { Role::Answer } else { Role::Placed }
    }

    /// Where this step wrote in the variable.
    pub fn just_set(&self, binding: &NameBinding) -> Vec<&'a [usize]> {
        let cursor = self.step.cursor;
        let changes = cursor.changes().iter().filter(|change| Some(change.object) == cursor.identity(binding));
        changes.filter_map(|it| if let Delta::Set { at, .. } = &it.delta { Some(&at[..]) } else { None }).collect()
    }

    /// What stands on the path, and what has just come off.
    pub fn path_items(&self) -> Vec<(Datum, Role)> {
        let Step { cursor, roles, .. } = self.step;
        let path = self.step.path();
        let mut items: Vec<_> = path.iter().flat_map(Datum::parts).map(|item| (item, self.placed())).collect();
        let is_on_path = |change: usize| Some(&cursor.changes()[change].origin) == roles.path.as_ref();
        let moves = self.step.moves().iter().filter(|made| made.change.is_none_or(is_on_path));
        // A swap writes two slots, and only the first is the level's own.
        let most_moves = if matches!(roles.growth, Growth::Slots { .. }) { 1 } else { usize::MAX };
        for made in moves.take(most_moves) {
            let parts = if let Some(Datum::Text(_)) = path { made.item.parts() } else { vec![made.item.clone()] };
            // A copy that is given up still has its last item.
            if made.is_undo && made.change.is_some() {
                items.extend(parts.into_iter().map(|part| (part, Role::Undone)));
                continue;
            }
            let newest = items.iter_mut().rev().filter(|(item, _)| parts.contains(item));
            for (_, role) in newest.take(parts.len()) {
                *role = role_of(made);
            }
        }
        items
    }
}

pub fn role_of(made: &SearchMove) -> Role {
    if made.is_undo { Role::Undone } else { Role::Current }
}
