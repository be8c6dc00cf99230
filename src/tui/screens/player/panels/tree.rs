//! The tree, with a cursor that walks it and unfolds it.

use std::collections::HashMap;
use std::iter::successors;
use std::time::{Duration, Instant};

use ratatui::layout::{Position, Rect};

use super::body::{Click, PanelBody, Selection};
use super::open_tree::{OpenTree, Opener};
use crate::debugger::Breakpoint;
use crate::run::{Choice, Direction, Goal, Run, Subtrees, Timeline, Tree, TurnState};
use crate::tui::keys::Action;
use crate::tui::screens::player::session::Session;
use crate::tui::theme::Theme;
use crate::tui::widgets::marks::{self, Mark};
use crate::tui::widgets::tree::{Drawing, TreeDetail, TreePlan};
use crate::tui::widgets::{Page, fit};
use crate::words::t;

/// For the replays that one key may need.
const TIME_FOR_A_KEY: Duration = Duration::from_millis(12);
/// The least columns for each of these.
const COLUMNS_FOR_EDGES: u16 = 34;
const COLUMNS_FOR_DEPTHS: u16 = 40;
const COLUMNS_FOR_TILES: u16 = 100;
const DEPTHS_MARGIN: u16 = 4;
/// Of a choice that lies sideways, above the top node.
const LONGEST_LABEL_ABOVE: i32 = 6;

#[derive(Default)]
pub struct TreePanel {
    pub hides_rejections: bool,
    /// Each by the choices that lead to it.
    nodes: Selection<Vec<Choice>>,
    subtrees: Subtrees,
    /// The user's wishes, by the step that placed the branch: true is open.
    folds: HashMap<u64, bool>,
    /// The level at the top of the panel. While there is a cursor, it moves only to keep that in view.
    top: usize,
    /// As they were in the last picture.
    area: Rect,
    detail: TreeDetail,
}

/// The choices that lead to what the current step is about.
fn path_of_step(run: &dyn Run) -> Vec<Choice> {
    let at = run.position();
    let mut path = run.path();
    if path.len() + 1 == at.levels_open {
        path.extend(at.choice);
    }
    path
}

/// The lowest level that has something to show at this step. The running call's loop takes one, if it has a loop.
fn lowest_level(run: &dyn Run) -> usize {
    let open = run.position().levels_open.max(1);
    if open > 1 && run.turns(open - 1).is_empty() { open - 1 } else { open }
}

fn sibling(tree: &Tree, index: usize, direction: Direction) -> Option<usize> {
    let siblings = &tree.nodes[tree.nodes[index].parent?].children;
    let place = siblings.iter().position(|&known| known == index)?;
    siblings.get(place.checked_add_signed(direction.sign())?).copied()
}

/// The node before or after this one, in the order of the search.
fn in_search_order(tree: &Tree, index: usize, direction: Direction) -> Option<usize> {
    let node = &tree.nodes[index];
    match direction {
        Direction::Forward => {
            let mut ancestors = successors(Some(index), |&index| tree.nodes[index].parent);
            node.children.first().copied().or_else(|| ancestors.find_map(|index| sibling(tree, index, direction)))
        }
        Direction::Back => {
            let last_children =
                successors(sibling(tree, index, direction), |&index| tree.nodes[index].children.last().copied());
            last_children.last().or(node.parent)
        }
    }
}

/// The most that is worth drawing of this run, in a panel this wide.
fn fullest_detail(session: &Session, columns: u16, theme: Theme) -> TreeDetail {
    let needs = &session.needs;
    let spells_path = !needs.has_grid();
    TreeDetail {
        edges: spells_path && columns >= COLUMNS_FOR_EDGES,
        // The loop of a user's call is known only as far as it has got.
        remaining: needs.shows_what_is_left() && !session.is_program(),
        tiles: spells_path && columns >= COLUMNS_FOR_TILES && theme.can_paint(),
        names: spells_path,
        uses_once: needs.uses_once,
        ..TreeDetail::default()
    }
}

/// The root, and the choices from there down to the top node's parent.
fn labels_above(way: &[Choice], run: &dyn Run) -> Vec<String> {
    let in_hand = run.path();
    let label = |length: usize| {
        let Some(&choice) = way[..length].last() else { return Mark::ROOT.sample.into() };
        let label = fit(&run.short_label(choice), LONGEST_LABEL_ABOVE);
        if in_hand.starts_with(&way[..length]) { Mark::IN_HAND.on(&label) } else { label }
    };
    (0..way.len()).map(label).collect()
}

impl TreePanel {
    pub fn forget_run(&mut self) {
        *self = Self { hides_rejections: self.hides_rejections, ..Self::default() };
    }

    /// The step that dealt with the chosen node. `None` if that is still to come, or if time ran out.
    pub fn step_of_chosen(&mut self, session: &mut Session, deadline: Instant) -> Option<u64> {
        let tree = Tree::at(self.nodes.chosen.as_ref()?, &mut session.debugger.timeline, &mut self.subtrees, deadline)?;
        Some(tree.nodes[0].turn.state.step()?.max(1))
    }

    /// Scrolls to the cursor, or else to the current step. `None` if time ran out.
    fn open(&mut self, timeline: &mut Timeline, deadline: Instant) -> Option<OpenTree> {
        let levels = self.detail.levels_in(self.area.height.into());
        let top_that_shows = |level: usize| (level + 1).saturating_sub(levels);
        let path = self.nodes.chosen.clone().unwrap_or_else(|| path_of_step(timeline.now()));
        self.top = if self.nodes.chosen.is_some() {
            // The cursor's parent stays in view, and its children too if there is room.
            let lowest = if levels > 2 { path.len() + 1 } else { path.len() };
            self.top.min(path.len().saturating_sub(1)).max(top_that_shows(lowest))
        } else {
            top_that_shows(lowest_level(timeline.now()))
        };
        let opener = Opener {
            path: &path,
            top: self.top,
            levels,
            columns: self.area.width,
            detail: self.detail,
            hides_rejections: self.hides_rejections,
            folds: &self.folds,
        };
        opener.open(timeline, &mut self.subtrees, deadline)
    }

    /// Returns the path to where the cursor goes. `None` if it stays.
    fn walk(&mut self, action: Action, timeline: &mut Timeline) -> Option<Vec<Choice>> {
        let deadline = Instant::now() + TIME_FOR_A_KEY;
        let OpenTree { mut tree, focus, .. } = self.open(timeline, deadline)?;
        let finished_branch = match tree.nodes[focus].turn.state {
            TurnState::Tried(branch) => Some(branch.placed_at),
            _ => None,
        };
        let next = match action {
            Action::Choose(direction) => in_search_order(&tree, focus, direction),
            Action::Across(direction) => sibling(&tree, focus, direction),
            Action::Page(Direction::Back) => tree.nodes[focus].parent,
            Action::Page(Direction::Forward) => {
                self.folds.extend(finished_branch.map(|branch| (branch, true)));
                tree.unfold(focus, timeline, &mut self.subtrees, deadline);
                tree.nodes[focus].children.first().copied()
            }
            _ => {
                let is_folded = tree.nodes[focus].children.is_empty();
                self.folds.extend(finished_branch.map(|branch| (branch, is_folded)));
                None
            }
        };
        Some(tree.path(next.unwrap_or(focus)))
    }
}

impl PanelBody for TreePanel {
    fn title(&self, _session: &Session) -> String {
        if self.hides_rejections { t!("panel-tree-no-rejections") } else { t!("panel-tree") }
    }

    fn draw(&mut self, page: &mut Page, area: Rect, session: &mut Session, _is_zoomed: bool) {
        let margin = if area.width >= COLUMNS_FOR_DEPTHS { DEPTHS_MARGIN } else { 0 };
        self.area = Rect { x: area.x + margin, width: area.width - margin, ..area };
        self.detail =
            fullest_detail(session, area.width, page.theme).within(session.needs.levels as i32, area.height.into());
        self.nodes.hits.clear();
        let Some(open) = self.open(&mut session.debugger.timeline, page.deadline) else {
            page.complete = false;
            return;
        };
        let plan = TreePlan::fitted(&open.tree, &open.captions, self.detail, self.area.width.into());
        marks::draw_legend(page, area, &plan.marks());
        let drawing = Drawing {
            plan,
            step: session.run().step(),
            focus: open.focus,
            chosen: self.nodes.chosen.is_some().then_some(open.focus),
            above: labels_above(&open.tree.path(0), session.run()),
        };
        if margin > 0 {
            drawing.draw_depths(page, area, |level| session.needs.depth_of_level(level));
        }
        let hits = drawing.draw(page, self.area).into_iter().filter(|(at, _)| !at.is_empty());
        self.nodes.hits = hits.map(|(at, node)| (at, open.tree.path(node))).collect();
    }

    /// The cursor appears on the node of the current step. [`Action::Fold`] comes here too.
    fn move_selection(&mut self, action: Action, session: &mut Session) {
        if self.nodes.chosen.is_none() {
            self.nodes.chosen = Some(path_of_step(session.run()));
            if action != Action::Fold {
                return;
            }
        }
        if let Some(path) = self.walk(action, &mut session.debugger.timeline) {
            self.nodes.chosen = Some(path);
        }
    }

    fn click(&mut self, at: Position) -> Click {
        self.nodes.click(at)
    }

    fn hints_for_selection(&self) -> Option<&'static [&'static str]> {
        self.nodes.chosen.is_some().then_some(&["choose", "fold", "go-there", "across"])
    }

    fn clear_selection(&mut self) {
        self.nodes.chosen = None;
    }

    fn goal(&mut self, session: &mut Session) -> Option<Goal> {
        self.step_of_chosen(session, Instant::now()).map(Goal::Step)
    }

    fn breakpoint(&self, session: &Session) -> Option<Breakpoint> {
        Some(Breakpoint::Depth(match &self.nodes.chosen {
            Some(path) => session.needs.depth_of_level(path.len()),
            None => session.run().position().depth(),
        }))
    }

    fn run_has_moved(&mut self) {
        self.clear_selection();
        self.folds.clear();
    }
}
