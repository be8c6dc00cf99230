use serde_json::Value as Json;

use crate::lesson::Value::{self, Text};
use crate::lesson::oracle::{Oracle, once_each, tuples};

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.text(13, "00112256")], answers };

fn answers(input: &[Value]) -> Vec<Json> {
    let [Text(text)] = input else { unreachable!() };
    let cut = |at: Vec<usize>| {
        let parts = [text.get(..at[0])?, text.get(at[0]..at[1])?, text.get(at[1]..at[2])?, text.get(at[2]..)?];
        Some(parts.join("."))
    };
    once_each(tuples(text.len(), 3).filter_map(cut).filter(|text| text.parse::<std::net::Ipv4Addr>().is_ok()))
}
