//! Values that are a little smaller than a given one, whatever their type.

use serde_json::{Value as Json, json};

/// The boldest changes come first.
pub fn values(value: &Json) -> Vec<Json> {
    match value {
        Json::Array(items) => lists(items),
        Json::String(text) => {
            let without = |(at, letter): (usize, char)| json!([&text[..at], &text[at + letter.len_utf8()..]].concat());
            text.char_indices().map(without).collect()
        }
        _ => {
            let Some(number) = value.as_i64() else { return Vec::new() };
            let nearer = [0, 1, 2, number / 2, number - number.signum()];
            nearer.into_iter().filter(|other| other.unsigned_abs() < number.unsigned_abs()).map(Json::from).collect()
        }
    }
}

/// Smaller lists: without an item or two, without a column, and with one item smaller.
fn lists(items: &[Json]) -> Vec<Json> {
    let mut lists: Vec<Json> = (0..items.len()).map(|index| without(items, index)).collect();
    // A length may have to stay even.
    lists.extend((1..items.len()).map(|index| Json::Array([&items[..index - 1], &items[index + 1..]].concat())));
    let rows: Vec<&Vec<Json>> = items.iter().filter_map(Json::as_array).collect();
    for column in 0..rows.iter().map(|row| row.len()).min().unwrap_or(0) {
        lists.push(rows.iter().map(|row| without(row, column)).collect());
    }
    lists.extend(with_one_item_smaller(items));
    lists
}

pub fn with_one_item_smaller(items: &[Json]) -> Vec<Json> {
    let mut lists = Vec::new();
    for (index, item) in items.iter().enumerate() {
        for smaller in values(item) {
            let mut changed = items.to_vec();
            changed[index] = smaller;
            lists.push(Json::Array(changed));
        }
    }
    lists
}

fn without(items: &[Json], index: usize) -> Json {
    Json::Array([&items[..index], &items[index + 1..]].concat())
}
