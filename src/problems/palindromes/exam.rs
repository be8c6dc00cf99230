//! How a user's solution is examined.

use serde_json::Value as Json;

use crate::problem_kit::Value;
use crate::problem_kit::exam::{ExamSpec, Judge, constraints, rules, sweeps};
use crate::values::{Signature, Type};
use crate::words::{excerpt, t};

pub const EXAM: ExamSpec = ExamSpec {
    signature: Signature { function: "partition", params: &[("s", Type::TEXT)], returns: Type::TEXT_LISTS },
    judge: Judge::Sequences,
    allows: |input| matches!(input, [Value::Text(text)] if constraints::text(text, 16, 'a'..='z')),
    edge_cases: &["a", "aab", "abba", "abca", "abcba", "abcdba", "abcxdcba", "aaaaaaa", "racecarxyzzyxabc"],
    random: |picker, size| {
        let alphabet = picker.one_of(&["ab", "abc", "ayz"]);
        vec![Value::Text(picker.text(size, alphabet))]
    },
    broken_rule,
    corners: &["abcdefghhgfedcba", "zabcdefgxfedcbaz", "abcdefghgfedcbaz", "aaaaaaaaaaaaaaaa"],
    large: Some(|picker| vec![Value::Text(picker.text(16, "abz"))]),
    sweep,
    ..ExamSpec::PLAIN
};

fn broken_rule(input: &[Value], answer: &Json) -> Option<String> {
    let [Value::Text(text)] = input else { return None };
    let pieces: Vec<String> = rules::read(answer)?;
    match pieces.iter().find(|piece| piece.is_empty() || !piece.chars().eq(piece.chars().rev())) {
        Some(piece) if piece.is_empty() => Some(t!("rule-empty-piece")),
        Some(piece) => Some(t!("rule-no-palindrome", piece = excerpt(piece))),
        None => rules::spells(&pieces, text),
    }
}

/// Every short text of a few letters, and each letter beside `a`, from which it must be told.
fn sweep() -> Vec<Vec<Value>> {
    let pairs = ('b'..='z').map(|letter| format!("a{letter}")).collect();
    sweeps::as_inputs([sweeps::every_text(4, "abc"), sweeps::every_text(6, "ab"), pairs].concat())
}
