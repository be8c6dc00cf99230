//! Follows a cursor, step by step, and keeps what makes its steps a search: the open part of the tree, what is placed
//! and undone, and the counts.

use super::answers::{AnswerTally, Situation};
use super::labels::{Label, Labels};
use super::matrix::{MOST_SQUARES, Matrix};
use super::path::{board, columns, extension, label, path};
use super::roles::{Game, Growth, Roles};
use crate::run::{Branch, Choice, Kind, Kinds, OpenNode, Turn, TurnState};
use crate::traced::cursor::{Change, Cursor, Delta};
use crate::traced::log::{ContainerKind, Datum, MOST_ITEMS};

/// A placement or an undo.
#[derive(Clone)]
pub struct SearchMove {
    pub is_undo: bool,
    /// What was placed, or taken back.
    pub item: Datum,
    /// Its square or slot. Empty at the end of a path.
    pub at: Vec<usize>,
    pub spot: Option<usize>,
    /// Which of the step's changes it is. A longer copy that a call gets or gives up is none of them.
    pub change: Option<usize>,
}

/// What an open call is to the search.
#[derive(Clone, Default)]
struct Standing {
    level: Option<usize>,
    /// How many calls of the search are open with it.
    recursion: usize,
    in_helper: bool,
    /// What its copy of the path has more than its caller's.
    extension: Option<Datum>,
}

#[derive(Clone, Default)]
struct LiveNode {
    choice: Choice,
    placed_at: u64,
    solutions_before: u64,
    answer: bool,
    first_branch: usize,
    /// What it has placed for its next call.
    chosen: Option<Datum>,
}

/// A square or slot that the search has written.
#[derive(Clone)]
struct Written {
    at: Vec<usize>,
    level: usize,
    old: Datum,
}

#[derive(Clone)]
pub struct Tracker {
    pub kinds: Kinds,
    pub placements: u64,
    pub answers: AnswerTally,
    /// Of this step.
    pub moves: Vec<SearchMove>,
    pub heat: Vec<u64>,
    /// The step of the last call that was not a helper's.
    pub last_call: u64,
    calls: Vec<Standing>,
    nodes: Vec<LiveNode>,
    /// The finished branches of the open nodes, the root's first.
    branches: Vec<Branch>,
    nodes_made: Choice,
    written: Vec<Written>,
    /// Of the board.
    cols: usize,
}

impl Default for Tracker {
    fn default() -> Self {
        let (answers, moves, heat, calls, nodes, branches, written) = Default::default();
        let kinds = Kinds::of([Kind::Start]);
        let placements = 0;
        let last_call = 0;
        let nodes_made = 0;
        let cols = 0;
        Self { kinds, placements, answers, moves, heat, last_call, calls, nodes, branches, nodes_made, written, cols }
    }
}

impl Tracker {
    pub fn follow(&mut self, cursor: &Cursor, roles: &Roles, labels: &Labels) {
        self.moves.clear();
        if self.kinds.has(Kind::Return) && self.calls.pop().is_some_and(|call| call.level > Some(0)) {
            self.close_node(cursor.step() - 1);
        }
        if cursor.event() == Kind::Call {
            self.enter(cursor, roles, labels);
        } else if self.recursion() > 0 || roles.recursive.is_empty() {
            let changes = cursor.changes().iter().enumerate();
            changes.for_each(|(index, change)| self.read_change(index, change, cursor, roles));
        }
        if let (Kind::Return, Some(Standing { extension: Some(item), .. })) = (cursor.event(), self.calls.last()) {
            let is_kept = self.answers.is_enough || cursor.effects().returned == Some(Datum::Bool(true));
            let undo = SearchMove { is_undo: true, item: item.clone(), at: Vec::new(), spot: None, change: None };
            self.moves.extend((!is_kept).then_some(undo));
        }
        self.follow_answers(cursor, roles, labels);
        let undoes = self.moves.iter().any(|it| it.is_undo);
        let places = self.moves.iter().any(|it| !it.is_undo);
        let also = [(places, Kind::Place), (undoes, Kind::Undo), (!self.answers.saved.is_empty(), Kind::Solution)];
        self.kinds = Kinds::of(also.into_iter().filter_map(|(is, kind)| is.then_some(kind)).chain([cursor.event()]));
        self.placements += u64::from(places);
        self.answers.is_enough &= !undoes;
    }

    fn enter(&mut self, cursor: &Cursor, roles: &Roles, labels: &Labels) {
        let Some((frame, below)) = cursor.frames().split_last() else { return };
        let caller = self.calls.last().cloned().unwrap_or_default();
        // A recursion that begins after the survey has ended is still one.
        let is_late = roles.recursive.is_empty() && below.last().is_some_and(|it| it.function == frame.function);
        let is_search = is_late || roles.recursive.contains(&frame.function);
        let leads = below.is_empty() || (!caller.in_helper && roles.leading.contains(&frame.function));
        let recursion = caller.recursion + usize::from(is_search);
        let is_root = recursion == 1 && roles.has_one_root && self.nodes_made == 0;
        let mut call = Standing { level: None, recursion, in_helper: !is_search && !leads, extension: None };
        if self.nodes.is_empty() {
            self.nodes.push(LiveNode::default());
        }
        if !call.in_helper {
            self.last_call = cursor.step();
        }
        if (is_search && is_root) || (below.is_empty() && (is_search || !roles.has_one_root)) {
            call.level = Some(0);
        } else if is_search {
            call.level = Some(self.nodes.len());
            self.answers.is_enough = false;
            let chosen = self.nodes.last().and_then(|parent| parent.chosen.clone());
            call.extension = extension(frame, below, roles).filter(|_| chosen.is_none());
            let placed =
                |item: &Datum| SearchMove { is_undo: false, item: item.clone(), at: vec![], spot: None, change: None };
            self.moves.extend(call.extension.as_ref().map(placed));
            let chosen = chosen.or(call.extension.clone());
            labels.note(self.nodes_made, || label(cursor, roles, chosen, recursion));
            self.open_node(cursor.step() - 1, self.answers.count);
        }
        self.calls.push(call);
    }

    fn open_node(&mut self, placed_at: u64, solutions_before: u64) {
        let choice = self.nodes_made;
        let first_branch = self.branches.len();
        self.nodes.push(LiveNode { choice, placed_at, solutions_before, first_branch, ..LiveNode::default() });
        self.nodes_made += 1;
    }

    fn close_node(&mut self, returned_at: u64) {
        let Some(LiveNode { choice, placed_at, solutions_before, first_branch, .. }) = self.nodes.pop() else { return };
        let leaf = self.branches.len() == first_branch;
        let solutions = self.answers.count - solutions_before;
        let Some(parent) = self.nodes.last_mut() else { return };
        parent.chosen = None;
        // Like a list, a node keeps its first branches. The latest takes the last place.
        self.branches.truncate(first_branch.min(parent.first_branch + MOST_ITEMS - 1));
        self.branches.push(Branch { choice, undone: !self.answers.is_enough, leaf, placed_at, returned_at, solutions });
    }

    fn read_change(&mut self, index: usize, change: &Change, cursor: &Cursor, roles: &Roles) {
        let (on_path, on_board) = ([&roles.path, &roles.board]).map(|it| it.as_ref() == Some(&change.origin)).into();
        if !on_path && !on_board {
            return;
        }
        for delta in change.delta.as_growth() {
            let (is_undo, item, at) = match delta {
                Delta::Gained(item) if on_path => (false, item, Vec::new()),
                Delta::Lost(item) if on_path => (true, item, Vec::new()),
                Delta::Set { at, old, new } if on_board || matches!(roles.growth, Growth::Slots { .. }) => {
                    let may_restore = on_board || matches!(roles.growth, Growth::Slots { restored: true, .. });
                    let is_undo = self.write(&at, &old, &new, may_restore);
                    (is_undo, if is_undo { old } else { new }, at)
                }
                _ => continue,
            };
            // The path has placed this choice already.
            if on_board && !is_undo && at.len() == 1 && roles.path.is_some() {
                continue;
            }
            let spot = self.spot(&at, cursor, roles).filter(|_| on_board);
            if let Some(spot) = spot.filter(|_| !is_undo) {
                self.heat.resize(self.heat.len().max(spot + 1), 0);
                self.heat[spot] += 1;
            }
            if let Some(node) = self.nodes.last_mut().filter(|_| on_path || roles.path.is_none()) {
                node.chosen = (!is_undo).then(|| match (roles.game, &at[..], &node.chosen, &item) {
                    (Game::Queens, &[_, col], ..) => Datum::Int(col as i64),
                    (_, [], Some(Datum::Text(start)), Datum::Text(more)) => {
                        Datum::Text(format!("{start}{more}").into())
                    }
                    _ => item.clone(),
                });
            }
            self.moves.push(SearchMove { is_undo, item, at, spot, change: Some(index) });
        }
    }

    /// True if this puts back what the search had overwritten there.
    fn write(&mut self, at: &[usize], old: &Datum, new: &Datum, may_restore: bool) -> bool {
        let level = self.nodes.len();
        let latest = self.written.iter().rposition(|written| written.at == at);
        match latest.map(|index| (index, &self.written[index])) {
            Some((index, written)) if may_restore && written.old == *new => {
                self.written.remove(index);
                return true;
            }
            Some((_, written)) if written.level >= level => {}
            _ if self.written.len() >= MOST_SQUARES => {}
            _ => self.written.push(Written { at: at.to_vec(), level, old: old.clone() }),
        }
        false
    }

    fn spot(&mut self, at: &[usize], cursor: &Cursor, roles: &Roles) -> Option<usize> {
        let &[row, col] = at else { return None };
        if self.cols == 0 {
            self.cols = Matrix::of(&cursor.value(cursor.declared(roles.board.as_ref()?)?))?.cols;
        }
        Some(row * self.cols + col).filter(|&spot| spot < MOST_SQUARES)
    }

    fn follow_answers(&mut self, cursor: &Cursor, roles: &Roles, labels: &Labels) {
        let recursion = self.recursion();
        let before = self.answers.count;
        let Some(node) = self.nodes.last_mut() else { return };
        let at = Situation { recursion, is_barren: node.solutions_before == before, has_own_answer: node.answer };
        let filled = recursion + usize::from(node.chosen.is_some());
        self.answers.follow(cursor, roles, &at, || {
            let queens = columns(cursor, roles, recursion.saturating_sub(1));
            let queens = queens.map(|columns| Datum::of(ContainerKind::List, columns));
            queens.or_else(|| path(cursor, roles, filled)).or_else(|| board(cursor, roles))
        });
        if recursion > 0 {
            node.answer |= !self.answers.saved.is_empty();
        } else if roles.recursive.is_empty() {
            // With no recursion there is no tree, so the answers hang from the root.
            for answer in self.answers.saved.clone() {
                labels.note(self.nodes_made, || Label { choice: answer.plain(), node: answer.plain() });
                self.open_node(cursor.step().max(2) - 1, self.answers.count - 1);
                self.close_node(cursor.step());
            }
        }
    }

    /// How many calls of the search are open.
    pub fn recursion(&self) -> usize {
        self.calls.last().map_or(0, |call| call.recursion)
    }

    pub fn path(&self, cursor: &Cursor, roles: &Roles) -> Option<Datum> {
        path(cursor, roles, self.recursion() + usize::from(self.has_chosen()))
    }

    /// The running node has placed something for its next call.
    pub fn has_chosen(&self) -> bool {
        self.nodes.last().is_some_and(|node| node.chosen.is_some())
    }

    pub fn has_written(&self, at: &[usize]) -> bool {
        self.written.iter().any(|written| written.at == at)
    }

    pub fn in_helper(&self) -> bool {
        self.calls.last().is_some_and(|call| call.in_helper)
    }

    /// The depth of the deepest call that is not a helper's.
    pub fn search_depth(&self) -> usize {
        self.calls.iter().rposition(|call| !call.in_helper).unwrap_or(0)
    }

    pub fn levels_open(&self) -> usize {
        self.nodes.len()
    }

    pub fn level_of(&self, depth: usize) -> Option<usize> {
        self.calls.get(depth)?.level
    }

    pub fn level(&self, level: usize) -> Option<OpenNode> {
        let &LiveNode { solutions_before, answer, .. } = self.nodes.get(level)?;
        let in_hand = self.nodes.get(level + 1).map(|below| (below.choice, below.placed_at));
        Some(OpenNode { solutions_before, answer, in_hand })
    }

    pub fn turns(&self, level: usize) -> Vec<Turn> {
        let start = |level: usize| self.nodes.get(level).map_or(self.branches.len(), |node| node.first_branch);
        let tried = self.branches[start(level)..start(level + 1)].iter().map(|&it| (it.choice, TurnState::Tried(it)));
        let in_hand = self.nodes.get(level + 1).map(|it| (it.choice, TurnState::InHand { step: it.placed_at }));
        tried.chain(in_hand).map(|(choice, state)| Turn { choice, state }).collect()
    }

    pub fn bytes(&self) -> usize {
        let tree = size_of_val(&self.calls[..]) + size_of_val(&self.nodes[..]) + size_of_val(&self.branches[..]);
        tree + 2 * size_of_val(&self.written[..]) + size_of_val(&self.heat[..]) + self.answers.bytes()
    }
}
