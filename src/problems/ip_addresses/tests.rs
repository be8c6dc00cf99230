use serde_json::Value as Json;

use crate::problem_kit::Value::{self, Text};
use crate::problem_kit::oracle::{Oracle, once_each, tuples};
use crate::problems::tests::{assert_refused, check_step, finished, setup, without};

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.text(13, "00112256")], answers };

fn answers(input: &[Value]) -> Vec<Json> {
    let [Text(text)] = input else { unreachable!() };
    let cut = |at: Vec<usize>| {
        let parts = [text.get(..at[0])?, text.get(at[0]..at[1])?, text.get(at[1]..at[2])?, text.get(at[2]..)?];
        Some(parts.join("."))
    };
    once_each(tuples(text.len(), 3).filter_map(cut).filter(|text| text.parse::<std::net::Ipv4Addr>().is_ok()))
}

#[test]
fn a_refusal_names_the_argument_and_the_cause() {
    assert_refused("ip-addresses", &["19x2"], "s: \"x\", at position 3, is not a digit");
}

#[test]
fn the_largest_input_can_be_shown() {
    let address = finished(&setup("ip-addresses", &[&"2".repeat(1000)], without("rest-too-long")));
    check_step(&address, "ip-addresses");
    assert_eq!((address.walk.counts.calls, address.walk.counts.solutions), (121, 0));
}
