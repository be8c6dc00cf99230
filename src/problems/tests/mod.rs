//! Tests that hold for every problem in the catalog.

mod answers;
mod lessons;
mod limits;

use serde_json::{Value as Json, json};

use crate::lesson::{Arguments, BuiltIn, Setup, Spec, Variant, oracle};
use crate::problems::CATALOG;
use crate::search::Kinds;

fn spec(name: &str) -> &'static Spec {
    CATALOG.iter().find(|spec| spec.name == name).unwrap()
}

/// Goes on to the last answer.
fn setup(name: &str, arguments: &[&str], variant: Variant) -> Setup {
    Setup { spec: spec(name), input: Arguments::from_arguments(spec(name), arguments).unwrap(), variant, limit: None }
}

fn bug(name: &'static str) -> Variant {
    Variant { bug: Some(name), ..Variant::default() }
}

fn without(rule: &'static str) -> Variant {
    Variant { without: vec![rule], ..Variant::default() }
}

fn every_variant(setup: &Setup) -> Vec<Variant> {
    setup.sound_variants().into_iter().chain(setup.spec.bugs.iter().map(|known| bug(known.name))).collect()
}

fn finished(setup: &Setup) -> BuiltIn {
    let mut run = setup.start().unwrap();
    run.advance(u64::MAX, Kinds::NONE);
    run
}

/// In the order that they are found.
fn answers(setup: &Setup) -> Vec<Json> {
    let mut run = setup.start().unwrap();
    std::iter::from_fn(|| run.next_solution().then(|| json!(run.problem.answer()))).collect()
}

/// The command that shows a failure.
fn describe(setup: &Setup) -> String {
    format!("{} {:?} {}", setup.spec.name, setup.input.arguments(setup.spec), setup.variant.options().join(" "))
}
