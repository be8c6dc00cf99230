//! Each key that jumps, against a plain scan of the trace; and a step's picture, by every route to it.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::*;
use crate::search::{Choice, Kind};

struct ScannedStep {
    kind: Kind,
    depth: usize,
    choice: Choice,
    culprit: Option<Choice>,
    is_duplicate: bool,
}

/// Indexed by step. `None` for a run too long to list.
fn trace(setup: &Setup) -> Option<Vec<ScannedStep>> {
    let mut run = setup.start().unwrap();
    let mut steps = Vec::new();
    while steps.len() < 60_000 {
        let culprit = run.reason().and_then(|_| run.problem.culprit(run.moment()));
        let event = run.walk.event;
        let is_duplicate = run.reason() == Some("duplicate");
        steps.push(ScannedStep {
            kind: event.kind,
            depth: run.walk.depth(),
            choice: event.choice,
            culprit,
            is_duplicate,
        });
        if !run.next_step() {
            return Some(steps);
        }
    }
    None
}

/// Where a key should lead, with a breakpoint at depth 2.
fn scan(trace: &[ScannedStep], at: usize, key: &str) -> Option<usize> {
    let next = |wanted: &dyn Fn(&ScannedStep) -> bool| (at + 1..trace.len()).find(|&step| wanted(&trace[step]));
    let previous = |wanted: &dyn Fn(&ScannedStep) -> bool| (1..at).rfind(|&step| wanted(&trace[step]));
    let now = &trace[at];
    let is = |kind, depth: Option<usize>| move |step: &ScannedStep| step.kind == kind && Some(step.depth) == depth;
    let here = Some(now.depth);
    let follows_return = at > 0 && trace[at - 1].kind == Kind::Return;
    match (key, now.kind) {
        ("n", _) => next(&|step| step.kind == Kind::Solution),
        ("N", _) => previous(&|step| step.kind == Kind::Solution),
        ("b", _) => next(&|step| step.kind == Kind::Undo),
        ("B", _) => previous(&|step| step.kind == Kind::Undo),
        ("c", _) => next(&is(Kind::Call, Some(2))),
        ("C", _) => previous(&is(Kind::Call, Some(2))),
        ("o", Kind::Place) => next(&|step| step.depth == now.depth),
        ("O", _) if follows_return => previous(&is(Kind::Place, here)),
        ("u" | "U", Kind::Start) => None,
        ("u", Kind::Return) => next(&is(Kind::Return, now.depth.checked_sub(1))),
        ("u", _) => next(&is(Kind::Return, here)),
        ("U", Kind::Call) => previous(&is(Kind::Call, now.depth.checked_sub(1))),
        ("U", _) => previous(&is(Kind::Call, here)),
        ("w", _) => {
            let blamed = |step: &ScannedStep| step.kind == Kind::Place && Some(step.choice) == now.culprit;
            let level = |step: usize| trace[step + 1..=at].iter().map(|later| later.depth).min();
            let places = || (1..at).rev().filter(|&step| blamed(&trace[step]));
            let sibling =
                places().find(|&step| now.is_duplicate && Some(trace[step].depth) == here && level(step) == here);
            sibling.or(places().find(|&step| level(step) > Some(trace[step].depth))).or(previous(&blamed))
        }
        ("o" | "Right", _) => next(&|_| true),
        ("O" | "Left", _) => at.checked_sub(1),
        ("Home", _) => Some(0),
        _ => Some(trace.len() - 1),
    }
}

#[test]
fn every_jump_lands_where_a_scan_of_the_trace_says() {
    const KEYS: [&str; 15] = ["n", "N", "b", "B", "c", "C", "o", "O", "u", "U", "w", "Right", "Left", "Home", "End"];
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let mut moved = 0;
    let mut stayed = 0;
    for setup in all_examples().into_iter().chain([setup("queens 6 --limit 2")]) {
        let Some(trace) = trace(&setup) else { continue };
        let Some(breakpoint) = trace.iter().position(|step| step.depth == 2) else { continue };
        // Past its answer, `n` takes such a problem into a longer run than this trace.
        let keys = &KEYS[usize::from(setup.spec.stops_at_first)..];
        let title = setup.title();
        let mut user = User::opens(Opening::Player(setup, PAUSED)).sized(60, 8);
        user.goes_to(breakpoint as u64).clicks("Stack · ").presses("x");
        for &key in keys.iter().cycle().take(45) {
            let at = random.next_u32() as usize % trace.len();
            let expected = scan(&trace, at, key);
            let landed = user.goes_to(at as u64).presses(key).step();
            assert_eq!(landed as usize, expected.unwrap_or(at), "{title}: {key} from step {at}");
            *if expected.is_some() { &mut moved } else { &mut stayed } += 1;
        }
    }
    assert!(moved > 1000 && stayed > 100, "{moved} and {stayed}");
}

#[test]
fn a_step_looks_the_same_by_every_route() {
    // Leaves out the total in the first line, and the plot with its share of the run.
    let picture = |user: &mut User| {
        let buffer = user.picture();
        buffer.content[usize::from(user.size.width)..usize::from(user.size.width) * 44].to_vec()
    };
    let mut random = ChaCha8Rng::seed_from_u64(5);
    let commands =
        ["queens 8", "sudoku", "sudoku --strategy exact-cover", "queens 5 --bug no-undo", "subsets-2", "word-search"];
    for command in commands {
        let total = trace(&setup(command)).unwrap().len() as u64 - 1;
        for panels in ["", "m BackTab BackTab"] {
            let step = 3 + random.next_u64() % (total - 6);
            let open = || {
                let mut user = User::watches(command).sized(170, 49);
                user.presses(panels);
                user
            };
            let straight = picture(open().goes_to(step));
            let mut user = open();
            assert!(straight == picture(user.goes_to(step - 3).presses("Right Right Right")), "{command} {step}");
            assert!(straight == picture(user.presses("End").goes_to(step)), "{command} {step}");
            assert!(straight == picture(user.goes_to(step + 3).presses("Left Left Left")), "{command} {step}");
            assert!(straight != picture(user.presses("Left")), "{command} {step}");
        }
    }
}
