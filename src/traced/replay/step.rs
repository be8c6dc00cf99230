//! All that is known of one step, which its picture and its sentence are made from.

use super::given_tree::value_of_node;
use super::moves::SearchMove;
use super::recording::Recording;
use super::roles::Roles;
use super::statements::Statements;
use super::tracker::Tracker;
use crate::traced::cursor::{Cursor, NameBinding};
use crate::traced::log::Datum;
use crate::words::shortened;

pub const LONGEST_VALUE: usize = 48;

#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub cursor: &'a Cursor,
    pub tracker: &'a Tracker,
    /// At step 0 nothing may have a role yet.
    pub roles: &'a Roles,
    pub recording: &'a Recording,
}

impl<'a> Step<'a> {
    pub fn statements(self) -> &'a Statements {
        self.recording.statements()
    }

    /// What it placed and undid.
    pub fn moves(self) -> &'a [SearchMove] {
        &self.tracker.moves.latest
    }

    /// The answers that it saved.
    pub fn saved(self) -> &'a [Datum] {
        &self.tracker.answers.saved
    }

    /// The path as it stands now.
    pub fn path(self) -> Option<Datum> {
        self.tracker.path(self.cursor, self.roles)
    }

    /// As the user's language would write it.
    pub fn spelled(self, value: &Datum) -> String {
        value.spelled(self.recording.language())
    }

    /// `TrieNode(next={}, word=null)`, for a variable that holds an object of the user's own class.
    pub fn with_fields(self, binding: &NameBinding) -> Option<String> {
        let pairs = binding.fields.as_ref()?.items().iter().filter_map(|pair| pair.items().first_chunk());
        let fields: Vec<_> = pairs.map(|[name, value]| format!("{}={}", name.plain(), self.spelled(value))).collect();
        let object = self.cursor.value(binding);
        // A node's links are on the board, and would crowd out its value.
        if self.recording.given_tree().is_some() && value_of_node(&object).is_some() {
            return None;
        }
        Some(format!("{}({})", object.plain().split('(').next()?, fields.join(", ")))
    }

    /// The value, short enough for a sentence.
    pub fn short(self, value: &Datum) -> String {
        shortened(&self.spelled(value), LONGEST_VALUE)
    }

    /// The value, short enough for a row of the stack.
    pub fn compact(self, value: &Datum) -> String {
        if value.container().is_some() { shortened(&value.plain(), LONGEST_VALUE) } else { self.short(value) }
    }
}
