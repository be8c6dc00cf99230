//! How a user's solution is examined.

use serde_json::{Value as Json, json};

use crate::problem_kit::Value;
use crate::problem_kit::exam::{ExamSpec, Judge, Picker, PruningTest, constraints, rules};
use crate::values::{Signature, Type};
use crate::words::{excerpt, t};

pub const EXAM: ExamSpec = ExamSpec {
    signature: Signature {
        function: "wordBreak",
        params: &[("s", Type::TEXT), ("wordDict", Type::TEXTS)],
        returns: Type::TEXTS,
    },
    judge: Judge::Sequences,
    allows: |input| is_within(input, 20, 10),
    edge_cases: &[
        "a a",
        "a b",
        "aa a",
        "cars car,ca,rs",
        "abcd a,abc,b,cd",
        "aaaaaaa aaaa,aaa",
        "aaaaaaa aaaa,aa",
        "cbca bc,ca",
        "ccbb bc,cb",
        "a aa",
        "aaaaa a,aa,aaa",
        "aaaab a,aa",
        "anicebath a,an,ice,nice,bat,bath",
        "abcdefghijk abcdefghij,k",
    ],
    random,
    broken_rule,
    title: Some("word-break-all-title"),
    corners: &["aaaaaaaaaaaaaa a,aa,aaa", "aaaaaaaaaaaaaaaaaaab a,aa", "zyxwvutsrqzyxwvutsrq zyxwvutsrq,zyxwv,utsrq"],
    large: Some(|picker| long_text(picker, 20, 10)),
    literals: || vec![json!(" ")],
    ..ExamSpec::PLAIN
};

/// Whether the text can be broken at all. It shares its function's name with the other.
pub const YES_OR_NO_EXAM: ExamSpec = ExamSpec {
    signature: Signature { returns: Type::BOOL, ..EXAM.signature },
    title: Some("word-break-possible-title"),
    judge: Judge::Exists,
    allows: |input| is_within(input, 300, 20),
    corners: &["abcdefghijklmnopqrstz abcdefghijklmnopqrst,z", "aaaaaaaaaaaaaaaaaaaaaaab aaaaaaaaaaaaaaaaaaaa,aaa,aab"],
    large: Some(|picker| long_text(picker, 300, 20)),
    pruning_tests: &[PruningTest {
        input: || format!("{0}bb{0} a,aa,aaa,aaaa,ba", "a".repeat(70)),
        advice: "advice-memo",
    }],
    broken_rule: |_, _| None,
    literals: Vec::new,
    ..EXAM
};

fn is_within(input: &[Value], longest_text: usize, longest_word: usize) -> bool {
    let [Value::Text(text), Value::Words(words)] = input else { return false };
    constraints::text(text, longest_text, 'a'..='z')
        && (1..=1000).contains(&words.len())
        && constraints::no_repeats(words)
        && words.iter().all(|word| constraints::text(word, longest_word, 'a'..='z'))
}

/// A text of this length, made of words from a large dictionary. At times its last letter is then changed.
fn long_text(picker: &mut Picker, length: usize, longest_word: usize) -> Vec<Value> {
    let mut words = Vec::new();
    let mut text = String::new();
    for _ in 0..picker.one_of(&[100, 200, 900]) {
        let mut letters = 2 + picker.below(longest_word - 1);
        if text.len() < length {
            letters = letters.min(length - text.len());
        }
        let word = picker.text(letters, "abcdefghijklmnopqrstuvwxyz");
        if text.len() < length {
            text += &word;
        }
        if !words.contains(&word) {
            words.push(word);
        }
    }
    if picker.one_in(3) {
        text.replace_range(length - 1.., "z");
    }
    vec![Value::Text(text), Value::Words(picker.shuffled(&words))]
}

/// Most words are cut from the text, so that many inputs have several answers.
fn random(picker: &mut Picker, size: usize) -> Vec<Value> {
    let text = picker.text(size + size / 2, "aab");
    let mut words = vec![picker.text(2, "abc")];
    for _ in 0..=size {
        let start = picker.below(text.len());
        let word = text[start..text.len().min(start + 1 + picker.below(4))].to_string();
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
