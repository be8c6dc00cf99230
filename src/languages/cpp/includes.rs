//! The headers that a C++ file takes for granted.

use crate::languages::parsed::Parsed;

/// LeetCode supplies the whole library. These parts are too slow to precompile, so each is included only for a file
/// that has this text in it.
const RARE_HEADERS: [(&str, &str); 8] = [
    ("regex", "regex"),
    ("complex<", "complex"),
    ("valarray<", "valarray"),
    ("forward_list<", "forward_list"),
    ("variant<", "variant"),
    ("mutex", "mutex"),
    ("atomic<", "atomic"),
    ("_chars(", "charconv"),
];

pub fn taken_for_granted(source: &Parsed) -> String {
    let wanted = RARE_HEADERS.iter().filter(|(sign, _)| source.text.contains(sign));
    wanted.map(|(_, header)| format!("#include <{header}>\n")).collect()
}
