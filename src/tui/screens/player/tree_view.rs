//! Which part of the tree is open: the path, what the user has unfolded, and the newest subtrees for as long as they fit.

use std::collections::{BinaryHeap, HashMap};
use std::time::Instant;

use ratatui::layout::Rect;

use crate::run::{Choice, OpenCall, Part, Subtrees, Timeline, Tree, TurnState};
use crate::tui::keys::{Action, Direction};
use crate::tui::widgets::tree::{Drawing, label};
use crate::tui::widgets::{Hits, Page};

/// A subtree that ended longer ago than this stays folded until it is asked for, which bounds a frame's replays.
const RECENT_STEPS: u64 = 50_000;
/// Of a longer loop, only the choices nearest to the action are drawn.
const MOST_SIBLINGS: usize = 64;

#[derive(Default)]
pub struct TreeView {
    subtrees: Subtrees,
    /// The user's wishes, by the step that placed the branch: true is open.
    folds: HashMap<u64, bool>,
    /// The depth at the top of the panel while there is a cursor. It moves only to keep the cursor in view.
    top: usize,
    area: Rect,
}

struct Scene {
    tree: Tree,
    /// Empty for a node that is not drawn.
    labels: Vec<String>,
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

    fn scene(&mut self, cursor: Option<&[Choice]>, timeline: &mut Timeline, deadline: Instant) -> Option<Scene> {
        let room = i32::from(self.area.width);
        let levels = usize::from(self.area.height.div_ceil(2)).max(2);
        let path = cursor.map_or_else(|| path_of_step(timeline), <[Choice]>::to_vec);
        let lowest = if cursor.is_some() {
            path.len() + usize::from(levels > 2)
        } else {
            timeline.now().position().levels_open.max(1)
        };
        let highest_top = (lowest + 1).saturating_sub(levels);
        self.top =
            if cursor.is_some() { self.top.min(path.len().saturating_sub(1)).max(highest_top) } else { highest_top };
        let tree = Tree::at(&path[..self.top.min(path.len())], timeline, &mut self.subtrees, deadline)?;
        let top = tree.nodes[0].depth;
        let names = !timeline.now().board(None).iter().any(|part| matches!(part, Part::Squares(_)));
        let labels = vec![label(&tree, 0, timeline.now(), names)];
        let mut scene = Scene { tree, labels, focus: 0 };

        // First all that must be open, then the rest, newest first.
        let mut waiting = BinaryHeap::from([(u64::MAX, 0)]);
        while let Some((urgency, index)) = waiting.pop() {
            let (length, depth) = (scene.labels.len(), scene.tree.nodes[index].depth);
            scene.tree.unfold(index, timeline, &mut self.subtrees, deadline)?;
            let next =
                path.get(depth).filter(|_| index == scene.focus).and_then(|&choice| scene.tree.child(index, choice));
            let children = &mut scene.tree.nodes[index].children;
            let first = next.map_or(0, |next| (next - length).saturating_sub(MOST_SIBLINGS / 2));
            *children = children.iter().copied().skip(first).take(MOST_SIBLINGS).collect();
            let children = children.clone();
            scene.labels.resize(scene.tree.nodes.len(), String::new());
            let folded_label = scene.labels[index].clone();
            for &node in children.iter().chain([&index]) {
                scene.labels[node] = label(&scene.tree, node, timeline.now(), names);
            }
            if urgency != u64::MAX && Drawing::of(&scene.tree, &scene.labels, room).width() > room {
                scene.tree.fold_since(length);
                scene.labels.truncate(length);
                scene.labels[index] = folded_label;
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

    /// Returns where each node went, by its path.
    pub fn draw(
        &mut self,
        page: &mut Page,
        area: Rect,
        cursor: Option<&[Choice]>,
        timeline: &mut Timeline,
    ) -> Hits<Vec<Choice>> {
        // Down the left edge, what each open frame's loop is about.
        let margin = if area.width >= 44 { 9 } else { 0 };
        self.area = Rect { x: area.x + margin, width: area.width - margin, ..area };
        let Some(scene) = self.scene(cursor, timeline, page.deadline) else {
            page.complete = false;
            return Hits::new();
        };
        let (run, top, style) = (timeline.now(), scene.tree.nodes[0].depth, page.theme.faint());
        let mut canvas = page.canvas(Rect { width: margin, ..area });
        let spine = scene
            .tree
            .nodes
            .iter()
            .filter(|node| matches!(node.turn.state, TurnState::InHand { .. }) && !node.children.is_empty());
        for node in spine {
            let mut calls = (node.depth..).map_while(|depth| run.call(depth));
            let Some(OpenCall { arguments, .. }) = calls.find(|call| call.level == Some(node.depth)) else { continue };
            let first = arguments.split(',').next().unwrap_or_default();
            canvas.put(1, (node.depth + 1 - top) as i32 * 2, &crate::tui::widgets::fit(first, 8), style);
        }
        let chosen = cursor.map(|_| scene.focus);
        let hits = Drawing::of(&scene.tree, &scene.labels, self.area.width.into()).draw(
            page,
            self.area,
            run.step(),
            scene.focus,
            chosen,
        );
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
        let Some(Scene { mut tree, focus, .. }) = self.scene(Some(&cursor), timeline, deadline) else { return cursor };
        let sibling = |index: usize, direction: Direction| {
            let siblings = &tree.nodes[tree.nodes[index].parent?].children;
            let place = siblings.iter().position(|&known| known == index)?;
            siblings.get(place.checked_add_signed(direction.sign())?).copied()
        };
        let (node, first_child) = (&tree.nodes[focus], tree.nodes[focus].children.first().copied());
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
