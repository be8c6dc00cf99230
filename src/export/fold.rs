//! Chooses what a figure shows of a tree: all of it if that fits, or else the current path, the paths to the first
//! answers and the top levels.

use std::collections::{HashMap, VecDeque};

use super::extent::{Pulse, until_done};
use crate::run::{Choice, Ending, Run, Subtrees, Timeline, Tree, Turn, TurnState, USED};

const FIRST_ANSWERS: u64 = 3;
/// More choices than this in a row that were never tried share one node, even where there is room.
const MOST_UNTRIED: usize = 3;

pub const ROOT: Turn = Turn { choice: 0, state: TurnState::InHand { step: 0 } };

/// What is shown below a call.
#[derive(Clone)]
pub enum Expansion {
    Loop {
        answer: bool,
        /// All that the loop goes through.
        choices: Vec<Choice>,
        /// Those that the figure has a place for.
        turns: Vec<Turn>,
        /// For each turn, whether it has a node to itself.
        shown: Vec<bool>,
    },
    /// The middle of a long path is left out. These choices lead on, and the last of them is `to`.
    Skip { choices: Vec<Choice>, to: Turn },
}

impl Expansion {
    /// The turns that each node below stands for.
    pub fn groups(&self) -> Vec<&[Turn]> {
        match self {
            Self::Skip { to, .. } => vec![std::slice::from_ref(to)],
            Self::Loop { turns, shown, .. } => {
                let mut rest = &turns[..];
                let runs = shown.chunk_by(|&left, &right| !left && !right);
                runs.filter_map(|run| rest.split_off(..run.len())).collect()
            }
        }
    }
}

#[derive(Clone)]
pub struct Folding {
    /// By the step that placed the call's choice. A call that is not here is folded, or a leaf.
    expansions: HashMap<u64, Expansion>,
    nodes: usize,
    /// A choice was rejected for being on the path already.
    pub uses_once: bool,
}

impl Folding {
    /// The tree at the timeline's step, in at most `most` nodes, and whether any of it had to be folded.
    pub fn of(timeline: &mut Timeline, most: usize, no_rejections: bool, pulse: Pulse) -> (Self, bool) {
        let at = timeline.now().position();
        let path = timeline.now().path();
        let top = at.levels_open.checked_sub(2).and_then(|above| timeline.now().level(above)?.in_hand);
        let empty = Self { expansions: HashMap::new(), nodes: 1, uses_once: false };
        let mut unfolder = Unfolder { timeline, pulse, folding: empty.clone(), most, span: usize::MAX, no_rejections };
        let leaves = if no_rejections { at.counts.cuts } else { at.counts.rejections };
        if at.counts.calls + leaves <= most as u64 && unfolder.open_levels() {
            return (unfolder.folding, false);
        }
        (unfolder.folding, unfolder.span) = (empty, (most / 8).max(4));
        let mut paths = if at.ending == Some(Ending::Returned) { Vec::new() } else { vec![path] };
        for number in 1..=at.counts.solutions.min(FIRST_ANSWERS) {
            let run = until_done(unfolder.timeline, unfolder.pulse, |timeline, deadline| {
                timeline.peek_answer(number, deadline)
            });
            paths.extend(run.map(|run| run.path()));
        }
        for (index, path) in paths.iter().enumerate() {
            // All but the first path leave room for the top levels.
            let before = unfolder.folding.clone();
            let room = if index == 0 { most } else { most * 3 / 5 };
            if unfolder.open_path(path).is_none() || unfolder.folding.nodes > room {
                unfolder.folding = before;
            }
        }
        if let Some((choice, step)) = top.filter(|&(_, step)| unfolder.folding.shows(step)) {
            unfolder.open_loop(Turn { choice, state: TurnState::InHand { step } }, at.levels_open - 1);
        }
        unfolder.open_levels();
        (unfolder.folding, true)
    }

    /// The run with this turn's choice in hand. `None` if no call came of it, or the export was stopped.
    pub fn run_inside(turn: Turn, timeline: &mut Timeline, pulse: Pulse) -> Option<Box<dyn Run>> {
        let step = match turn.state {
            TurnState::InHand { step } => step,
            TurnState::Tried(branch) => branch.placed_at,
            _ => return None,
        };
        until_done(timeline, pulse, |timeline, deadline| timeline.peek(step, deadline))
    }

    pub fn below(&self, turn: Turn) -> Option<&Expansion> {
        self.expansions.get(&turn.state.step()?)
    }

    fn shows(&self, step: u64) -> bool {
        let mut groups = self.expansions.values().flat_map(Expansion::groups);
        groups.any(|group| matches!(group, [turn] if turn.state.step() == Some(step)))
    }

    fn nodes_with(&self, turn: Turn, expansion: &Expansion) -> usize {
        self.nodes + expansion.groups().len() - self.below(turn).map_or(0, |old| old.groups().len())
    }

    fn set(&mut self, turn: Turn, expansion: Expansion) {
        self.nodes = self.nodes_with(turn, &expansion);
        self.expansions.extend(turn.state.step().map(|step| (step, expansion)));
    }
}

struct Unfolder<'a> {
    timeline: &'a mut Timeline,
    pulse: Pulse<'a>,
    folding: Folding,
    most: usize,
    /// How many levels of a path are shown, and how many choices of a loop.
    span: usize,
    no_rejections: bool,
}

impl Unfolder<'_> {
    /// What is planned below a turn, or else its loop with nothing shown. `None` if no call has anything to show there.
    fn expansion(&mut self, turn: Turn, level: usize) -> Option<Expansion> {
        if let Some(expansion) = self.folding.below(turn) {
            return Some(expansion.clone());
        }
        let run = match turn.state {
            TurnState::Tried(branch) if !branch.leaf => {
                &*until_done(self.timeline, self.pulse, |timeline, deadline| {
                    timeline.peek(branch.returned_at, deadline)
                })?
            }
            TurnState::InHand { .. } => self.timeline.now(),
            _ => return None,
        };
        let answer = run.level(level)?.answer;
        let mut turns = run.turns(level);
        let choices = turns.iter().map(|turn| turn.choice).collect();
        self.folding.uses_once |=
            turns.iter().any(|turn| matches!(turn.state, TurnState::Rejected { reason: USED, .. }));
        turns.retain(|turn| !(self.no_rejections && matches!(turn.state, TurnState::Rejected { .. })));
        Some(Expansion::Loop { answer, choices, shown: vec![false; turns.len()], turns })
    }

    /// Shows the first choices of a call's loop. False if there is no room.
    fn open_loop(&mut self, turn: Turn, level: usize) -> bool {
        let Some(mut expansion) = self.expansion(turn, level) else { return true };
        if let Expansion::Loop { turns, shown, .. } = &mut expansion {
            let tried = turns.partition_point(|turn| turn.state.step().is_some());
            let wanted = if turns.len() - tried > MOST_UNTRIED { tried } else { turns.len() };
            shown[..wanted.min(self.span)].fill(true);
        }
        let fits = self.folding.nodes_with(turn, &expansion) <= self.most;
        if fits {
            self.folding.set(turn, expansion);
        }
        fits
    }

    /// Opens loops level by level, from the left. False if room ran out.
    fn open_levels(&mut self) -> bool {
        let mut queue = VecDeque::from([(ROOT, 0, 0)]);
        while let Some((turn, level, row)) = queue.pop_front() {
            if row < self.span && !self.open_loop(turn, level) {
                return false;
            }
            let Some(expansion) = self.folding.below(turn) else { continue };
            let down = if let Expansion::Skip { choices, .. } = expansion { choices.len() } else { 1 };
            let singles = expansion.groups().into_iter().filter(|group| group.len() == 1);
            queue.extend(singles.map(|group| (group[0], level + down, row + 1)));
        }
        true
    }

    /// Shows the nodes along a path, without its middle if it is too long. `None` if it leaves another path in the part
    /// that is left out, or too low to fit.
    fn open_path(&mut self, path: &[Choice]) -> Option<()> {
        let mut turn = ROOT;
        let mut level = 0;
        for row in 0.. {
            let rest = &path[level..];
            let rows_left = self.span.saturating_sub(row);
            if rest.is_empty() {
                break;
            }
            if rows_left == 0 && rest.len() > 1 {
                return None;
            }
            let is_new = self.folding.below(turn).is_none();
            let mut expansion = if is_new && rest.len() > rows_left + 1 && (1..=self.span / 2).contains(&rows_left) {
                let end = path.len() + 1 - rows_left;
                let tree = until_done(self.timeline, self.pulse, |timeline, deadline| {
                    Tree::at(&path[..end], timeline, &mut Subtrees::default(), deadline)
                })?;
                Expansion::Skip { choices: path[level..end].to_vec(), to: tree.nodes[0].turn }
            } else {
                self.expansion(turn, level)?
            };
            let (next, down) = match &mut expansion {
                Expansion::Skip { choices, to } => rest.starts_with(choices).then_some((*to, choices.len()))?,
                Expansion::Loop { turns, shown, .. } => {
                    let index = turns.iter().position(|turn| turn.choice == rest[0])?;
                    shown[index] = true;
                    (turns[index], 1)
                }
            };
            self.folding.set(turn, expansion);
            (turn, level) = (next, level + down);
        }
        // Only its loop says whether the last call recorded an answer.
        if let Some(expansion) = self.expansion(turn, level) {
            self.folding.set(turn, expansion);
        }
        Some(())
    }
}
