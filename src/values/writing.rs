//! Writing a value down. What is written is JSON, and holds no character that a terminal would obey.

use serde_json::{Value as Json, json};

use crate::json;

/// `[1, 2]`: for people to read.
pub fn spaced(value: &Json) -> String {
    match value {
        Json::Array(items) => {
            let items: Vec<String> = items.iter().map(spaced).collect();
            format!("[{}]", items.join(", "))
        }
        Json::Object(entries) => {
            let entry = |(key, value)| format!("{}: {}", json::to_string(&json!(key)), spaced(value));
            let entries: Vec<String> = entries.iter().map(entry).collect();
            format!("{{{}}}", entries.join(", "))
        }
        _ => json::to_string(value),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spaces_go_between_items_and_never_into_a_string() {
        let value = json!([["a,b", "\u{9b}"], [], {"k,": [1, null]}]);
        assert_eq!(spaced(&value), r#"[["a,b", "\u009b"], [], {"k,": [1, null]}]"#);
    }
}
