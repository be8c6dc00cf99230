use serde_json::Value as Json;

use crate::lesson::Value::{self, Text};
use crate::lesson::oracle::{Oracle, once_each, tuples};

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.text(3, "23456789")], answers };

fn answers(input: &[Value]) -> Vec<Json> {
    let [Text(digits)] = input else { unreachable!() };
    let key = |letter: &usize| b"22233344455566677778889999"[*letter];
    let words = tuples(26, digits.len()).filter(|word| !word.is_empty() && word.iter().map(key).eq(digits.bytes()));
    once_each(words.map(|word| String::from_iter(word.iter().map(|&letter| char::from(b'a' + letter as u8)))))
}
