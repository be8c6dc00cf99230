//! Which part of the tree is open: the path, what the user has unfolded, and the newest subtrees for as long as they fit.

use std::collections::{BinaryHeap, HashMap};
use std::time::Instant;

use ratatui::layout::Rect;

use super::{Chosen, Player};
use crate::run::{Choice, Subtrees, Timeline, Tree, TurnState};
use crate::tui::keys::{Action, Direction};
use crate::tui::widgets::marks::{self, Mark};
use crate::tui::widgets::tree::{Caption, Drawing, TreeDetail, TreePlan};
use crate::tui::widgets::{Hits, Page, fit};
use crate::words::t;

/// A subtree that ended longer ago than this stays folded until it is asked for, which bounds a frame's replays.
const RECENT_STEPS: u64 = 50_000;
/// Of a loop that is longer than this and too long for the panel, only the choices nearest to the action are drawn.
const FEWEST_SIBLINGS: usize = 10;

#[derive(Default)]
pub struct TreeView {
    subtrees: Subtrees,
    /// The user's wishes, by the step that placed the branch: true is open.
    folds: HashMap<u64, bool>,
    /// The depth at the top of the panel while there is a cursor. It moves only to keep the cursor in view.
    top: usize,
    /// As they were in the last picture.
    area: Rect,
    detail: TreeDetail,
    hides_rejections: bool,
}

struct OpenTree {
    tree: Tree,
    captions: Vec<Caption>,
    /// The cursor's node, or else that of the current step.
    focus: usize,
}

/// The choices that lead to what the current step is about.
fn path_of_step(timeline: &Timeline) -> Vec<Choice> {
    let run = timeline.now();
    let mut path = run.path();
    path.extend(run.position().choice.filter(|_| path.len() + 1 == run.position().levels_open));
    path
}

impl TreeView {
    pub fn forget_folds(&mut self) {
        self.folds.clear();
    }

    fn scene(&mut self, cursor: Option<&[Choice]>, timeline: &mut Timeline, deadline: Instant) -> Option<OpenTree> {
        let room = i32::from(self.area.width);
        let levels =
            ((i32::from(self.area.height) - self.detail.node_rows()) / self.detail.pitch() + 1).max(2) as usize;
        let path = cursor.map_or_else(|| path_of_step(timeline), <[Choice]>::to_vec);
        let lowest = if cursor.is_some() {
            path.len() + usize::from(levels > 2)
        } else {
            // The running call's loop takes a level, if it has one.
            let open = timeline.now().position().levels_open.max(1);
            open - usize::from(open > 1 && timeline.now().turns(open - 1).is_empty())
        };
        let highest_top = (lowest + 1).saturating_sub(levels);
        self.top =
            if cursor.is_some() { self.top.min(path.len().saturating_sub(1)).max(highest_top) } else { highest_top };
        let tree = Tree::at(&path[..self.top.min(path.len())], timeline, &mut self.subtrees, deadline)?;
        let top = tree.nodes[0].depth;
        let captions = vec![Caption::of(&tree, 0, timeline.now(), self.detail)];
        let mut scene = OpenTree { tree, captions, focus: 0 };

        // First all that must be open, then the rest, newest first.
        let mut waiting = BinaryHeap::from([(u64::MAX, 0)]);
        while let Some((urgency, index)) = waiting.pop() {
            let length = scene.captions.len();
            let depth = scene.tree.nodes[index].depth;
            scene.tree.unfold(index, timeline, &mut self.subtrees, deadline)?;
            let next =
                path.get(depth).filter(|_| index == scene.focus).and_then(|&choice| scene.tree.child(index, choice));
            let caption = Caption::of(&scene.tree, index, timeline.now(), self.detail);
            let folded_caption = std::mem::replace(&mut scene.captions[index], caption);
            let (children, omits) = self.children_to_draw(&scene.tree, index, next);
            scene.captions[index].omits = omits;
            scene.tree.nodes[index].children.clone_from(&children);
            scene.captions.resize(scene.tree.nodes.len(), Caption::default());
            for &child in &children {
                // A call in the last row is not unfolded, and needs its star all the same.
                let node = &mut scene.tree.nodes[child];
                node.answer |= matches!(node.turn.state, TurnState::InHand { .. })
                    && timeline.now().level(node.depth).is_some_and(|open| open.answer);
                scene.captions[child] = Caption::of(&scene.tree, child, timeline.now(), self.detail);
            }
            if urgency != u64::MAX && TreePlan::of(&scene.tree, &scene.captions, self.detail).width() > room {
                scene.tree.fold_since(length);
                scene.captions.truncate(length);
                scene.captions[index] = folded_caption;
                break;
            }
            scene.focus = next.unwrap_or(scene.focus);
            for &child in children.iter().filter(|_| depth + 2 < top + levels) {
                let node = &scene.tree.nodes[child];
                let leads_to_cursor = Some(child) == next && path.len() > depth + 1;
                waiting.extend(match (node.turn.state, node.folded()) {
                    (TurnState::InHand { .. }, _) => Some((u64::MAX, child)),
                    (_, Some(branch)) => match self.folds.get(&branch.placed_at) {
                        _ if leads_to_cursor => Some((u64::MAX, child)),
                        Some(&open) => open.then_some((u64::MAX, child)),
                        None if !branch.undone => Some((u64::MAX, child)),
                        None => (branch.returned_at + RECENT_STEPS > timeline.now().step())
                            .then_some((branch.returned_at, child)),
                    },
                    _ => None,
                });
            }
        }
        Some(scene)
    }

    /// `next` is the child on the way to the focus, which is never hidden. Also says whether some are left out before and
    /// after these.
    fn children_to_draw(&self, tree: &Tree, index: usize, next: Option<usize>) -> (Vec<usize>, [bool; 2]) {
        let is_ruled_out =
            |child: usize| matches!(tree.nodes[child].turn.state, TurnState::Rejected { .. } | TurnState::CutOff);
        let mut children = tree.nodes[index].children.clone();
        children.retain(|&child| !self.hides_rejections || Some(child) == next || !is_ruled_out(child));
        // A run that stopped at an answer has no path, but still has the way to that answer.
        let is_kept = |&child: &usize| matches!(tree.nodes[child].turn.state, TurnState::Tried(it) if !it.undone);
        let next = next.or_else(|| children.iter().copied().find(is_kept));
        let place = children.iter().position(|&child| Some(child) == next).unwrap_or(0);
        let most = FEWEST_SIBLINGS.max(usize::from(self.area.width) / 6);
        // With as many on each side, the path runs straight down.
        let near = match next {
            Some(_) if children.len() > most => {
                place.saturating_sub(FEWEST_SIBLINGS / 2)..place + FEWEST_SIBLINGS / 2 + 1
            }
            _ => 0..most,
        };
        let omits = [near.start > 0, near.end < children.len()];
        (children.into_iter().take(near.end).skip(near.start).collect(), omits)
    }

    /// Returns where each node went, by its path.
    fn draw(
        &mut self,
        page: &mut Page,
        area: Rect,
        cursor: Option<&[Choice]>,
        timeline: &mut Timeline,
    ) -> Hits<Vec<Choice>> {
        let margin = if area.width >= 40 { 4 } else { 0 };
        self.area = Rect { x: area.x + margin, width: area.width - margin, ..area };
        let Some(scene) = self.scene(cursor, timeline, page.deadline) else {
            page.complete = false;
            return Hits::new();
        };
        let run = timeline.now();
        let top = scene.tree.nodes[0].depth;
        let plan = TreePlan::of(&scene.tree, &scene.captions, self.detail).spread(self.area.width.into());
        marks::draw_legend(page, area, &plan.marks());
        let held = run.path();
        let way = scene.tree.path(0);
        let above = |depth: usize| match depth.checked_sub(1) {
            None => Mark::ROOT.sample.into(),
            Some(last) if held.starts_with(&way[..depth]) => Mark::IN_HAND.on(&fit(&run.short_label(way[last]), 6)),
            Some(last) => fit(&run.short_label(way[last]), 6),
        };
        let drawing = Drawing {
            plan,
            step: run.step(),
            focus: scene.focus,
            chosen: cursor.map(|_| scene.focus),
            above: (0..top).map(above).collect(),
        };
        let hits = drawing.draw(page, self.area);
        if margin > 0 {
            // A user's search may begin some calls down the stack.
            let root = (0..).map_while(|depth| run.call(depth)).position(|call| call.level.is_some());
            if let Some(root) = root.or((run.position().calls_open == 0).then_some(0)) {
                drawing.draw_depths(page, area, root + top, &t!("plot-depth"));
            }
        }
        hits.into_iter().filter(|(at, _)| !at.is_empty()).map(|(at, node)| (at, scene.tree.path(node))).collect()
    }

    /// Where the cursor is after an action. It appears on the node of the current step.
    pub fn walk(
        &mut self,
        action: Action,
        cursor: Option<Vec<Choice>>,
        timeline: &mut Timeline,
        deadline: Instant,
    ) -> Vec<Choice> {
        let Some(cursor) = cursor.or_else(|| (action == Action::Fold).then(|| path_of_step(timeline))) else {
            return path_of_step(timeline);
        };
        let Some(OpenTree { mut tree, focus, .. }) = self.scene(Some(&cursor), timeline, deadline) else {
            return cursor;
        };
        let sibling = |index: usize, direction: Direction| {
            let siblings = &tree.nodes[tree.nodes[index].parent?].children;
            let place = siblings.iter().position(|&known| known == index)?;
            siblings.get(place.checked_add_signed(direction.sign())?).copied()
        };
        let node = &tree.nodes[focus];
        let first_child = tree.nodes[focus].children.first().copied();
        let next = match (action, node.turn.state) {
            // Down and up follow the order of the search.
            (Action::Choose(Direction::Forward), _) => first_child.or_else(|| {
                std::iter::successors(Some(focus), |&index| tree.nodes[index].parent)
                    .find_map(|index| sibling(index, Direction::Forward))
            }),
            (Action::Choose(Direction::Back), _) => std::iter::successors(sibling(focus, Direction::Back), |&index| {
                tree.nodes[index].children.last().copied()
            })
            .last()
            .or(node.parent),
            (Action::Across(direction), _) => sibling(focus, direction),
            (Action::Page(Direction::Back), _) => node.parent,
            (Action::Page(_), state) => {
                if let TurnState::Tried(branch) = state {
                    self.folds.insert(branch.placed_at, true);
                }
                tree.unfold(focus, timeline, &mut self.subtrees, deadline);
                tree.nodes[focus].children.first().copied()
            }
            (_, TurnState::Tried(branch)) => self.folds.insert(branch.placed_at, first_child.is_none()).and(None),
            _ => None,
        };
        tree.path(next.unwrap_or(focus))
    }

    /// The step that dealt with a node. `None` if that is still to come, or if time ran out.
    pub fn step_of(&mut self, path: &[Choice], timeline: &mut Timeline, deadline: Instant) -> Option<u64> {
        let step = Tree::at(path, timeline, &mut self.subtrees, deadline)?.nodes[0].turn.state.step()?;
        Some(step.max(1))
    }
}

impl Player {
    pub(super) fn draw_tree(&mut self, page: &mut Page, area: Rect) -> Hits<Vec<Choice>> {
        let needs = &self.panels.needs;
        let view = &self.panels.view;
        let spells_path = !needs.has_grid();
        let is_roomy = area.width >= 34;
        let most = TreeDetail {
            edges: spells_path && is_roomy,
            // The loop of a user's call is known only as far as it has got.
            left: spells_path && (needs.loops_differ || needs.uses_once) && !self.panels.listing.is_users,
            tiles: area.width >= 100 && spells_path && page.theme.has_colour() && !page.theme.ascii,
            names: spells_path,
            uses_once: needs.uses_once,
            stretch: 0,
        };
        let tree = &mut self.panels.tree;
        (tree.detail, tree.hides_rejections) =
            (most.within(needs.levels as i32, area.height.into()), view.hides_rejections);
        let cursor = if let Some(Chosen::Node(path)) = &self.panels.chosen { Some(&path[..]) } else { None };
        tree.draw(page, area, cursor, &mut self.debugger.timeline)
    }
}
