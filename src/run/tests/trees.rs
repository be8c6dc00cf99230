//! Loops and trees say what the trace says, and a layout keeps nodes apart.

use super::*;
use crate::run::{Branch, Spacing, Subtrees, Tree, TreeLayout, Turn, TurnState};
use crate::search::Problem;

/// Whether the call that `path` leads to has recorded an answer, and its loop, as a trace up to some step tells it.
fn told(case: &Sample, now: usize, path: &[Choice]) -> (bool, Vec<Turn>) {
    let trace = &case.trace[..=now];
    let own: Vec<_> = (1..=now).filter(|&step| trace[step].path == path).collect();
    let mut problem = case.problem.clone();
    path.iter().for_each(|&choice| problem.place(choice));
    let any = |kind| own.iter().any(|&step| trace[step].event.kind == kind);
    let state = |choice| {
        let mut steps = own.iter().copied().filter(|&step| trace[step].event.kind.has_choice());
        let Some(at) = steps.find(|&step| trace[step].event.choice == choice) else {
            return if any(Kind::Cut) { TurnState::CutOff } else { TurnState::Ahead };
        };
        let step = at as u64;
        let back = own.iter().copied().find(|&later| later > at);
        match (trace[at].event.kind, trace[at].reason, back) {
            (Kind::Cut, Some(reason), _) => TurnState::Cut { reason, step },
            (_, Some(reason), _) => TurnState::Rejected { reason, step },
            (_, _, None) => TurnState::InHand { step },
            (_, _, Some(back)) => TurnState::Tried(Branch {
                choice,
                undone: trace[back].event.kind == Kind::Undo,
                leaf: !trace[at + 1..back].iter().any(|line| line.event.kind.has_choice()),
                placed_at: step,
                returned_at: back as u64 - 1,
                solutions: trace[at..back].iter().filter(|line| line.event.kind == Kind::Solution).count() as u64,
            }),
        }
    };
    let choices = if any(Kind::Call) { problem.call().choices } else { 0..0 };
    (any(Kind::Solution), choices.map(|choice| Turn { choice, state: state(choice) }).collect())
}

fn unfolded(timeline: &mut Timeline, subtrees: &mut Subtrees) -> Tree {
    let mut tree = Tree::root();
    let mut index = 0;
    while index < tree.nodes.len() {
        finish(|| tree.unfold(index, timeline, subtrees, Instant::now()));
        index += 1;
    }
    tree
}

#[test]
fn the_loops_of_open_frames_agree_with_the_trace() {
    for case in Sample::small(150) {
        let mut machine = case.start();
        while machine.next_step() {
            let now = machine.step() as usize;
            let walk = &machine.walk;
            for depth in 0..=walk.depth() {
                let (_, turns) = told(&case, now, &case.trace[now].path[..depth]);
                assert_eq!(machine.loops(depth..depth + 1), std::slice::from_ref(&turns));
                let mut held = None;
                let mut branches = Vec::new();
                for turn in turns {
                    match turn.state {
                        TurnState::InHand { step } => held = Some((turn.choice, step)),
                        TurnState::Tried(branch) => branches.push(branch),
                        _ => {}
                    }
                }
                assert_eq!((walk.in_hand(depth), walk.branches(depth)), (held, &branches[..]));
                for branch in branches {
                    let lines = &case.trace[branch.placed_at as usize..][..branch.steps() as usize];
                    assert_eq!(lines[lines.len() - 1].event.kind == Kind::Undo, branch.undone);
                    let turns = lines.iter().filter(|line| line.path.len() > depth && line.event.kind.has_choice());
                    assert_eq!(branch.leaf, turns.count() == 0);
                }
            }
        }
    }
}

#[test]
fn the_tree_agrees_with_the_trace_at_any_step() {
    let mut dice = Chance(6);
    for case in Sample::small(200) {
        let mut timeline = case.timeline();
        let mut subtrees = Subtrees::default();
        for now in [0, dice.below(case.last()), case.last(), dice.below(case.last()), dice.below(case.last())] {
            assert!(timeline.seek(now as u64, later()));
            let tree = unfolded(&mut timeline, &mut subtrees);
            for (index, node) in tree.nodes.iter().enumerate() {
                let path = tree.path(index);
                let (answer, mut turns) = told(&case, now, &path);
                // A call that returned without a turn of its loop is a leaf, even if `return True` left choices.
                if matches!(node.turn.state, TurnState::Tried(_))
                    && turns.iter().all(|turn| turn.state == TurnState::Ahead)
                {
                    turns.clear();
                }
                let children: Vec<_> = node.children.iter().map(|&child| tree.nodes[child].turn).collect();
                assert_eq!((node.depth, node.answer, children, node.folded()), (path.len(), answer, turns, None));
                assert!(node.children.iter().all(|&child| tree.nodes[child].parent == Some(index)));

                let beyond = [&path[..], &[99]].concat();
                for asked in [&path, &beyond] {
                    let alone = finish(|| Tree::at(asked, &mut timeline, &mut subtrees, Instant::now()));
                    assert_eq!((alone.nodes.len(), alone.nodes[0].turn, &alone.path(0)), (1, node.turn, &path));
                }
            }
            case.check(timeline.now(), now);
        }
    }
}

#[test]
fn folding_takes_back_an_unfolding() {
    for case in Sample::small(100) {
        let mut timeline = case.timeline();
        let mut subtrees = Subtrees::default();
        assert!(timeline.seek(case.last() as u64 * 2 / 3, later()));
        let mut tree = Tree::root();
        let mut earlier = Vec::new();
        let mut index = 0;
        while index < tree.nodes.len() {
            let before = tree.clone();
            tree.unfold(index, &mut timeline, &mut subtrees, later()).unwrap();
            earlier.extend((tree.nodes.len() > before.nodes.len()).then_some(before));
            index += 1;
        }
        for before in earlier.into_iter().rev() {
            tree.fold_since(before.nodes.len());
            let shape = |tree: &Tree| tree.nodes.iter().map(|node| node.children.clone()).collect::<Vec<_>>();
            assert_eq!(shape(&tree), shape(&before));
        }
    }
}

#[test]
fn subtrees_kept_from_a_run_with_another_limit_do_no_harm() {
    for seed in 0..100 {
        let mut timeline = Sample::new(seed, 4, Some(1)).timeline();
        let mut subtrees = Subtrees::default();
        assert!(timeline.seek(u64::MAX, later()));
        unfolded(&mut timeline, &mut subtrees);
        let mut timeline = timeline.without_limit();
        assert!(timeline.seek(u64::MAX, later()));
        assert_eq!(unfolded(&mut timeline, &mut subtrees), unfolded(&mut timeline, &mut Subtrees::default()));
    }
}

#[test]
fn a_layout_keeps_nodes_apart_in_order_and_under_their_parents() {
    let mut dice = Chance(7);
    for case in Sample::small(400) {
        let mut timeline = case.timeline();
        assert!(timeline.seek(dice.below(case.last() * 2) as u64, later()));
        let tree = unfolded(&mut timeline, &mut Subtrees::default());
        let widths: Vec<_> = tree.nodes.iter().map(|_| 1 + dice.below(9) as i32).collect();
        let siblings = dice.below(3) as i32;
        let loose = dice.below(2) as u32;
        let spacing = Spacing { siblings, cousins: siblings + 4 * loose as i32, snap: 3 * loose };
        let TreeLayout { middles, width } = TreeLayout::of(|index| &tree.nodes[index].children, &widths, spacing);
        let left = |index: usize| middles[index] - (widths[index] - 1) / 2;
        let right = |index: usize| left(index) + widths[index];
        // It was unfolded level by level, so neighbours in the list are neighbours in the drawing.
        for (index, node) in tree.nodes.iter().enumerate() {
            if let Some(next) = tree.nodes.get(index + 1).filter(|next| next.depth == node.depth) {
                let gap = if next.parent == node.parent { siblings } else { spacing.cousins };
                assert!(right(index) + gap <= left(index + 1));
            }
            if let (Some(&first), Some(&last)) = (node.children.first(), node.children.last()) {
                assert!((middles[first] + middles[last]).abs_diff(2 * middles[index]) <= 1 + 2 * spacing.snap);
            }
        }
        let all = 0..tree.nodes.len();
        assert_eq!((all.clone().map(left).min(), all.map(right).max()), (Some(0), Some(width)));
    }
}
