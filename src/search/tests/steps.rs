//! The machine takes the steps of plain recursion.

use super::*;
use crate::search::Counts;

#[test]
fn single_steps_equal_plain_recursion() {
    let mut seen = Kinds::NONE;
    for case in Sample::small(400) {
        let mut machine = case.start();
        let mut counts = Counts::default();
        let mut heat = Vec::new();
        for line in &case.trace[1..] {
            assert!(!machine.walk.is_finished() && machine.next_step());
            let Event { kind, choice } = line.event;
            counts.steps += 1;
            counts.calls += u64::from(kind == Kind::Call);
            counts.placements += u64::from(kind == Kind::Place);
            counts.rejections += u64::from(line.reason.is_some());
            counts.cuts += u64::from(kind == Kind::Cut);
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
            path.extend(walk.never_undone.iter().rev());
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
    let mut dice = Chance(1);
    for case in Sample::small(600) {
        let mut sliced = case.start();
        let mut single = case.start();
        while !sliced.walk.is_finished() {
            let from = sliced.step() as usize;
            let length = 1 + dice.below(30);
            let stop = dice.kinds();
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
    for case in Sample::small(200) {
        let mut machine = case.start();
        let found: Vec<_> = std::iter::from_fn(|| machine.next_solution().then(|| machine.step() as usize)).collect();
        assert_eq!(found, case.steps_of(Kind::Solution));
    }
}
