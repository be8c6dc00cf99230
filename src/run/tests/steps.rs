//! A step is the same by every route, within the budgets for memory.

use super::*;

#[test]
fn a_step_is_the_same_by_every_route() {
    let mut dice = Chance(2);
    for case in Sample::small(60).chain(Sample::long()) {
        let mut timeline = case.timeline();
        let answers = case.steps_of(Kind::Solution);
        let mut now = 0;
        let mut furthest = 0;
        for _ in 0..80 {
            let asked = dice.below(case.last() + 3);
            let deadline = dice.deadline();
            let mut reached = asked.min(case.last());
            match dice.below(8) {
                0..=2 => {
                    finish(|| timeline.seek(asked as u64, deadline).then_some(()));
                    now = reached;
                }
                3 => {
                    now = now.saturating_sub(1);
                    finish(|| timeline.seek(now as u64, deadline).then_some(()));
                    reached = now;
                }
                4 | 5 => case.check(&*finish(|| timeline.peek(asked as u64, deadline)), reached),
                6 if !answers.is_empty() => {
                    let index = dice.below(answers.len());
                    reached = answers[index];
                    case.check(&*finish(|| timeline.peek_answer(index as u64 + 1, deadline)), reached);
                }
                _ => {
                    timeline.run(None, &[], Instant::now());
                    reached = timeline.now().step() as usize;
                    assert!(reached > now || now == case.last());
                    now = reached;
                }
            }
            furthest = furthest.max(reached);
            case.check(timeline.now(), now);
            assert_eq!(timeline.furthest().counts.steps, furthest as u64);
            assert_eq!(timeline.total(), (furthest == case.last()).then_some(furthest as u64));
        }
        assert!(timeline.peek_answer(answers.len() as u64 + 1, later()).is_none());
        assert!(timeline.samples().all(|at| at.is(case.trace[at.counts.steps as usize].event.kind)));
    }
}

#[test]
fn steps_far_from_any_checkpoint_are_reached_bit_by_bit() {
    let start = comb(100, 600_000, 3);
    let mut timeline = Timeline::new(start.clone());
    finish(|| timeline.seek(u64::MAX, Instant::now()).then_some(()));
    let total = timeline.total().unwrap();
    let mut dice = Chance(3);
    let mut interruptions = 0;
    for _ in 0..50 {
        let step = dice.below(total as usize) as u64;
        let before = timeline.now().step();
        finish(|| {
            let arrived = timeline.seek(step, Instant::now());
            assert!(arrived || step > before || timeline.now().step() == before, "a move back is all or nothing");
            interruptions += u32::from(!arrived);
            arrived.then_some(())
        });
        let mut straight = start.clone();
        straight.advance(step, Kinds::NONE);
        assert_eq!(state(timeline.now()), state(&*straight));
    }
    assert!(interruptions > 20);
}

#[test]
fn lifting_the_limit_gives_the_run_that_never_had_one() {
    let mut dice = Chance(4);
    for case in Sample::small(450).chain(Sample::long()) {
        let other = Sample::new(case.problem.seed, case.problem.height, None);
        let mut timeline = case.timeline();
        let step = if dice.below(2) == 0 { case.last() } else { dice.below(case.last()) };
        assert!(timeline.seek(u64::MAX, later()) && timeline.seek(step as u64, later()));
        let mut timeline = timeline.without_limit();
        // The runs part after the answer at which one of them stops.
        let parting = case.limit.and_then(|limit| case.steps_of(Kind::Solution).get(limit as usize - 1).copied());
        other.check(timeline.now(), parting.map_or(step, |parting| parting.min(step)));
        for step in [dice.below(other.last()), other.last(), dice.below(other.last())] {
            finish(|| timeline.seek(step as u64, Instant::now()).then_some(()));
            other.check(timeline.now(), step);
        }
        assert_eq!(timeline.total(), Some(other.last() as u64));
    }
}

/// Runs to the end and a little way back, a slice at a time. Returns the spacing that it ends with.
fn run_within_budgets(start: Box<dyn Run>) -> u64 {
    let mut timeline = Timeline::new(start);
    let seek = |timeline: &mut Timeline, step| {
        let arrived = timeline.seek(step, Instant::now());
        let spacing = timeline.checkpoints.assert_within_budgets();
        arrived.then_some(spacing)
    };
    finish(|| seek(&mut timeline, u64::MAX));
    let total = timeline.now().step();
    let spacing = finish(|| seek(&mut timeline, total - 2000));
    assert_eq!(timeline.now().step(), total - 2000);
    spacing
}

#[test]
fn a_long_run_stays_within_the_budgets() {
    assert_eq!(run_within_budgets(comb(10, 500_000, 2)), 16_384);
}

#[test]
fn a_deep_wide_stack_stays_within_the_budgets() {
    // At its deepest, one clone is larger than the whole budget for recent ones.
    assert!(run_within_budgets(comb(500, 0, 400)) > 65_536);
}
