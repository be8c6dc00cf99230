//! Follows a cursor, step by step, and keeps what makes its steps a search: the open part of the tree, what is placed
//! and undone, and the answers.

use super::answers::{AnswerTally, Situation, unsaved_answer};
use super::choices::Rejection;
use super::labels::{Label, Labels};
use super::moves::{Moves, SearchMove};
use super::naming;
use super::open_tree::OpenTree;
use super::path::{extension, path};
use super::rejections::Rejections;
use super::roles::Roles;
use crate::run::{Kind, Kinds};
use crate::traced::cursor::{Activation, Cursor};
use crate::traced::log::{CacheHit, Datum};

/// What an open call is to the search.
#[derive(Clone, Default)]
struct TrackedCall {
    level: Option<usize>,
    /// How many calls of the search are open with it.
    recursion: usize,
    in_helper: bool,
    /// What its copy of the path has more than its caller's.
    extension: Option<Datum>,
}

#[derive(Clone)]
pub struct Tracker {
    /// The kinds of this step.
    pub kinds: Kinds,
    pub placements: u64,
    pub rejections: Rejections,
    pub answers: AnswerTally,
    pub moves: Moves,
    pub tree: OpenTree,
    /// The step of the last call that was not a helper's.
    pub last_call: u64,
    calls: Vec<TrackedCall>,
}

impl Default for Tracker {
    fn default() -> Self {
        Self {
            kinds: Kinds::of([Kind::Start]),
            placements: 0,
            rejections: Rejections::default(),
            answers: AnswerTally::default(),
            moves: Moves::default(),
            tree: OpenTree::default(),
            last_call: 0,
            calls: Vec::new(),
        }
    }
}

impl Tracker {
    /// Takes in the step that the cursor has just taken. With no `labels`, the nodes get none.
    pub fn follow(&mut self, cursor: &Cursor, roles: &Roles, labels: Option<&Labels>) {
        self.moves.latest.clear();
        if self.kinds.has(Kind::Return) {
            self.leave(cursor.step() - 1, roles);
        }
        for hit in &cursor.effects().cache_hits {
            self.add_cache_hit(hit, cursor, roles, labels);
        }
        if cursor.event() == Kind::Call {
            self.enter(cursor, roles, labels);
        } else if self.recursion() > 0 || roles.recursive.is_empty() {
            self.moves.read(cursor, roles, &mut self.tree);
        }
        if cursor.event() == Kind::Return {
            self.give_up_copy(cursor);
            self.note_result(cursor, roles, labels);
        }
        self.follow_answers(cursor, roles, labels);
        self.rejections.follow(cursor, roles, &mut self.tree, labels);

        self.kinds = Kinds::of([cursor.event()]);
        match self.rejections.latest {
            Some(Rejection::ThisChoice) => self.add_kind(Kind::Reject),
            Some(Rejection::RestOfLoop) => self.add_kind(Kind::Cut),
            None => {}
        }
        if self.moves.latest.iter().any(|made| !made.is_undo) {
            self.add_kind(Kind::Place);
            self.placements += 1;
        }
        if self.moves.latest.iter().any(|made| made.is_undo) {
            self.add_kind(Kind::Undo);
            self.answers.is_enough = false;
        }
        if !self.answers.saved.is_empty() {
            self.add_kind(Kind::Solution);
        }
    }

    fn add_kind(&mut self, kind: Kind) {
        self.kinds = self.kinds.or(Kinds::of([kind]));
    }

    fn enter(&mut self, cursor: &Cursor, roles: &Roles, labels: Option<&Labels>) {
        let Some((frame, below)) = cursor.frames().split_last() else { return };
        let caller = self.calls.last().cloned().unwrap_or_default();
        // A recursion that begins after the survey has ended is still one.
        let is_late = roles.recursive.is_empty() && below.last().is_some_and(|it| it.function == frame.function);
        let is_search = is_late || roles.recursive.contains(&frame.function);
        let is_entry = below.is_empty();
        let in_helper =
            !is_search && !is_entry && (caller.in_helper || !roles.leading_functions.contains(&frame.function));
        let recursion = caller.recursion + usize::from(is_search);
        let mut call = TrackedCall { level: None, recursion, in_helper, extension: None };
        self.tree.make_root();
        if !in_helper {
            self.last_call = cursor.step();
        }
        let begins_the_one_search = is_search && recursion == 1 && roles.has_one_root && self.tree.next_choice == 0;
        if begins_the_one_search || (is_entry && (is_search || !roles.has_one_root)) {
            call.level = Some(0);
        } else if is_search {
            call.level = Some(self.tree.nodes().len());
            self.answers.is_enough = false;
            let mut chosen = self.tree.nodes().last().and_then(|parent| parent.chosen.clone());
            if chosen.is_none() {
                call.extension = extension(frame, below, roles);
                self.moves.latest.extend(call.extension.clone().map(SearchMove::placement));
                chosen.clone_from(&call.extension);
            }
            self.label_next_node(labels, || match naming::by_node(frame, below) {
                Some(label) => label,
                None if roles.chooses_for_callee => naming::by_path(cursor, roles, chosen, recursion),
                None => naming::by_arguments(frame, below, cursor, roles),
            });
            self.rejections.pass();
            self.tree.open(cursor.step() - 1, self.answers.count);
        }
        self.calls.push(call);
    }

    /// A call leaves the stack at the step after its return.
    fn leave(&mut self, returned_at: u64, roles: &Roles) {
        let Some(call) = self.calls.pop() else { return };
        if call.level.is_some_and(|level| level > 0) {
            self.close_node(returned_at, roles);
        }
    }

    fn close_node(&mut self, returned_at: u64, roles: &Roles) {
        self.tree.close(returned_at, self.answers.count, roles.has_undo() && !self.answers.is_enough);
    }

    fn label_next_node(&self, labels: Option<&Labels>, label: impl FnOnce() -> Label) {
        if let Some(labels) = labels {
            labels.note(self.tree.next_choice, label);
        }
    }

    /// A call of the search that a cache answered is a leaf.
    fn add_cache_hit(&mut self, hit: &CacheHit, cursor: &Cursor, roles: &Roles, labels: Option<&Labels>) {
        let Some(callers) = cursor.frames().get(..self.calls.len()) else { return };
        // The hit has no names for its arguments, and an open call of the same function has.
        let Some(like) = callers.iter().rfind(|call| call.function == hit.function) else { return };
        if !roles.recursive.contains(&hit.function) {
            return;
        }
        let choice = self.tree.next_choice;
        self.label_next_node(labels, || {
            let names = like.arguments.iter().map(|(name, _)| name.clone());
            let arguments = names.zip(hit.arguments.items().iter().cloned()).collect();
            naming::by_arguments(&Activation { arguments, ..like.clone() }, callers, cursor, roles)
        });
        if let Some(labels) = labels {
            labels.note_result(choice, || naming::of_result(&hit.result, true));
        }
        self.rejections.pass();
        self.tree.open(cursor.step(), self.answers.count);
        self.tree.close(cursor.step(), self.answers.count, false);
    }

    fn note_result(&self, cursor: &Cursor, roles: &Roles, labels: Option<&Labels>) {
        let is_below_root = self.calls.last().and_then(|call| call.level).is_some_and(|level| level > 0);
        let is_remembered = cursor.line().is_some_and(|line| roles.memo_returns.contains(&line));
        if is_below_root
            && (roles.computes_values || is_remembered)
            && let Some(labels) = labels
            && let Some(node) = self.tree.nodes().last()
            && let Some(result) = &cursor.effects().returned
        {
            labels.note_result(node.choice, || naming::of_result(result, is_remembered));
        }
    }

    /// Where each call has a longer copy of the path, its return is the undo.
    fn give_up_copy(&mut self, cursor: &Cursor) {
        let is_kept = self.answers.is_enough || cursor.effects().returned == Some(Datum::Bool(true));
        if !is_kept && let Some(item) = self.calls.last().and_then(|call| call.extension.clone()) {
            self.moves.latest.push(SearchMove::undo(item));
        }
    }

    fn follow_answers(&mut self, cursor: &Cursor, roles: &Roles, labels: Option<&Labels>) {
        let recursion = self.recursion();
        let Some(node) = self.tree.nodes().last() else { return };
        let has_found_nothing = node.solutions_before == self.answers.count;
        let at = Situation { recursion, has_found_nothing, has_own_answer: node.answer };
        self.answers.follow(cursor, roles, &at, || unsaved_answer(cursor, roles, &self.tree, recursion, labels));
        if recursion > 0 {
            if let Some(node) = self.tree.running_mut() {
                node.answer |= !self.answers.saved.is_empty();
            }
        } else if roles.recursive.is_empty() {
            // With no recursion there is no tree, so the answers hang from the root.
            for answer in self.answers.saved.clone() {
                self.label_next_node(labels, || Label { choice: answer.plain(), node: answer.plain() });
                self.tree.open(cursor.step().max(2) - 1, self.answers.count - 1);
                self.close_node(cursor.step(), roles);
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
        self.tree.nodes().last().is_some_and(|node| node.chosen.is_some())
    }

    pub fn in_helper(&self) -> bool {
        self.calls.last().is_some_and(|call| call.in_helper)
    }

    /// The depth of the deepest call that is not a helper's.
    pub fn search_depth(&self) -> usize {
        self.calls.iter().rposition(|call| !call.in_helper).unwrap_or(0)
    }

    pub fn is_search_call(&self, depth: usize) -> bool {
        self.calls.get(depth).is_some_and(|call| call.level.is_some() && call.recursion > 0)
    }

    pub fn level_of(&self, depth: usize) -> Option<usize> {
        self.calls.get(depth)?.level
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.calls[..]) + self.tree.bytes() + self.moves.bytes() + self.answers.bytes()
    }
}
