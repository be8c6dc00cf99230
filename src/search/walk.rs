//! The template itself: an explicit stack, and the rule that takes it from one step to the next.

use super::{Choice, Event, Kind, Kinds, Problem, Test};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub steps: u64,
    pub calls: u64,
    pub placements: u64,
    /// Rejections and cuts.
    pub rejections: u64,
    pub cuts: u64,
    pub solutions: u64,
}

/// One open call. Its loop runs over `first..end`, and has dealt with the choices before `next`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub first: Choice,
    pub next: Choice,
    pub end: Choice,
    pub answer: bool,
    /// The loop was left by a cut at `next - 1`.
    pub cut: bool,
    pub called_at: u64,
    pub solutions_before: u64,
    first_branch: u32,
}

/// A choice that was placed, and all that followed until the search came back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Branch {
    pub choice: Choice,
    /// False when the run stopped at an answer in this branch, and `return True` went past it. Also in a user's
    /// search that takes nothing back.
    pub undone: bool,
    /// The call below it looked at no choice.
    pub leaf: bool,
    pub placed_at: u64,
    /// The step at which the call below it returned.
    pub returned_at: u64,
    pub solutions: u64,
}

impl Branch {
    /// It leads to the answer that the run stopped at, and so still stands.
    pub fn is_kept(&self) -> bool {
        !self.undone && self.solutions > 0
    }

    /// Its call only did some work, such as working out a value: it had nothing to undo, and found no answer.
    pub fn is_plain_call(&self) -> bool {
        !self.undone && self.solutions == 0
    }

    /// The number of steps from its `place` to its `undo`, both counted.
    pub fn steps(&self) -> u64 {
        self.returned_at - self.placed_at + 1 + u64::from(self.undone)
    }
}

/// Why a call returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// It recorded an answer, and had no loop to run.
    Answer,
    /// It recorded the last answer wanted.
    LastAnswer,
    /// A call below it did, and `return True` is going up.
    Enough,
    /// It had neither an answer nor a choice to try.
    Hopeless,
    /// Its loop ran out, or was cut.
    LoopEnded,
}

/// All that a run knows apart from the problem's own state.
///
/// At a `place` the frame below is not yet pushed, and at a `return` the frame that returns is still on the stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    pub event: Event,
    pub counts: Counts,
    pub frames: Vec<Frame>,
    /// Placements so far on each spot.
    pub heat: Vec<u64>,
    /// The run stops at this many solutions.
    pub limit: u64,
    /// Choices that `return True` has gone past, deepest first. They are still on the board.
    pub never_undone: Vec<Choice>,
    /// The finished branches of the open frames, the root's first.
    branches: Vec<Branch>,
}

impl Walk {
    pub fn new(limit: Option<u64>) -> Self {
        Self {
            event: Event { kind: Kind::Start, choice: 0 },
            counts: Counts::default(),
            frames: Vec::new(),
            heat: Vec::new(),
            limit: limit.unwrap_or(u64::MAX),
            never_undone: Vec::new(),
            branches: Vec::new(),
        }
    }

    pub fn depth(&self) -> usize {
        self.frames.len().saturating_sub(1)
    }

    pub fn is_finished(&self) -> bool {
        self.event.kind == Kind::Return && self.frames.len() == 1
    }

    /// The last answer wanted has been found, and `return True` is going up.
    pub fn has_enough(&self) -> bool {
        self.counts.solutions >= self.limit
    }

    /// `None` unless this step is a return.
    pub fn exit(&self) -> Option<Exit> {
        if self.event.kind != Kind::Return {
            return None;
        }
        let frame = self.frames.last()?;
        Some(if !self.never_undone.is_empty() {
            Exit::Enough
        } else if self.has_enough() {
            Exit::LastAnswer
        } else if frame.first < frame.end {
            Exit::LoopEnded
        } else if frame.answer {
            Exit::Answer
        } else {
            Exit::Hopeless
        })
    }

    pub fn branches(&self, depth: usize) -> &[Branch] {
        let start = |depth| self.frames.get(depth).map_or(self.branches.len(), |f: &Frame| f.first_branch as usize);
        &self.branches[start(depth)..start(depth + 1)]
    }

    /// The choice that the frame at `depth` is now trying, and the step that placed it.
    pub fn in_hand(&self, depth: usize) -> Option<(Choice, u64)> {
        let placed_at = match self.frames.get(depth + 1) {
            Some(below) => below.called_at - 1,
            None if self.event.kind == Kind::Place && depth == self.depth() => self.counts.steps,
            None => return None,
        };
        Some((self.frames[depth].next - 1, placed_at))
    }

    /// The choices in hand, from the root down.
    pub fn path(&self) -> Vec<Choice> {
        (0..).map_while(|depth| self.in_hand(depth)).map(|(choice, _)| choice).collect()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.frames[..]) + size_of_val(&self.branches[..]) + size_of_val(&self.heat[..])
    }

    /// Runs until step `last`, an event of a kind in `stop`, or the end.
    ///
    /// The parts follow one another as the template's lines do, and each begins by asking what the last step was. So
    /// the run can leave after any step and come back in, while at full speed it falls from one part into the next.
    #[inline]
    pub(super) fn advance<P: Problem>(&mut self, problem: &mut P, last: u64, stop: Kinds) {
        let Event { mut kind, mut choice } = self.event;
        let mut counts = self.counts;
        let may_skip_rejections = !stop.has(Kind::Reject);
        'run: while counts.steps < last {
            macro_rules! step {
                ($kind:expr) => {{
                    kind = $kind;
                    counts.steps += 1;
                    if counts.steps == last || stop.has($kind) {
                        break 'run;
                    }
                }};
            }
            if matches!(kind, Kind::Start | Kind::Place) {
                let call = problem.call();
                self.frames.push(Frame {
                    first: call.choices.start,
                    next: call.choices.start,
                    end: call.choices.end.max(call.choices.start),
                    answer: call.answer,
                    cut: false,
                    called_at: counts.steps + 1,
                    solutions_before: counts.solutions,
                    first_branch: self.branches.len() as u32,
                });
                counts.calls += 1;
                step!(Kind::Call);
            }
            let Some(frame) = self.frames.last_mut() else { break };
            if kind == Kind::Call && frame.answer {
                counts.solutions += 1;
                step!(Kind::Solution);
            }
            if kind != Kind::Return {
                while frame.next < frame.end && !frame.cut && counts.solutions < self.limit {
                    if may_skip_rejections {
                        // Leaves at least one step, so that the run ends on an event that was really worked out.
                        let skipped = u64::from(problem.sure_rejections(frame.next..frame.end));
                        let skipped = skipped.min(last - counts.steps - 1);
                        frame.next += skipped as u32;
                        counts.steps += skipped;
                        counts.rejections += skipped;
                        if frame.next == frame.end {
                            break;
                        }
                    }
                    choice = frame.next;
                    frame.next += 1;
                    match problem.test(choice, frame.first) {
                        Test::Reject(_) => {
                            counts.rejections += 1;
                            step!(Kind::Reject);
                        }
                        Test::Cut(_) => {
                            frame.cut = true;
                            counts.cuts += 1;
                            counts.rejections += 1;
                            step!(Kind::Cut);
                        }
                        Test::Fits => {
                            problem.place(choice);
                            count_placement(&mut self.heat, problem.spot(choice));
                            counts.placements += 1;
                            step!(Kind::Place);
                            continue 'run;
                        }
                    }
                }
                step!(Kind::Return);
            }
            let [.., parent, child] = self.frames[..] else { break };
            self.frames.pop();
            self.branches.truncate(child.first_branch as usize);
            choice = parent.next - 1;
            let undone = counts.solutions < self.limit;
            self.branches.push(Branch {
                choice,
                undone,
                leaf: child.next == child.first,
                placed_at: child.called_at - 1,
                returned_at: counts.steps,
                solutions: counts.solutions - child.solutions_before,
            });
            if undone {
                problem.undo(choice);
                step!(Kind::Undo);
            } else {
                self.never_undone.push(choice);
                step!(Kind::Return);
            }
        }
        self.event = Event { kind, choice: if kind.has_choice() { choice } else { 0 } };
        self.counts = counts;
    }
}

#[inline]
fn count_placement(heat: &mut Vec<u64>, spot: usize) {
    if spot >= heat.len() {
        heat.resize(spot + 1, 0);
    }
    heat[spot] += 1;
}
