use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value as Json;

use super::SPEC;
use crate::problem_kit::Value::{self, Edges, Number};
use crate::problem_kit::oracle::{Dice, Oracle, all_differ, once_each, tuples};
use crate::problem_kit::{Arguments, Variant};
use crate::problems::tests::{finished, setup};

pub const ORACLE: Oracle = Oracle {
    input: |dice| {
        let name = |dice: &mut Dice| dice.pick(&["A", "B", "C", "1", "北京"]).to_string();
        let edge = |dice: &mut Dice| (0..dice.pick(&[1, 2, 2, 2])).map(|_| name(dice)).collect();
        vec![Edges(dice.some(8, edge)), dice.one(1..=3)]
    },
    answers,
};

fn answers(input: &[Value]) -> Vec<Json> {
    let [Edges(edges), Number(k)] = input else { unreachable!() };
    let nodes: BTreeSet<_> = edges.iter().flatten().collect();
    let colourings = tuples(*k as usize, nodes.len())
        .map(|colours| BTreeMap::from_iter(nodes.iter().zip(colours.iter().map(|colour| colour + 1))));
    once_each(colourings.filter(|colours| edges.iter().all(|ends| all_differ(ends.iter().map(|node| colours[&node])))))
}

fn refusal(edges: &str) -> Option<String> {
    let input = Arguments::from_arguments(&SPEC, &[edges, "3"]);
    input.and_then(|input| (SPEC.build)(&input, &Variant::default())).err().map(|refusal| refusal.0)
}

#[test]
fn a_graph_may_have_100_nodes_and_every_edge_between_two_of_them() {
    let complete =
        |nodes: u32| Vec::from_iter((0..nodes).flat_map(|a| (0..a).map(move |b| format!("[{a},{b}]")))).join(",");
    assert_eq!(refusal(&format!("[{}]", complete(100))), None);
    assert!(refusal(&format!("[{}]", complete(101))).unwrap().contains("limit is 100"));
    assert!(refusal("A-B,B-B").unwrap().contains("B is joined to itself"));
    assert!(refusal("A-B,B-C-D").unwrap().contains("item 2: \"B-C-D\" is not an edge"));
}

#[test]
fn there_may_be_a_thousand_colours() {
    for strategy in [None, Some("forward-check"), Some("fewest-candidates")] {
        let variant = Variant { strategy, ..Variant::default() };
        let run = finished(&setup("colouring", &["A-B", "1000"], variant));
        assert_eq!(run.walk.counts.solutions, 1000 * 999);
    }
}
