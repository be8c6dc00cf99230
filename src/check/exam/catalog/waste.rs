//! Choosing the small input that best shows whether a right solution makes far more calls than it needs.

use super::task::Task;
use crate::check::exam::{Case, WasteTest};
use crate::problem_kit::{Arguments, Variant};
use crate::run::DUPLICATE;
use crate::search::Kinds;
use crate::words::t;

/// The solution is traced on that input, so our own search must take no more steps than this.
const MOST_TRACED_STEPS: u64 = 1500;
/// "Far more" is this many times ours. A search that takes or skips each item makes a few times as many by its nature.
const TIMES_WITHOUT_A_RULE: u64 = 4;
const TIMES_WITHOUT_ANY_TEST: u64 = 12;
/// In a tiny search, a few calls more or less say nothing.
const LEAST_CALLS_SAVED: u64 = 30;
const CALLS_TO_START: u64 = 5;

/// `values_of` gives a case's input as the problem takes it.
pub fn best_test(task: Task, passed: &[Case], values_of: impl Fn(&Case) -> Option<Arguments>) -> Option<WasteTest> {
    // How soon the first answer turns up is a matter of luck.
    if task.problem.stops_at_first || task.spec.judge.wants_one_answer() {
        return None;
    }
    let small = passed.iter().filter(|case| case.is_small() && case.steps <= MOST_TRACED_STEPS);
    let small: Vec<(&Case, Arguments)> = small.filter_map(|case| Some((case, values_of(case)?))).collect();
    test_of_a_rule(task, &small).or_else(|| test_of_rejections(task, &small))
}

/// The input on which one of the problem's pruning rules saves the largest share of the calls.
fn test_of_a_rule(task: Task, small: &[(&Case, Arguments)]) -> Option<WasteTest> {
    let mut savings = Vec::new();
    for (case, input) in small {
        for &rule in task.problem.rules {
            if let Some(unpruned) = calls_without(task, input, rule)
                && unpruned >= TIMES_WITHOUT_A_RULE * case.calls + LEAST_CALLS_SAVED
            {
                savings.push((*case, rule, unpruned));
            }
        }
    }
    let best = savings.into_iter().max_by_key(|(case, _, unpruned)| unpruned / (case.calls + CALLS_TO_START));
    let (case, rule, unpruned) = best?;
    let advice = t!("advice-rule", rule = rule, problem = task.problem.name);
    Some(WasteTest { case: case.clone(), too_many_calls: unpruned * 3 / 4, advice })
}

fn calls_without(task: Task, input: &Arguments, rule: &'static str) -> Option<u64> {
    let mut run = task.setup(input, Variant { without: vec![rule], ..Variant::default() }).start().ok()?;
    run.advance(MOST_TRACED_STEPS, Kinds::NONE);
    run.walk.is_finished().then_some(run.walk.counts.calls)
}

/// The input on which our search skips the most duplicates, or failing that, rejects the most choices.
fn test_of_rejections(task: Task, small: &[(&Case, Arguments)]) -> Option<WasteTest> {
    let counted = small.iter().filter_map(|(case, input)| Some((*case, rejections(task, input)?)));
    let (case, rejections) = counted.max_by_key(|(_, rejections)| *rejections)?;
    let advice = if rejections.duplicates > 0 { t!("advice-duplicate") } else { t!("advice-early") };
    Some(WasteTest { case: case.clone(), too_many_calls: TIMES_WITHOUT_ANY_TEST * case.calls, advice })
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rejections {
    duplicates: u64,
    all: u64,
}

fn rejections(task: Task, input: &Arguments) -> Option<Rejections> {
    let mut run = task.setup(input, Variant::default()).start().ok()?;
    let mut duplicates = 0;
    while run.next_step() {
        duplicates += u64::from(run.reason() == Some(DUPLICATE));
    }
    Some(Rejections { duplicates, all: run.walk.counts.rejections })
}
