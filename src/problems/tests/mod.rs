//! Tests that hold for every problem in the catalog, and what the tests of single problems share.

mod answers;
mod lessons;
mod limits;

use serde_json::{Value as Json, json};

use crate::problem_kit::{Arguments, BuiltIn, Setup, Spec, Variant, oracle};
use crate::problems::CATALOG;
use crate::search::Kinds;
pub use lessons::check_step;
pub use limits::{assert_refused, assert_shown_at_depth_1000, refusal};

fn spec(name: &str) -> &'static Spec {
    CATALOG.iter().find(|spec| spec.name == name).unwrap()
}

/// Goes on to the last answer.
pub fn setup(name: &str, arguments: &[&str], variant: Variant) -> Setup {
    Setup { spec: spec(name), input: Arguments::from_arguments(spec(name), arguments).unwrap(), variant, limit: None }
}

pub fn bug(name: &'static str) -> Variant {
    Variant { bug: Some(name), ..Variant::default() }
}

pub fn without(rule: &'static str) -> Variant {
    Variant { without: vec![rule], ..Variant::default() }
}

fn every_variant(setup: &Setup) -> Vec<Variant> {
    setup.sound_variants().into_iter().chain(setup.spec.bugs.iter().map(|known| bug(known.name))).collect()
}

pub fn finished(setup: &Setup) -> BuiltIn {
    let mut run = setup.start().unwrap();
    run.advance(u64::MAX, Kinds::NONE);
    run
}

/// In the order that they are found.
pub fn answers(setup: &Setup) -> Vec<Json> {
    let mut run = setup.start().unwrap();
    std::iter::from_fn(|| run.next_solution().then(|| json!(run.problem.answer()))).collect()
}

pub fn calls_to_first_answer(problem: &str, argument: &str, strategy: &'static str) -> u64 {
    let variant = Variant { strategy: Some(strategy), ..Variant::default() };
    let mut run = Setup { limit: Some(1), ..setup(problem, &[argument], variant) }.start().unwrap();
    run.advance(10_000_000, Kinds::NONE);
    assert_eq!(run.walk.counts.solutions, 1, "{problem} {argument}");
    run.walk.counts.calls
}

/// The command that shows a failure.
fn describe(setup: &Setup) -> String {
    format!("{} {:?} {}", setup.spec.name, setup.input.arguments(setup.spec), setup.variant.options().join(" "))
}

/// The same inputs every time, each going on to its last answer.
pub fn random_setups(spec: &'static Spec, count: usize) -> Vec<Setup> {
    let mut dice = oracle::Dice::new(spec.number().unwrap_or(0).into());
    let setup =
        |_| Setup { spec, input: Arguments((spec.oracle.input)(&mut dice)), variant: Variant::default(), limit: None };
    let setups: Vec<_> = (0..count * 20).map(setup).filter(|setup| setup.start().is_ok()).take(count).collect();
    assert_eq!(setups.len(), count, "{} refuses nearly everything", spec.name);
    setups
}
