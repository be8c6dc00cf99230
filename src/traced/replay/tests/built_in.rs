//! A built-in run, written to a log as a probe would write it, and replayed.

use std::fmt::Write;

use serde_json::json;

use super::of_log;
use crate::problem_kit::{Setup, Variant};
use crate::problems::CATALOG;
use crate::run::{Counts, Kind, Kinds, Progress, Run, TurnState};

fn next_step(run: &mut dyn Run) -> bool {
    run.advance(run.step() + 1, Kinds::NONE) == Progress::Moved
}

/// One step of the log for each of the run's.
fn record(mut run: Box<dyn Run>) -> String {
    let mut log = String::from("O 1 []\nG path @1\nO 2 []\nG answers @2\n");
    while next_step(&mut *run) {
        let at = run.position();
        let records = if at.is(Kind::Call) {
            format!("C 1 backtrack\nV given ?{}", json!(run.call(at.depth()).unwrap().arguments))
        } else if at.is(Kind::Solution) {
            format!("L 2\n+ 2 [{}]", json!(run.answer(run.found()).unwrap()))
        } else if at.is(Kind::Place) {
            format!("L 4\n+ 1 {}", json!(run.short_label(at.choice.unwrap())))
        } else if at.is(Kind::Undo) {
            format!("L 5\n- 1 {}", at.depth())
        } else if at.is(Kind::Return) {
            format!("R 6 {}", at.has_enough)
        } else {
            "L 3".into()
        };
        writeln!(log, "{records}").unwrap();
    }
    log + "X returned\n"
}

fn stack(run: &dyn Run) -> Vec<(u64, Option<usize>)> {
    let calls = (0..run.position().calls_open).map(|depth| run.call(depth).unwrap());
    calls.map(|call| (call.called_at, call.level)).collect()
}

/// The open nodes, each with the calls that it has made. A log knows a rejection only as a line, and a choice only
/// once its call is made.
fn tree(run: &dyn Run) -> Vec<String> {
    let node = |level| {
        let open = run.level(level).unwrap();
        let calls = run.turns(level).into_iter().filter_map(|turn| {
            let label = run.short_label(turn.choice);
            match turn.state {
                TurnState::Tried(it) => {
                    Some(format!("{label} {:?}", (it.placed_at, it.returned_at, it.solutions, it.undone)))
                }
                TurnState::InHand { step } if step < run.step() => Some(format!("[{label}] {step}")),
                _ => None,
            }
        });
        format!("{} {} {:?}", open.solutions_before, open.answer, calls.collect::<Vec<_>>())
    };
    (0..run.position().levels_open).map(node).collect()
}

#[test]
fn a_built_in_run_replayed_from_a_log_has_the_same_stack_tree_and_counts_at_every_step() {
    for &spec in CATALOG {
        let mut built_in = Setup::example(spec, Variant::default()).unwrap().watch().unwrap();
        let replayed: &mut dyn Run = &mut of_log(record(built_in.clone()).as_bytes(), 1000);
        while next_step(&mut *built_in) {
            while replayed.step() < built_in.step() {
                assert_ne!(replayed.advance(built_in.step(), Kinds::NONE), Progress::Still, "{}", spec.name);
            }
            let place = (spec.name, built_in.step());
            let wanted = built_in.position();
            let got = replayed.position();
            assert_eq!(got.counts, Counts { rejections: 0, cuts: 0, ..wanted.counts }, "{place:?}");
            assert_eq!(got.ending, wanted.ending, "{place:?}");
            for kind in [Kind::Call, Kind::Solution, Kind::Place, Kind::Undo, Kind::Return] {
                assert_eq!(got.is(kind), wanted.is(kind), "{place:?} {kind:?}");
            }
            assert_eq!(stack(replayed), stack(&*built_in), "{place:?}");
            // Between two other steps, a run of rejections changes nothing in either tree.
            if !wanted.is(Kind::Reject) {
                assert_eq!(tree(replayed), tree(&*built_in), "{place:?}");
            }
            if wanted.is(Kind::Call) {
                assert_eq!(replayed.variables()[0].value, built_in.call(wanted.depth()).unwrap().arguments);
            }
        }
        assert!(replayed.is_finished() && replayed.step() > 2, "{}", spec.name);
    }
}
