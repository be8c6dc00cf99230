//! How a user's solution is examined.

use serde_json::Value as Json;

use crate::problem_kit::Value;
use crate::problem_kit::exam::{Exam, Judge, Picker, constraints, rules};
use crate::values::{Signature, Type};
use crate::words::{excerpt, t};

pub const EXAM: Exam = Exam {
    signature: Signature {
        function: "wordBreak",
        params: &[("s", Type::TEXT), ("wordDict", Type::TEXTS)],
        returns: Type::TEXTS,
    },
    judge: Judge::Sequences,
    fixed: &[],
    allows: |input| {
        let is_new = |words: &[String], at: usize| !words[..at].contains(&words[at]);
        matches!(input, [Value::Text(text), Value::Words(words)]
            if constraints::text(text, 20, 'a'..='z') && !words.is_empty()
                && (0..words.len()).all(|at| constraints::text(&words[at], 10, 'a'..='z') && is_new(words, at)))
    },
    edge_cases: &[
        "a a",
        "a b",
        "aa a",
        "a aa",
        "aaaaa a,aa,aaa",
        "aaaab a,aa",
        "anicebath a,an,ice,nice,bat,bath",
        "abcdefghijk abcdefghij,k",
    ],
    random,
    broken_rule,
};

/// Most words are cut from the text, so that many inputs have several answers.
fn random(picker: &mut Picker, size: usize) -> Vec<Value> {
    let text = picker.text(size, "aab");
    let mut words = vec![picker.text(2, "abc")];
    for _ in 0..=size {
        let start = picker.below(size);
        let word = text[start..size.min(start + 1 + picker.below(3))].to_string();
        if !words.contains(&word) {
            words.push(word);
        }
    }
    vec![Value::Text(text), Value::Words(words)]
}

fn broken_rule(input: &[Value], answer: &Json) -> Option<String> {
    let [Value::Text(text), Value::Words(words)] = input else { return None };
    let pieces: Vec<String> = answer.as_str()?.split(' ').map(String::from).collect();
    match pieces.iter().find(|piece| !words.contains(piece)) {
        Some(piece) if piece.is_empty() => Some(t!("word-break-rule-space")),
        Some(piece) => Some(t!("word-break-rule-word", piece = excerpt(piece))),
        None => rules::spells(&pieces, text),
    }
}
