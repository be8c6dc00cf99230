use serde_json::Value as Json;

use super::SPEC;
use crate::problem_kit::Value::{self, Number, Numbers};
use crate::problem_kit::oracle::{Oracle, once_each, sorted, tuples};
use crate::problem_kit::{Arguments, Setup, Variant};
use crate::search::Kinds;

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.numbers(7, 1..=4), dice.one(1..=3)], answers };

/// Each bucket in descending order, and the buckets too.
fn answers(input: &[Value]) -> Vec<Json> {
    let [Numbers(nums), Number(k)] = input else { unreachable!() };
    let k = *k as usize;
    let descending = Vec::from_iter(sorted(nums.clone()).into_iter().rev());
    let shares = tuples(k, nums.len()).map(|homes| {
        let mut buckets = vec![Vec::new(); k];
        descending.iter().zip(homes).for_each(|(&number, home)| buckets[home].push(number));
        buckets.sort_by(|one, other| other.cmp(one));
        buckets
    });
    let sum = |bucket: &Vec<i64>| bucket.iter().sum::<i64>();
    once_each(
        shares.filter(|buckets| buckets.iter().all(|bucket| !bucket.is_empty() && sum(bucket) == sum(&buckets[0]))),
    )
}

#[test]
fn without_the_rule_an_answer_is_met_once_for_each_order_of_its_buckets() {
    let found = |without| {
        let input = Arguments::from_line(&SPEC, "[1,2,3,4,5,6] 3").unwrap();
        let mut run = Setup { spec: &SPEC, input, variant: Variant { without, ..Variant::default() }, limit: None }
            .start()
            .unwrap();
        run.advance(u64::MAX, Kinds::NONE);
        run.walk.counts.solutions
    };
    assert_eq!([found(Vec::new()), found(vec!["same-bucket"])], [1, 6]);
}
