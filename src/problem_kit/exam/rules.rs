//! Rules that the answers of several problems must keep. Each gives a clause on how it is broken, if it is.

use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use crate::words::{excerpt, t};

/// An answer as the type that it should have.
pub fn read<T: DeserializeOwned>(answer: &Json) -> Option<T> {
    T::deserialize(answer).ok()
}

/// Each item is one of the pool's, and is there no more often than in the pool.
pub fn taken_from(items: &[i64], pool: &[i64]) -> Option<String> {
    let times = |list: &[i64], value: i64| list.iter().filter(|&&other| other == value).count();
    let &value = items.iter().find(|&&value| times(items, value) > times(pool, value))?;
    Some(match times(pool, value) {
        0 => t!("rule-not-offered", value = value),
        most => t!("rule-too-often", value = value, most = most),
    })
}

pub fn length(length: usize, wanted: usize) -> Option<String> {
    (length != wanted).then(|| t!("rule-length", length = length, wanted = wanted))
}

pub fn sum(items: &[i64], target: i64) -> Option<String> {
    let sum: i128 = items.iter().map(|&item| i128::from(item)).sum();
    (sum != i128::from(target)).then(|| t!("rule-sum", sum = sum, target = target))
}

/// The pieces, put together again, are the text.
pub fn spells(pieces: &[impl AsRef<str>], text: &str) -> Option<String> {
    let spelt: String = pieces.iter().map(AsRef::as_ref).collect();
    (spelt != text).then(|| t!("rule-spelling", spelt = excerpt(&spelt), text = excerpt(text)))
}
