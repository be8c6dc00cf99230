//! Which part of the tree is open: the path, what the user has unfolded, and the newest subtrees for as long as they fit.

use std::collections::{BinaryHeap, HashMap};
use std::time::Instant;

use crate::run::{Choice, Run, Subtrees, Timeline, Tree, TurnState};
use crate::tui::widgets::tree::{Caption, TreeDetail, TreePlan};

/// A subtree that ended longer ago than this stays folded until it is asked for, which bounds a frame's replays.
const RECENT_STEPS: u64 = 50_000;
/// Of a loop that is longer than this and too long for the panel, only the choices nearest to the action are drawn.
const FEWEST_SIBLINGS: usize = 10;
const COLUMNS_A_SIBLING: usize = 6;

/// The order in which nodes are unfolded, the greatest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    /// By the step at which its branch ended.
    IfItFits(u64),
    Always,
}

/// What decides which nodes are open.
pub struct Opener<'a> {
    /// The choices that lead to the node to keep in view.
    pub path: &'a [Choice],
    /// The level of the top node, and how many levels there is room for.
    pub top: usize,
    pub levels: usize,
    pub columns: u16,
    pub detail: TreeDetail,
    pub hides_rejections: bool,
    /// The user's wishes, by the step that placed the branch: true is open.
    pub folds: &'a HashMap<u64, bool>,
}

pub struct OpenTree {
    pub tree: Tree,
    pub captions: Vec<Caption>,
    /// The node that the path leads to, or the last one on the way that is drawn.
    pub focus: usize,
}

impl Opener<'_> {
    /// `None` if time ran out.
    pub fn open(&self, timeline: &mut Timeline, subtrees: &mut Subtrees, deadline: Instant) -> Option<OpenTree> {
        let tree = Tree::at(&self.path[..self.top.min(self.path.len())], timeline, subtrees, deadline)?;
        let below_last_level = tree.nodes[0].depth + self.levels;
        let captions = vec![Caption::of(&tree, 0, timeline.now(), self.detail)];
        let mut open = OpenTree { tree, captions, focus: 0 };
        let mut waiting = BinaryHeap::from([(Urgency::Always, 0)]);
        while let Some((urgency, index)) = waiting.pop() {
            let nodes_before = open.captions.len();
            let folded_caption = open.captions[index].clone();
            let depth = open.tree.nodes[index].depth;
            open.tree.unfold(index, timeline, subtrees, deadline)?;
            let next_on_path = match self.path.get(depth) {
                Some(&choice) if index == open.focus => open.tree.child(index, choice),
                _ => None,
            };
            self.caption_children(&mut open, index, next_on_path, timeline.now());
            if urgency != Urgency::Always
                && TreePlan::of(&open.tree, &open.captions, self.detail).width() > self.columns.into()
            {
                open.tree.fold_since(nodes_before);
                open.captions.truncate(nodes_before);
                open.captions[index] = folded_caption;
                break;
            }
            open.focus = next_on_path.unwrap_or(open.focus);
            let grandchildren_fit = depth + 2 < below_last_level;
            if grandchildren_fit {
                for &child in &open.tree.nodes[index].children {
                    let leads_to_focus = Some(child) == next_on_path && self.path.len() > depth + 1;
                    let urgency = self.urgency(&open.tree, child, leads_to_focus, timeline.now().step());
                    waiting.extend(urgency.map(|urgency| (urgency, child)));
                }
            }
        }
        Some(open)
    }

    /// `None` if the node stays folded.
    fn urgency(&self, tree: &Tree, index: usize, leads_to_focus: bool, step: u64) -> Option<Urgency> {
        let node = &tree.nodes[index];
        if matches!(node.turn.state, TurnState::InHand { .. }) {
            return Some(Urgency::Always);
        }
        let branch = node.folded()?;
        match self.folds.get(&branch.placed_at) {
            _ if leads_to_focus => Some(Urgency::Always),
            Some(&is_open) => is_open.then_some(Urgency::Always),
            None if branch.is_kept() => Some(Urgency::Always),
            None => (branch.returned_at + RECENT_STEPS > step).then_some(Urgency::IfItFits(branch.returned_at)),
        }
    }

    /// For a node that has just been unfolded. It keeps only the children that are to be drawn.
    fn caption_children(&self, open: &mut OpenTree, index: usize, next_on_path: Option<usize>, run: &dyn Run) {
        let caption = Caption::of(&open.tree, index, run, self.detail);
        let (children, omits) = self.children_to_draw(&open.tree, index, next_on_path);
        open.captions[index] = Caption { omits, ..caption };
        open.tree.nodes[index].children.clone_from(&children);
        open.captions.resize(open.tree.nodes.len(), Caption::default());
        for child in children {
            // A call in the last row is not unfolded, and needs its star all the same.
            let node = &mut open.tree.nodes[child];
            if matches!(node.turn.state, TurnState::InHand { .. }) {
                node.answer |= run.level(node.depth).is_some_and(|call| call.answer);
            }
            open.captions[child] = Caption::of(&open.tree, child, run, self.detail);
        }
    }

    /// The child on the path is never hidden. Also says whether some are left out before and after these.
    fn children_to_draw(&self, tree: &Tree, index: usize, next_on_path: Option<usize>) -> (Vec<usize>, [bool; 2]) {
        let state_of = |child: usize| tree.nodes[child].turn.state;
        let mut children = tree.nodes[index].children.clone();
        if self.hides_rejections {
            let is_ruled_out = |child| matches!(state_of(child), TurnState::Rejected { .. } | TurnState::CutOff);
            children.retain(|&child| Some(child) == next_on_path || !is_ruled_out(child));
        }
        // A run that stopped at an answer has no path, but still has the way to that answer.
        let is_kept = |&child: &usize| matches!(state_of(child), TurnState::Tried(branch) if branch.is_kept());
        let middle =
            children.iter().position(|&child| Some(child) == next_on_path).or(children.iter().position(is_kept));
        let most = FEWEST_SIBLINGS.max(usize::from(self.columns) / COLUMNS_A_SIBLING);
        // With as many on each side, the path runs straight down.
        let near = match middle {
            Some(middle) if children.len() > most => {
                middle.saturating_sub(FEWEST_SIBLINGS / 2)..middle + FEWEST_SIBLINGS / 2 + 1
            }
            _ => 0..most,
        };
        let omits = [near.start > 0, near.end < children.len()];
        (children.into_iter().take(near.end).skip(near.start).collect(), omits)
    }
}
