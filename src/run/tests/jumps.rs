//! Every jump lands where a plain scan of the trace says.

use super::*;
use crate::run::{Goal, Jump, Landing, Pattern};

fn pattern(dice: &mut Chance, height: usize) -> Pattern {
    let kinds = dice.kinds();
    let mut sometimes = |bound| (dice.below(3) == 0).then(|| dice.below(bound));
    Pattern {
        kinds,
        depth: sometimes(height + 1),
        spot: sometimes(5),
        choice: sometimes(10).map(|choice| choice as Choice),
        reason: sometimes(3).map(|index| ["hopeless", "taken", "duplicate"][index]),
        ..Pattern::default()
    }
}

fn fits(pattern: &Pattern, line: &TracedStep) -> bool {
    let choice = line.event.kind.has_choice().then_some(line.event.choice);
    pattern.kinds.has(line.event.kind)
        && pattern.depth.is_none_or(|depth| depth == line.path.len())
        && (pattern.choice.is_none() || pattern.choice == choice)
        && (pattern.spot.is_none() || pattern.spot == choice.map(|choice| choice as usize / 2))
        && (pattern.reason.is_none() || pattern.reason == line.reason)
}

fn scan(case: &Sample, from: usize, goal: &Goal) -> Option<usize> {
    let any = |patterns: &[Pattern], step: usize| patterns.iter().any(|pattern| fits(pattern, &case.trace[step]));
    match goal {
        &Goal::Step(step) => Some(case.last().min(step as usize)),
        &Goal::Answer(number) => case.steps_of(Kind::Solution).get((number as usize).checked_sub(1)?).copied(),
        Goal::Next(patterns) => (from + 1..=case.last()).find(|&step| any(patterns, step)),
        Goal::Previous(patterns) => (1..from).rfind(|&step| any(patterns, step)),
    }
}

#[test]
fn every_goal_lands_where_a_scan_of_the_trace_says_or_stays_put() {
    let mut dice = Chance(5);
    let mut landings = [0, 0];
    for case in Sample::small(100).chain(Sample::long()) {
        let mut timeline = case.timeline();
        let answers = case.steps_of(Kind::Solution).len();
        for _ in 0..150 {
            let patterns = (0..=dice.below(3)).map(|_| pattern(&mut dice, case.problem.height)).collect();
            let goal = match dice.below(7) {
                0 => Goal::Step(dice.below(case.last() + 5) as u64),
                1 => Goal::Step([0, u64::MAX][dice.below(2)]),
                2 => Goal::Answer(dice.below(answers * 9 / 8 + 2) as u64),
                3 | 4 => Goal::Next(patterns),
                _ => Goal::Previous(patterns),
            };
            let from = timeline.now().step() as usize;
            let deadline = dice.deadline();
            let expected = scan(&case, from, &goal);
            let mut jump = Jump::new(goal.clone(), &timeline);
            let landing = finish(|| {
                assert!(jump.searched(&timeline) <= case.last() as u64);
                jump.work(&mut timeline, deadline)
            });
            assert_eq!(landing == Landing::Arrived, expected.is_some(), "{goal:?} from {from}");
            assert_eq!(timeline.now().step() as usize, expected.unwrap_or(from), "{goal:?} from {from}");
            case.check(timeline.now(), expected.unwrap_or(from));
            landings[landing as usize] += 1;
        }
    }
    assert!(landings.iter().all(|&count| count > 1000), "{landings:?}");
}

#[test]
fn a_search_back_resumes_inside_a_long_stretch() {
    let mut timeline = Timeline::new(comb(2, 30_000_000, 1));
    assert!(timeline.seek(u64::MAX, later()));
    // After the call and the gaps come the tooth's place, call and answer.
    let first_answer = 1 + 30_000_000 + 3;
    assert!(timeline.seek(first_answer + 1_000_000, later()));
    let mut jump = Jump::new(Goal::Previous(vec![Pattern::of([Kind::Solution])]), &timeline);
    let mut searched = vec![];
    let landing = finish(|| {
        assert_eq!(timeline.now().step(), first_answer + 1_000_000, "a jump back that is dropped has not moved");
        searched.push(jump.searched(&timeline));
        jump.work(&mut timeline, Instant::now())
    });
    assert_eq!((landing, timeline.now().step()), (Landing::Arrived, first_answer));
    assert!(searched.is_sorted() && searched.len() > 100 && searched[searched.len() - 1] > 900_000);
}
