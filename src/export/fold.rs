//! Chooses what a figure shows of a tree: all of it if that fits, or else some paths and the top levels.

use std::collections::{HashMap, VecDeque};

use super::extent::{Pulse, until_done};
use crate::run::{Choice, Ending, Subtrees, Timeline, Tree, Turn, TurnState, USED};

/// More choices than this in a row that were never tried share one node, even where there is room.
const MOST_UNTRIED: usize = 3;
/// A folded tree gets one level, and one choice of each loop, for this many of its nodes.
const NODES_PER_LEVEL: usize = 8;
const FEWEST_LEVELS: usize = 4;
/// Further paths may take the tree up to this share of its nodes. The rest is for the top levels.
const PERCENT_FOR_PATHS: usize = 60;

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
                let mut groups = Vec::new();
                let mut start = 0;
                for neighbours in shown.chunk_by(|&left, &right| !left && !right) {
                    groups.push(&turns[start..start + neighbours.len()]);
                    start += neighbours.len();
                }
                groups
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
    fn only_the_root() -> Self {
        Self { expansions: HashMap::new(), nodes: 1, uses_once: false }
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
        if let Some(step) = turn.state.step() {
            self.expansions.insert(step, expansion);
        }
    }
}

/// Opens the tree at a timeline's step, from its root down.
pub struct Unfolder<'a> {
    timeline: &'a mut Timeline,
    pulse: Pulse<'a>,
    folding: Folding,
    most_nodes: usize,
    most_levels: usize,
    /// How many choices of one loop get a node each.
    most_choices: usize,
    no_rejections: bool,
}

impl<'a> Unfolder<'a> {
    pub fn new(timeline: &'a mut Timeline, most_nodes: usize, no_rejections: bool, pulse: Pulse<'a>) -> Self {
        Self {
            timeline,
            pulse,
            folding: Folding::only_the_root(),
            most_nodes,
            most_levels: usize::MAX,
            most_choices: usize::MAX,
            no_rejections,
        }
    }

    /// `None` if it has too many nodes.
    pub fn whole(mut self) -> Option<Folding> {
        let counts = self.timeline.now().position().counts;
        let leaves = if self.no_rejections { counts.cuts } else { counts.rejections };
        let fits = counts.calls + leaves <= self.most_nodes as u64 && self.open_levels();
        fits.then_some(self.folding)
    }

    /// As many of the top levels as fit whole. `None` if not even the root's loop does.
    pub fn top_levels(mut self) -> Option<Folding> {
        let mut fitting = None;
        for levels in 1..=FEWEST_LEVELS {
            self.most_levels = levels;
            if !self.open_levels() {
                break;
            }
            fitting = Some(self.folding.clone());
        }
        fitting
    }

    /// The current path, the paths to the answers with these numbers, the running call's loop, and the top levels,
    /// in that order for as long as there is room.
    pub fn around_paths(mut self, answers: &[u64]) -> Folding {
        self.most_levels = (self.most_nodes / NODES_PER_LEVEL).max(FEWEST_LEVELS);
        self.most_choices = self.most_levels;
        for (index, path) in self.paths(answers).iter().enumerate() {
            let before = self.folding.clone();
            let room = if index == 0 { self.most_nodes } else { self.most_nodes * PERCENT_FOR_PATHS / 100 };
            if self.open_path(path).is_none() || self.folding.nodes > room {
                self.folding = before;
            }
        }
        let run = self.timeline.now();
        if let Some(level_above) = run.position().levels_open.checked_sub(2)
            && let Some((choice, step)) = run.level(level_above).and_then(|open| open.in_hand)
            && self.folding.shows(step)
        {
            self.open_loop(Turn { choice, state: TurnState::InHand { step } }, level_above + 1);
        }
        self.open_levels();
        self.folding
    }

    fn paths(&mut self, answers: &[u64]) -> Vec<Vec<Choice>> {
        let mut paths = Vec::new();
        if self.timeline.now().position().ending != Some(Ending::Returned) {
            paths.push(self.timeline.now().path());
        }
        for &number in answers {
            let run = until_done(self.timeline, self.pulse, |timeline, end| timeline.peek_answer(number, end));
            paths.extend(run.map(|run| run.path()));
        }
        paths
    }

    /// What is planned below a turn, or else its loop with nothing shown. `None` if no call has anything to show there.
    fn expansion(&mut self, turn: Turn, level: usize) -> Option<Expansion> {
        if let Some(expansion) = self.folding.below(turn) {
            return Some(expansion.clone());
        }
        let run = match turn.state {
            TurnState::Tried(branch) if !branch.leaf => {
                &*until_done(self.timeline, self.pulse, |timeline, end| timeline.peek(branch.returned_at, end))?
            }
            TurnState::InHand { .. } => self.timeline.now(),
            _ => return None,
        };
        let answer = run.level(level)?.answer;
        let mut turns = run.turns(level);
        let choices = turns.iter().map(|turn| turn.choice).collect();
        if turns.iter().any(|turn| matches!(turn.state, TurnState::Rejected { reason: USED, .. })) {
            self.folding.uses_once = true;
        }
        if self.no_rejections {
            turns.retain(|turn| !matches!(turn.state, TurnState::Rejected { .. }));
        }
        Some(Expansion::Loop { answer, choices, shown: vec![false; turns.len()], turns })
    }

    /// Shows the first choices of a call's loop. False if there is no room.
    fn open_loop(&mut self, turn: Turn, level: usize) -> bool {
        let Some(mut expansion) = self.expansion(turn, level) else { return true };
        if let Expansion::Loop { turns, shown, .. } = &mut expansion {
            let tried = turns.partition_point(|turn| turn.state.step().is_some());
            let wanted = if turns.len() - tried > MOST_UNTRIED { tried } else { turns.len() };
            shown[..wanted.min(self.most_choices)].fill(true);
        }
        let fits = self.folding.nodes_with(turn, &expansion) <= self.most_nodes;
        if fits {
            self.folding.set(turn, expansion);
        }
        fits
    }

    /// Opens loops level by level, from the left. False if room ran out.
    fn open_levels(&mut self) -> bool {
        // A node's row in the figure is less than its level if part of its path is left out.
        let mut queue = VecDeque::from([(ROOT, 0, 0)]);
        while let Some((turn, level, row)) = queue.pop_front() {
            if row < self.most_levels && !self.open_loop(turn, level) {
                return false;
            }
            let Some(expansion) = self.folding.below(turn) else { continue };
            let levels_down = if let Expansion::Skip { choices, .. } = expansion { choices.len() } else { 1 };
            for group in expansion.groups() {
                if let [child] = group {
                    queue.push_back((*child, level + levels_down, row + 1));
                }
            }
        }
        true
    }

    /// Shows the nodes along a path, without its middle if it is too long. `None` if it leaves another path in the part
    /// that is left out, or too low to fit.
    fn open_path(&mut self, path: &[Choice]) -> Option<()> {
        let mut turn = ROOT;
        let mut level = 0;
        let mut rows_left = self.most_levels;
        while level < path.len() {
            let rest = &path[level..];
            if rows_left == 0 && rest.len() > 1 {
                return None;
            }
            let is_too_long = rest.len() > rows_left + 1;
            let is_past_the_middle = (1..=self.most_levels / 2).contains(&rows_left);
            let mut expansion = if is_too_long && is_past_the_middle && self.folding.below(turn).is_none() {
                self.skip(&path[..path.len() + 1 - rows_left], level)?
            } else {
                self.expansion(turn, level)?
            };
            let next = match &mut expansion {
                Expansion::Skip { choices, .. } if !rest.starts_with(choices) => return None,
                Expansion::Skip { choices, to } => {
                    level += choices.len();
                    *to
                }
                Expansion::Loop { turns, shown, .. } => {
                    let index = turns.iter().position(|turn| turn.choice == rest[0])?;
                    shown[index] = true;
                    level += 1;
                    turns[index]
                }
            };
            self.folding.set(turn, expansion);
            turn = next;
            rows_left = rows_left.saturating_sub(1);
        }
        // Only its loop says whether the last call recorded an answer.
        if let Some(expansion) = self.expansion(turn, level) {
            self.folding.set(turn, expansion);
        }
        Some(())
    }

    /// An expansion that goes from `level` straight to the end of the path.
    fn skip(&mut self, path: &[Choice], level: usize) -> Option<Expansion> {
        let tree = until_done(self.timeline, self.pulse, |timeline, end| {
            Tree::at(path, timeline, &mut Subtrees::default(), end)
        })?;
        Some(Expansion::Skip { choices: path[level..].to_vec(), to: tree.nodes[0].turn })
    }
}
