//! The machine takes the steps of plain recursion, and a step is the same by every route.

use super::*;
use crate::search::Counts;

#[test]
fn single_steps_equal_plain_recursion() {
    let mut seen = Kinds::NONE;
    for case in Case::small(400) {
        let (mut machine, mut counts, mut heat) = (case.start(), Counts::default(), Vec::new());
        for line in &case.trace[1..] {
            assert!(!machine.walk.is_finished() && machine.next_step());
            let Event { kind, choice } = line.event;
            counts.steps += 1;
            counts.calls += u64::from(kind == Kind::Call);
            counts.placements += u64::from(kind == Kind::Place);
            counts.rejections += u64::from(line.reason.is_some());
            counts.solutions += u64::from(kind == Kind::Solution);
            let mut path = line.path.clone();
            if kind == Kind::Place {
                path.push(choice);
                heat.resize(heat.len().max(choice as usize / 2 + 1), 0);
                heat[choice as usize / 2] += 1;
            }
            let walk = &machine.walk;
            assert_eq!((walk.event, machine.reason(), walk.depth()), (line.event, line.reason, line.path.len()));
            assert_eq!((walk.counts, &walk.heat, &walk.path()), (counts, &heat, &path));
            path.extend(walk.stranded.iter().rev());
            assert!(machine.problem.path.iter().map(|(choice, _)| choice).eq(&path), "the board holds {path:?}");
            assert!((0.0..=1.0).contains(&machine.share_done()));
            seen = seen.or(Kinds::of([kind]));
        }
        assert!(machine.walk.is_finished() && !machine.next_step() && !machine.next_solution());
        assert!(machine.walk.has_enough() || machine.share_done() == 1.0);
    }
    assert!([Kind::Solution, Kind::Reject, Kind::Cut, Kind::Undo].into_iter().all(|kind| seen.has(kind)));
}

#[test]
fn slices_and_stops_change_nothing() {
    let mut dice = Dice(1);
    for case in Case::small(600) {
        let (mut sliced, mut single) = (case.start(), case.start());
        while !sliced.walk.is_finished() {
            let (from, length, stop) = (sliced.step() as usize, 1 + dice.below(30), dice.kinds());
            let last = case.last().min(from + length);
            let expected = (from + 1..last).find(|&step| stop.has(case.trace[step].event.kind)).unwrap_or(last);
            assert!(sliced.advance((from + length) as u64, stop));
            (from..expected).for_each(|_| assert!(single.next_step()));
            assert_eq!((&sliced.walk, &sliced.problem.path), (&single.walk, &single.problem.path));
            assert!(!sliced.advance(expected as u64, stop));
        }
    }
}

#[test]
fn next_solution_visits_every_answer() {
    for case in Case::small(200) {
        let mut machine = case.start();
        let found: Vec<_> = std::iter::from_fn(|| machine.next_solution().then(|| machine.step() as usize)).collect();
        assert_eq!(found, case.steps_of(Kind::Solution));
    }
}

#[test]
fn a_step_is_the_same_by_every_route() {
    let mut dice = Dice(2);
    for case in Case::small(60).chain(Case::long()) {
        let (mut timeline, answers) = (case.timeline(), case.steps_of(Kind::Solution));
        let (mut now, mut furthest) = (0, 0);
        for _ in 0..80 {
            let (asked, deadline) = (dice.below(case.last() + 3), dice.deadline());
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
                4 | 5 => case.check(&finish(|| timeline.peek(asked as u64, deadline)), reached),
                6 if !answers.is_empty() => {
                    let index = dice.below(answers.len());
                    reached = answers[index];
                    case.check(&finish(|| timeline.peek_answer(index as u64 + 1, deadline)), reached);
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
        assert!(timeline.samples().all(|walk| walk.event == case.trace[walk.counts.steps as usize].event));
    }
}

#[test]
fn steps_far_from_any_checkpoint_are_reached_bit_by_bit() {
    let start = Comb::start(100, 600_000, 3);
    let mut timeline = Timeline::new(start.clone());
    finish(|| timeline.seek(u64::MAX, Instant::now()).then_some(()));
    let (total, mut dice, mut interruptions) = (timeline.total().unwrap(), Dice(3), 0);
    for _ in 0..50 {
        let (step, before) = (dice.below(total as usize) as u64, timeline.now().step());
        finish(|| {
            let arrived = timeline.seek(step, Instant::now());
            assert!(arrived || step > before || timeline.now().step() == before, "a move back is all or nothing");
            interruptions += u32::from(!arrived);
            arrived.then_some(())
        });
        let mut straight = start.clone();
        straight.advance(step, Kinds::NONE);
        assert_eq!(timeline.now().walk, straight.walk);
    }
    assert!(interruptions > 20);
}

#[test]
fn another_limit_gives_the_run_that_had_it_from_the_start() {
    let mut dice = Dice(4);
    for case in Case::small(150).chain(Case::long()) {
        for limit in [None, Some(1), Some(4), Some(2000)] {
            let other = Case::new(case.problem.seed, case.problem.height, limit);
            let mut timeline = case.timeline();
            let step = if dice.below(2) == 0 { case.last() } else { dice.below(case.last()) };
            assert!(timeline.seek(u64::MAX, later()) && timeline.seek(step as u64, later()));
            let mut timeline = timeline.with_limit(limit);
            // The runs part after the answer at which one of them stops.
            let lower = case.limit.into_iter().chain(limit).min();
            let parting = lower.and_then(|lower| case.steps_of(Kind::Solution).get(lower as usize - 1).copied());
            other.check(timeline.now(), parting.map_or(step, |parting| parting.min(step)));
            for step in [dice.below(other.last()), other.last(), dice.below(other.last())] {
                finish(|| timeline.seek(step as u64, Instant::now()).then_some(()));
                other.check(timeline.now(), step);
            }
            assert_eq!(timeline.total(), Some(other.last() as u64));
        }
    }
}
