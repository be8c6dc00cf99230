//! The problem's spec: its names, input and variants, and how a search is built from them.

use std::rc::Rc;

use super::map::Map;
use super::{Flight, HOME, Itinerary, exam, forms, keep_connected};
use crate::problem_kit::{Arguments, Family, Param, ParamType, Spec, Value, Variant, Watchable};
use crate::search::Choice;
use crate::values::DisplayHints;
use crate::words::Refusal;

pub static SPEC: Spec = Spec {
    name: "itinerary",
    leetcode: &[(332, "reconstruct-itinerary")],
    family: Family::Permutations,
    params: &[Param { name: "tickets", aliases: &[], shape: ParamType::Tickets }],
    example: &[r#"[["JFK","SFO"],["JFK","DEN"],["BOS","JFK"],["JFK","BOS"],["SFO","JFK"]]"#],
    exams: &[exam::EXAM],
    forms: forms::FORMS,
    stops_at_first: true,
    strategies: &["loop", "keep-connected"],
    quickest: Some("keep-connected"),
    build,
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    hints: DisplayHints { returns_one_answer: true, ..DisplayHints::NONE },
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let [Value::Tickets(tickets)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    let mut sorted = tickets.clone();
    sorted.sort();
    let piles: Vec<_> = sorted.chunk_by(|one, other| one == other).collect();
    let leaving = |airport: &str| {
        let first = piles.partition_point(|pile| pile[0][0].as_str() < airport);
        first as Choice..piles.partition_point(|pile| pile[0][0].as_str() <= airport) as Choice
    };
    let flight = |pile: &&[[String; 2]]| {
        let [from, to] = pile[0].clone();
        Flight { onward: leaving(&to), from, to, tickets: pile.len() }
    };
    let keeps_connected = variant.strategy.is_some();
    Ok(Box::new(Itinerary {
        flights: piles.iter().map(flight).collect(),
        from_home: leaving(HOME),
        tickets: tickets.len(),
        left: piles.iter().map(|pile| pile.len() as u16).collect(),
        path: Vec::new(),
        keeps_connected,
        is_hopeless: keeps_connected && !keep_connected::is_balanced(tickets),
        map: Rc::new(Map::of(&Vec::from_iter(piles.iter().map(|pile| &pile[0])))),
    }))
}
