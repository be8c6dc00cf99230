//! Advice for a solution that is right, but makes far more calls than it needs.

use super::cases::{Case, Task};
use super::recording;
use crate::job::Cancel;
use crate::problem_kit::Variant;
use crate::run::DUPLICATE;
use crate::search::Kinds;
use crate::traced::Program;
use crate::words::t;

/// The solution is traced on one input, so that input must be small.
const MOST_STEPS: u64 = 1500;
/// "Far more" is this many times ours. A search that takes or skips each item makes a few times as many by its nature.
const WITHOUT_A_RULE: u64 = 4;
const WITHOUT_ANY_TEST: u64 = 12;

pub fn advice(task: Task, program: &Program, passed: &[Case], stop: &Cancel) -> Option<String> {
    // How soon the first answer turns up is a matter of luck.
    let small = || passed.iter().filter(|case| case.steps <= MOST_STEPS && !task.problem.stops_at_first);
    let calls = |case: &Case, without: &[&'static str]| {
        let mut run =
            task.setup(&case.input, Variant { without: without.into(), ..Variant::default() }).start().ok()?;
        run.advance(MOST_STEPS, Kinds::NONE);
        run.walk.is_finished().then_some(run.walk.counts.calls)
    };
    let savings = small().flat_map(|case| task.problem.rules.iter().map(move |&rule| (case, rule)));
    let savings = savings.filter_map(|(case, rule)| Some((case, rule, calls(case, &[])?, calls(case, &[rule])?)));
    let best = savings
        .filter(|&(.., ours, without)| without >= WITHOUT_A_RULE * ours + 30)
        .max_by_key(|&(.., ours, without)| without / (ours + 5));
    let (case, rule, ours, bar) = match best {
        Some((case, rule, ours, without)) => (case, Some(rule), ours, without * 3 / 4),
        None => {
            let (case, rule) = small()
                .filter_map(|case| Some((case, rejections(task, case)?)))
                .max_by_key(|(_, (count, _))| *count)
                .map(|(case, (_, rule))| (case, rule))?;
            let ours = calls(case, &[])?;
            (case, rule, ours, WITHOUT_ANY_TEST * ours)
        }
    };
    let theirs = recording::recursive_calls(program, case, stop);
    if theirs < bar {
        return None;
    }
    let counts = t!("check-many-calls", input = task.entry.line(&case.arguments), theirs = theirs, ours = ours);
    let advice = match rule {
        Some(DUPLICATE) => t!("check-advice-duplicate"),
        Some(rule) => t!("check-advice-rule", rule = rule, problem = task.problem.name),
        None => t!("check-advice-early"),
    };
    Some(t!("check-two-sentences", first = counts, second = advice))
}

/// How many choices our search rejects, and whether it does so for being duplicates.
fn rejections(task: Task, case: &Case) -> Option<(u64, Option<&'static str>)> {
    let mut run = task.setup(&case.input, Variant::default()).start().ok()?;
    let mut duplicates = 0;
    while run.next_step() {
        duplicates += u64::from(run.reason() == Some(DUPLICATE));
    }
    Some(if duplicates > 0 { (MOST_STEPS + duplicates, Some(DUPLICATE)) } else { (run.walk.counts.rejections, None) })
}
