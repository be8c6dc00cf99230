//! The counter finds the answers of plain recursion, however its work is sliced and split.

use super::*;
use crate::search::{Advance, Counter};

#[test]
fn parts_add_up_to_plain_recursion() {
    let mut chance = Chance(1);
    let mut splits = 0;
    for case in (0..200).map(|seed| Sample::new(seed, 6, None)) {
        let call = case.problem.call();
        let mut found = u64::from(call.answer);
        let mut parts = vec![Counter::new(call.choices)];
        while let Some(mut part) = parts.pop() {
            let mut problem = case.problem.clone();
            part.path().for_each(|choice| problem.place(choice));
            while !part.is_finished() {
                found += problem.count(&mut part, 1 + chance.below(5) as u32);
                if let Some(rest) = part.split_off() {
                    parts.push(rest);
                    splits += 1;
                }
            }
        }
        assert_eq!(found, case.steps_of(Kind::Solution).len() as u64, "seed {}", case.problem.seed);
    }
    assert!(splits > 200);
}
