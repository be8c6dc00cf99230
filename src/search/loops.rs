//! What has become of each choice in a frame's loop, and from that, how far the whole search has come.

use std::ops::Range;

use super::{Advance, Branch, Choice, Machine, Reason, Test};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnState {
    Ahead,
    Rejected {
        reason: Reason,
        step: u64,
    },
    Cut {
        reason: Reason,
        step: u64,
    },
    /// Never looked at, because of a cut before it.
    CutOff,
    /// Placed, and not yet undone.
    InHand {
        step: u64,
    },
    Tried(Branch),
}

impl TurnState {
    /// The step that dealt with the choice.
    pub fn step(&self) -> Option<u64> {
        match *self {
            Self::Ahead | Self::CutOff => None,
            Self::Rejected { step, .. } | Self::Cut { step, .. } | Self::InHand { step } => Some(step),
            Self::Tried(branch) => Some(branch.placed_at),
        }
    }
}

/// One time round a loop: a choice, with what became of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub choice: Choice,
    pub state: TurnState,
}

impl<P: Advance + ?Sized> Machine<P> {
    /// Visits the frames from the top of the stack down to `depth`, each with the problem as that frame sees it.
    fn unwind(&self, depth: usize, mut visit: impl FnMut(usize, &P)) {
        let mut problem = dyn_clone::clone_box(&*self.problem);
        for &choice in &self.walk.never_undone {
            problem.undo(choice);
        }
        for depth in (depth..self.walk.frames.len()).rev() {
            if let Some((choice, _)) = self.walk.in_hand(depth) {
                problem.undo(choice);
            }
            visit(depth, &problem);
        }
    }

    /// The loops of the open frames at these depths.
    pub fn loops(&self, depths: Range<usize>) -> Vec<Vec<Turn>> {
        let mut loops = Vec::new();
        self.unwind(depths.start, |depth, problem| {
            if depth < depths.end {
                loops.push(self.turns_seen_by(depth, problem));
            }
        });
        loops.reverse();
        loops
    }

    fn turns_seen_by(&self, depth: usize, problem: &P) -> Vec<Turn> {
        let frame = self.walk.frames[depth];
        let mut branches = self.walk.branches(depth).iter().peekable();
        let mut step = frame.called_at + u64::from(frame.answer);
        let state = |choice| {
            if choice >= frame.next {
                return if frame.cut { TurnState::CutOff } else { TurnState::Ahead };
            }
            if let Some(&branch) = branches.next_if(|branch| branch.choice == choice) {
                step += branch.steps();
                return TurnState::Tried(branch);
            }
            step += 1;
            if self.walk.in_hand(depth).is_some_and(|(held, _)| held == choice) {
                return TurnState::InHand { step };
            }
            let reason = match problem.test(choice, frame.first) {
                Test::Reject(reason) | Test::Cut(reason) => reason,
                // Only a planted bug can leave the problem so changed that the reason is gone.
                Test::Fits => "",
            };
            if frame.cut && choice + 1 == frame.next {
                TurnState::Cut { reason, step }
            } else {
                TurnState::Rejected { reason, step }
            }
        };
        let states = (frame.first..frame.end).map(state);
        (frame.first..).zip(states).map(|(choice, state)| Turn { choice, state }).collect()
    }

    /// The share of the whole tree's steps that are behind, from 0 to 1. It takes each branch that a frame has yet to
    /// try to be as large as those that it has tried.
    pub fn share_done(&self) -> f64 {
        /// The rest of a longer loop is taken to fit, untested.
        const MOST_CHOICES_TESTED: usize = 64;
        /// Leaves room to add to it without reaching infinity.
        const LARGEST_ESTIMATE: f64 = f64::MAX / 4.0;
        if self.walk.has_enough() {
            // The rest of the tree is not wanted.
            return 1.0;
        }
        let mut to_come = 0.0;
        self.unwind(0, |depth, problem| {
            let frame = self.walk.frames[depth];
            let rest = if frame.cut { 0..0 } else { frame.next..frame.end };
            let fits =
                |&choice: &Choice| rest.len() > MOST_CHOICES_TESTED || problem.test(choice, frame.first) == Test::Fits;
            let ahead = rest.clone().filter(fits).count();
            let tried = self.walk.branches(depth).len() + usize::from(self.walk.in_hand(depth).is_some());
            let steps_per_branch = ((self.step() - frame.called_at) as f64 + to_come) / tried.max(1) as f64;
            to_come = (to_come + rest.len() as f64 + ahead as f64 * steps_per_branch).min(LARGEST_ESTIMATE);
        });
        self.step() as f64 / (self.step() as f64 + to_come).max(1.0)
    }
}
