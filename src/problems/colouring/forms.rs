//! The forms in which textbooks and labs set it.

use serde_json::{Value as Json, json};

use crate::problem_kit::Value;
use crate::problem_kit::exam::Field::{self, EdgeCount, Edges, Length};
use crate::problem_kit::exam::given::{in_order_of_keys, matrix_of_edges};
use crate::problem_kit::exam::{
    Asked, ExamSpec, Form, Given, Notation, Picker, Printed, Question, Shape, node_names, rules,
};
use crate::words::t;

const NODES: Field = Length(0);
const MATRIX: Field = Field::Value(0);
const EDGES: Field = EdgeCount(0);
const FROM_0: Field = Edges { of: 0, first: 0 };
const FROM_1: Field = Edges { of: 0, first: 1 };
const K: Field = Field::Value(1);

/// A graph that a search can colour only if it goes back and takes its colours off again. A random one seldom is.
struct Trap {
    nodes: usize,
    edges: &'static [[usize; 2]],
    colours: usize,
}

const TRAPS: [Trap; 2] = [
    Trap { nodes: 5, edges: &[[0, 1], [0, 4], [2, 3], [3, 4]], colours: 2 },
    Trap { nodes: 6, edges: &[[0, 1], [0, 2], [0, 3], [0, 5], [1, 2], [2, 5], [3, 4], [3, 5]], colours: 3 },
];

const EXAM: ExamSpec = ExamSpec {
    allows: |input| matches!(input, [Value::Edges(edges), Value::Number(1..)] if edges.iter().any(|it| it.len() == 2)),
    broken_rule,
    ..ExamSpec::PLAIN
};

const OF_A_MATRIX: Form = Form {
    exam: &EXAM,
    name_hints: &["coloring", "colouring", "graphcolo", "mcolo", "着色"],
    givens: &[
        Given { shape: Shape::Graph, names: &["graph", "g", "adj", "matrix", "edges"] },
        Given { shape: Shape::Number, names: &["m", "k", "color", "colour"] },
    ],
    layouts: &[
        &[NODES, MATRIX, K],
        &[NODES, K, MATRIX],
        &[K, NODES, MATRIX],
        &[NODES, EDGES, FROM_0, K],
        &[NODES, EDGES, FROM_1, K],
        &[NODES, EDGES, K, FROM_0],
        &[NODES, EDGES, K, FROM_1],
        &[NODES, K, EDGES, FROM_0],
        &[NODES, K, EDGES, FROM_1],
        &[K, NODES, EDGES, FROM_0],
        &[K, NODES, EDGES, FROM_1],
        &[Field::Fixed("1"), NODES, K, EDGES, FROM_1],
    ],
    random_input: Some(random),
    may_give: &[Asked::One, Asked::All, Asked::Count, Asked::Exists],
    notations: &[
        Notation::new("notation-colours-from-one", Printed::List, colours::<1>),
        Notation::new("notation-colours-from-zero", Printed::List, colours::<0>),
        Notation::new("notation-colours-from-one", Printed::Column, colours::<1>),
        Notation::new("notation-colours-from-zero", Printed::Column, colours::<0>),
    ],
    convert_answer: |colours| in_order_of_keys(&colours),
    ..Form::PLAIN
};

/// Only a program that holds its map is judged so.
const OF_A_MAP: Form = Form {
    givens: &[
        Given { shape: Shape::NamedGraph, names: &["graph", "neighbo", "adj", "edges", "constraints", "borders"] },
        Given { shape: Shape::Palette, names: &["colours", "color", "colour", "domain", "m", "k"] },
    ],
    layouts: &[],
    random_input: None,
    may_give: &[Asked::One],
    notations: &[Notation::new("notation-named-colours", Printed::Labels, named_colours)],
    ..OF_A_MATRIX
};

pub const FORMS: &[Form] = &[OF_A_MATRIX, OF_A_MAP];

fn random(picker: &mut Picker, size: usize) -> Vec<Json> {
    let nodes = 2 + size.div_ceil(2);
    if let Some(trap) = TRAPS.iter().find(|trap| trap.nodes == nodes)
        && picker.one_in(3)
    {
        return vec![matrix_of_edges(nodes, trap.edges), json!(trap.colours)];
    }
    let mut edges = vec![[0, 1 + picker.below(nodes - 1)]];
    for node in 1..nodes {
        for other in 0..node {
            if picker.one_in(2) {
                edges.push([node, other]);
            }
        }
    }
    vec![matrix_of_edges(nodes, &edges), json!(picker.number(2..=3))]
}

/// They are numbered as they first come.
fn named_colours(question: &Question, value: &Json) -> Option<Json> {
    let names = node_names(&question.givens[0]);
    let mut palette: Vec<&str> = Vec::new();
    let mut colours = Vec::new();
    for name in &names {
        let colour = value.get(name)?.as_str()?;
        if !palette.contains(&colour) {
            palette.push(colour);
        }
        colours.push(palette.iter().position(|known| *known == colour)? + 1);
    }
    // An echo of the map has a neighbour after each name.
    let is_echo = palette.iter().all(|colour| names.iter().any(|name| name == colour));
    if is_echo { None } else { Some(json!(colours)) }
}

fn colours<const FIRST: u64>(question: &Question, value: &Json) -> Option<Json> {
    let colours: Vec<u64> = rules::read(&in_order_of_keys(value).unwrap_or_else(|| value.clone()))?;
    if colours.len() != question.size() {
        return None;
    }
    colours.iter().map(|colour| colour.checked_sub(FIRST)?.checked_add(1)).collect()
}

fn broken_rule(input: &[Value], answer: &Json) -> Option<String> {
    let [Value::Edges(edges), Value::Number(k)] = input else { return None };
    let colours: Vec<u64> = rules::read(answer)?;
    if colours.iter().any(|&colour| colour > k.unsigned_abs()) {
        return Some(t!("rule-too-many-colours", most = *k));
    }
    let colour_of = |node: &String| colours.get(node.parse::<usize>().ok()?);
    let clash = edges.iter().find(|ends| matches!(&ends[..], [one, other] if colour_of(one) == colour_of(other)))?;
    Some(t!("rule-same-colour", one = &clash[0], other = &clash[1]))
}
