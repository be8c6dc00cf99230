use serde_json::Value as Json;

use super::SPEC;
use crate::problem_kit::Value::{self, Text, Words};
use crate::problem_kit::oracle::{Oracle, cuttings, once_each};
use crate::problem_kit::{Arguments, Setup, Variant};
use crate::search::Kinds;

pub const ORACLE: Oracle = Oracle {
    input: |dice| {
        let words = dice.some(8, |dice| dice.pick(&["", "a", "回", "aa", "a回", "回a", "aa回", "回回"]).to_string());
        vec![dice.text(7, "aa回"), Words(words)]
    },
    answers,
};

fn answers(input: &[Value]) -> Vec<Json> {
    let [Text(text), Words(words)] = input else { unreachable!() };
    once_each(
        cuttings(text).filter(|pieces| pieces.iter().all(|piece| words.contains(piece))).map(|pieces| pieces.join(" ")),
    )
}

#[test]
fn with_the_memo_each_dead_end_is_entered_once() {
    let input = Arguments::from_line(&SPEC, &format!("{}b a,aa,aaa", "a".repeat(999))).unwrap();
    let mut run = Setup { spec: &SPEC, input, variant: Variant::default(), limit: None }.start().unwrap();
    run.advance(100_000, Kinds::NONE);
    assert!(run.walk.is_finished());
    assert_eq!(run.walk.counts.calls, 1000);
}
