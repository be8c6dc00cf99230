//! One step of a user's program, as `trace` prints it.

use serde::Serialize;
use serde_json::{Map, Value as Json};

use crate::traced::{Cursor, Delta};

#[derive(Serialize)]
pub struct OwnStep<'a> {
    step: u64,
    event: &'static str,
    depth: usize,
    function: &'a str,
    line: usize,
    #[serde(skip_serializing_if = "Map::is_empty")]
    changes: Map<String, Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    returns: Option<Json>,
}

pub fn step_of(cursor: &Cursor) -> OwnStep<'_> {
    let mut changes = Map::new();
    for change in cursor.changes() {
        if changes.contains_key(&*change.name) {
            continue;
        }
        let value = match (cursor.changed(change), &change.delta) {
            (Some(binding), _) => cursor.value(binding).to_json(),
            (None, Delta::Became { new, .. }) => new.to_json(),
            (None, _) => continue,
        };
        changes.insert(change.name.to_string(), value);
    }
    OwnStep {
        step: cursor.step(),
        event: cursor.event().name(),
        depth: cursor.frames().len().saturating_sub(1),
        function: cursor.frames().last().map_or("", |frame| &frame.function),
        line: cursor.line().unwrap_or(1),
        changes,
        returns: cursor.effects().returned.as_ref().map(|value| value.to_json()),
    }
}
