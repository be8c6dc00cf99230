use serde_json::{Value as Json, json};

use crate::problem_kit::Value::{self, Number, Numbers};
use crate::problem_kit::Variant;
use crate::problem_kit::oracle::{Oracle, once_each, selections, sorted};
use crate::problems::tests::{self, assert_refused, assert_shown_at_depth_1000, bug, refusal, setup, without};

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.numbers(4, 1..=9), dice.one(-1..=8)], answers };

fn answers(input: &[Value]) -> Vec<Json> {
    let [Numbers(nums), Number(target)] = input else { unreachable!() };
    let most = target.max(&0) / nums.iter().min().unwrap_or(&1);
    once_each(selections(nums, most as usize).filter(|items| items.iter().sum::<i64>() == *target).map(sorted))
}

pub const ORACLE_2: Oracle =
    Oracle { input: |dice| vec![dice.numbers(7, 1..=4), dice.one(-1..=7)], answers: answers_2 };

fn answers_2(input: &[Value]) -> Vec<Json> {
    let [Numbers(nums), Number(target)] = input else { unreachable!() };
    once_each(selections(nums, 1).filter(|items| items.iter().sum::<i64>() == *target).map(sorted))
}

#[test]
fn the_depth_limit_follows_rules_and_bugs() {
    let is_refused = |problem, target, variant| refusal(problem, &["[2,3]", target], variant).is_some();
    assert!(!is_refused("combination-sum", "2001", Variant::default()));
    assert!(is_refused("combination-sum", "2002", Variant::default()));
    assert!(!is_refused("combination-sum", "2000", without("sum-too-big")));
    assert!(is_refused("combination-sum", "2001", without("sum-too-big")));
    assert!(!is_refused("combination-sum", "9999", bug("wrong-start")));
    assert!(!is_refused("combination-sum-2", "9999", Variant::default()));
    assert!(is_refused("combination-sum-2", "9999", bug("wrong-start")));
}

#[test]
fn sums_never_overflow() {
    let most = i64::MAX.to_string();
    let list = json!([i64::MAX - 1, i64::MAX]).to_string();
    for problem in ["combination-sum", "combination-sum-2"] {
        for variant in [Variant::default(), without("sum-too-big")] {
            assert_eq!(tests::answers(&setup(problem, &[&list, &most], variant)), [json!([i64::MAX])]);
        }
    }
}

#[test]
fn a_refusal_names_the_argument_and_the_cause() {
    assert_refused("combination-sum", &["[2,0]", "7"], "candidates: 0 is not allowed; each must be at least 1");
    assert_refused("combination-sum-2", &["[2,-3]", "7"], "candidates: -3 is not allowed; each must be at least 1");
    assert_refused(
        "combination-sum",
        &["[2,3,2]", "7"],
        "candidates: 2 appears more than once; for repeated values, use combination-sum-2",
    );
}

#[test]
fn the_largest_input_can_be_shown() {
    assert_shown_at_depth_1000("combination-sum", &["[1]", "1000"]);
    assert_shown_at_depth_1000("combination-sum-2", &[&json!(vec![1; 1000]).to_string(), "1000"]);
}
