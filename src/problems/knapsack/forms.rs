//! The forms in which textbooks and labs set it.

use serde_json::{Value as Json, json};

use crate::problem_kit::Value;
use crate::problem_kit::exam::Field::{self, Length, Pairs};
use crate::problem_kit::exam::usual::numbers_in;
use crate::problem_kit::exam::{Asked, ExamSpec, Form, Given, Picker, Shape};

const ONE_TEST: Field = Field::Fixed("1");
const N: Field = Length(0);
const WEIGHTS: Field = Field::Value(0);
const VALUES: Field = Field::Value(1);
const CAPACITY: Field = Field::Value(2);

const EXAM: ExamSpec = ExamSpec {
    allows: |input| match input {
        [Value::Numbers(weights), Value::Numbers(_), Value::Number(capacity)] => {
            weights.iter().any(|it| it <= capacity)
        }
        _ => false,
    },
    ..ExamSpec::PLAIN
};

const IN_ANY_ORDER: Form = Form {
    exam: &EXAM,
    name_hints: &["knapsack", "背包"],
    givens: &[
        Given { shape: Shape::Numbers, names: &["weight", "w", "wt", "wts"] },
        Given { shape: Shape::Numbers, names: &["value", "v", "p", "val", "profit", "price"] },
        Given { shape: Shape::Number, names: &["capacity", "w", "c", "m", "cap", "weight", "limit"] },
    ],
    layouts: &[
        &[N, CAPACITY, Pairs(0, 1)],
        &[N, CAPACITY, Pairs(1, 0)],
        &[N, CAPACITY, WEIGHTS, VALUES],
        &[N, CAPACITY, VALUES, WEIGHTS],
        &[N, Pairs(0, 1), CAPACITY],
        &[N, Pairs(1, 0), CAPACITY],
        &[N, WEIGHTS, VALUES, CAPACITY],
        &[N, VALUES, WEIGHTS, CAPACITY],
        &[CAPACITY, N, Pairs(0, 1)],
        &[CAPACITY, N, Pairs(1, 0)],
        &[CAPACITY, N, WEIGHTS, VALUES],
        &[CAPACITY, N, VALUES, WEIGHTS],
        &[ONE_TEST, N, CAPACITY, VALUES, WEIGHTS],
        &[WEIGHTS, VALUES, CAPACITY],
        &[VALUES, WEIGHTS, CAPACITY],
    ],
    random_input: Some(random),
    may_give: &[Asked::Best],
    convert_answer: |load| load.get("value").cloned(),
    ..Form::PLAIN
};

/// A textbook's bound counts on this order, and its program asks for it.
const BEST_FIRST: Form = Form {
    variant_message: Some("variant-best-first"),
    only_if_mentioned: &["decreasingorder", "descendingorder", "nonincreasing", "递减", "降序"],
    allows_input: |givens| {
        let items = numbers_in(&givens[0]).into_iter().zip(numbers_in(&givens[1]));
        items.is_sorted_by(|(weight, value), (next_weight, next_value)| value * next_weight >= next_value * weight)
    },
    ..IN_ANY_ORDER
};

pub const FORMS: &[Form] = &[IN_ANY_ORDER, BEST_FIRST];

fn random(picker: &mut Picker, size: usize) -> Vec<Json> {
    let count = 2 + size / 2;
    let weights = picker.distinct(count, 1..=9);
    let values = picker.distinct(count, 10..=40);
    let capacity = picker.number(weights[0]..=weights.iter().sum());
    vec![json!(weights), json!(values), json!(capacity)]
}
