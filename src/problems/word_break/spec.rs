//! The problem's spec: its names, input and variants, and how a search is built from them.

use std::collections::HashSet;
use std::rc::Rc;

use super::{Dictionary, WordBreak, bugs, exam, forms};
use crate::problem_kit::cuts::Cuts;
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
    exams: &[exam::EXAM, exam::POSSIBLE],
    forms: forms::FORMS,
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let [Value::Text(text), Value::Words(listed)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    let words: HashSet<Vec<char>> = listed.iter().map(|word| word.chars().collect()).collect();
    let longest = words.iter().map(Vec::len).max().unwrap_or(0);
    let length = text.chars().count();
    let search = WordBreak {
        cuts: Cuts::new(text),
        dictionary: Rc::new(Dictionary { listed: listed.clone(), words, longest }),
        has_memo: variant.uses("memo"),
        leads_to_answer: (0..=length).map(|position| position == length).collect(),
        dead: vec![None; length + 1],
    };
    Ok(bugs::plant(search, variant.bug))
}
