//! The problem's spec: its names, input and variants, and how a search is built from them.

use std::rc::Rc;

use super::graph::Network;
use super::node_set::NodeSet;
use super::{Colouring, Strategy, bugs, forms};
use crate::problem_kit::{Arguments, Bug, Family, Param, ParamType, Spec, Value, Variant, Watchable};
use crate::words::Refusal;

/// The states and territories of Australia, in an order that leads to a dead end.
const AUSTRALIA: &[&str] = &["WA-NT,NSW-V,NT-Q,Q-NSW,SA-WA,SA-NT,SA-Q,SA-NSW,SA-V,T", "3"];

pub static SPEC: Spec = Spec {
    name: "colouring",
    aliases: &["coloring", "graph-colouring", "graph-coloring"],
    family: Family::More,
    params: &[
        Param { name: "edges", aliases: &["graph"], shape: ParamType::Edges },
        Param { name: "k", aliases: &["m", "colours", "colors"], shape: ParamType::Number { least: 1, most: 1000 } },
    ],
    example: AUSTRALIA,
    stops_at_first: true,
    strategies: &["in-order", "forward-check", "fewest-candidates"],
    quickest: Some("fewest-candidates"),
    bugs: &[Bug { name: "no-undo", example: &["WA-NT,NSW-V,SA-WA,SA-NT,SA-Q,SA-NSW,SA-V,NT-Q,Q-NSW,T", "3"] }],
    build,
    forms: forms::FORMS,
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let [Value::Edges(edges), Value::Number(k)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    let graph = Rc::new(Network::of(edges)?);
    let strategy = match variant.strategy {
        None => Strategy::InOrder,
        Some("forward-check") => Strategy::ForwardCheck,
        Some(_) => Strategy::FewestCandidates,
    };
    let k = *k as usize;
    let nodes = graph.names.len();
    let mut nodes_of = vec![NodeSet::default(); k + 1];
    nodes_of[0] = NodeSet::of(0..nodes);
    let search = Colouring { graph, k, strategy, colours: vec![0; nodes], nodes_of, coloured: 0 };
    Ok(bugs::plant(search, variant.bug))
}
