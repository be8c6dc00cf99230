//! The problem's spec: its names, input and variants, and how a search is built from them.

use std::rc::Rc;

use super::{Dictionary, WordBreak, bugs, exam, forms};
use crate::problem_kit::cuts::{Cuts, choice_of};
use crate::problem_kit::{Arguments, Bug, Family, Param, ParamType, Spec, Value, Variant, Watchable};
use crate::words::Refusal;

const EXAMPLE: &[&str] = &["anicebath", "a,an,ice,nice,bat,bath"];

pub static SPEC: Spec = Spec {
    name: "word-break",
    leetcode: &[(140, "word-break-ii")],
    family: Family::More,
    params: &[
        Param { name: "s", aliases: &["text"], shape: ParamType::Text },
        Param { name: "words", aliases: &["wordDict", "word_dict"], shape: ParamType::Words },
    ],
    example: EXAMPLE,
    rules: &["memo"],
    bugs: &[Bug { name: "memo-everything", example: EXAMPLE }],
    build,
    exams: &[exam::EXAM, exam::YES_OR_NO_EXAM],
    forms: forms::FORMS,
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let [Value::Text(text), Value::Words(listed)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    let cuts = Cuts::new(text);
    let length = cuts.text.len();
    let search = WordBreak {
        dictionary: Rc::new(dictionary(listed, &cuts.text)),
        cuts,
        has_memo: variant.uses("memo"),
        leads_to_answer: (0..=length).map(|position| position == length).collect(),
        word_into_dead_end: vec![None; length + 1],
    };
    Ok(bugs::plant(search, variant.bug))
}

fn dictionary(listed: &[String], text: &[char]) -> Dictionary {
    let mut has_piece = vec![false; choice_of(text.len()..text.len()) as usize + 1];
    let mut longest = 0;
    for word in listed {
        let word: Vec<char> = word.chars().collect();
        longest = longest.max(word.len());
        for start in 0..text.len() {
            if text[start..].starts_with(&word) {
                has_piece[choice_of(start..start + word.len()) as usize] = true;
            }
        }
    }
    Dictionary { listed: listed.to_vec(), has_piece, longest }
}
