//! The problem's spec: its names, input and variants, and how a search is built from them.

use std::rc::Rc;

use super::{Input, Knapsack, bugs, forms};
use crate::problem_kit::{Arguments, Bug, Family, Param, ParamType, Spec, Value, Variant, Watchable, checks};
use crate::words::{Refusal, refusal};

const EXAMPLE: &[&str] = &["[3,4,5,2]", "[4,5,8,3]", "9"];

pub static SPEC: Spec = Spec {
    name: "knapsack",
    family: Family::More,
    params: &[
        Param { name: "weights", aliases: &["w"], shape: ParamType::Numbers },
        Param { name: "values", aliases: &["v", "profits"], shape: ParamType::Numbers },
        Param { name: "capacity", aliases: &["c"], shape: ParamType::Number { least: 0, most: i64::MAX } },
    ],
    example: EXAMPLE,
    keeps_best: true,
    rules: &["bound"],
    bugs: &[Bug { name: "low-bound", example: EXAMPLE }],
    build,
    forms: forms::FORMS,
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let [Value::Numbers(weights), Value::Numbers(values), Value::Number(capacity)] = &input.0[..] else {
        return Err(Arguments::mismatch());
    };
    if weights.len() != values.len() {
        return Err(refusal!("knapsack-unequal", weights = weights.len(), values = values.len()));
    }
    checks::amounts("weights", weights, 0)?;
    checks::amounts("values", values, 0)?;
    // Ratios are compared by cross-multiplying. What weighs nothing has no ratio, and comes first.
    let product = |one: usize, other: usize| i128::from(values[one]) * i128::from(weights[other]);
    let mut by_value_per_weight: Vec<_> = (0..weights.len()).collect();
    by_value_per_weight
        .sort_by(|&a, &b| (weights[a] > 0).cmp(&(weights[b] > 0)).then(product(b, a).cmp(&product(a, b))));
    let input =
        Rc::new(Input { weights: weights.clone(), values: values.clone(), capacity: *capacity, by_value_per_weight });
    let has_bound = variant.uses("bound");
    let search = Knapsack { input, has_bound, next: 0, items: Vec::new(), room: *capacity, value: 0, best: None };
    Ok(bugs::plant(search, variant.bug))
}
