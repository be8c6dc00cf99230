use serde_json::Value as Json;

use crate::lesson::Value::{self, Text};
use crate::lesson::oracle::{Oracle, cuttings, once_each};

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.text(7, "aa回\u{301}")], answers };

fn answers(input: &[Value]) -> Vec<Json> {
    let [Text(text)] = input else { unreachable!() };
    once_each(cuttings(text).filter(|pieces| pieces.iter().all(|piece| piece.chars().eq(piece.chars().rev()))))
}
