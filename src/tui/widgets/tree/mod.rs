//! The search tree, top down: the loop goes across, the recursion goes down.
//!
//! `caption` words each node, `plan` places them, and this file draws them.

mod caption;
mod plan;

use ratatui::layout::Rect;
use ratatui::style::Style;

pub use caption::{Caption, TreeDetail};
pub use plan::TreePlan;

use super::marks::Mark;
use super::stack::style_of_turn;
use super::{Canvas, Hits, Page, scroll_to, width};
use crate::run::{Role, TurnState};
use crate::tui::theme::Theme;
use crate::words::t;

pub struct Drawing<'a> {
    pub plan: TreePlan<'a>,
    pub step: u64,
    /// The node to keep in view.
    pub focus: usize,
    pub chosen: Option<usize>,
    /// The marked choices from the root to the top node's parent, if the tree is too deep to show them.
    pub above: Vec<String>,
}

fn put_around(canvas: &mut Canvas, middle: i32, y: i32, text: &str, style: Style) -> Rect {
    let x = middle - (width(text) - 1) / 2;
    let end = canvas.put(x, y, text, style);
    canvas.on_screen(x, y, end - x, 1)
}

impl Drawing<'_> {
    /// Returns where each node went.
    pub fn draw(&self, page: &mut Page, area: Rect) -> Hits<usize> {
        let theme = page.theme;
        let plan = &self.plan;
        let room = i32::from(area.width);
        let left = match plan.width() {
            wide if wide <= room => (wide - room) / 2,
            wide => scroll_to(plan.middle(self.focus), wide, room),
        };
        let mut canvas = page.canvas(area).scrolled(left, 0);
        let mut hits = Hits::new();
        for index in plan.drawn() {
            let y = (plan.tree.nodes[index].depth - plan.tree.nodes[0].depth) as i32 * plan.detail.pitch();
            hits.extend(self.draw_node(&mut canvas, index, y, theme).map(|at| (at, index)));
            let mut y = y + plan.detail.node_rows();
            if plan.detail.left && !plan.children(index).is_empty() {
                let left = Some(&plan.captions[index].left[..]).filter(|left| !left.is_empty());
                let style = if left.is_some() { theme.dim() } else { theme.faint() };
                put_around(&mut canvas, plan.middle(index), y, left.unwrap_or("│"), style);
            }
            y += i32::from(plan.detail.left);
            match plan.totals(index) {
                Some((middle, text)) => {
                    for y in y - i32::from(plan.detail.left)..=y {
                        canvas.put(middle, y, "┆", theme.faint());
                    }
                    let x = middle - (width(text) - 1) / 2;
                    let (steps, found) = text.split_at(text.find('★').unwrap_or(text.len()));
                    let end = canvas.put(x, y + 1, steps, theme.faint());
                    let end = canvas.put(end, y + 1, found, theme.role(Role::Answer).not_underlined());
                    hits.push((canvas.on_screen(x, y + 1, end - x, 1), index));
                }
                None => self.draw_fork(&mut canvas, index, y, theme),
            }
        }
        self.draw_way_from_root(&mut canvas, left, theme);
        // The first fork says that there is more to either side.
        let y = plan.detail.node_rows() + i32::from(plan.detail.left);
        if left > 0 {
            canvas.put(left, y, "‹", theme.strong());
        }
        if left + room < plan.width() {
            canvas.put(left + room - 1, y, "›", theme.strong());
        }
        hits
    }

    /// Down the left edge, the depth of the calls in each row of nodes, as the stack has it.
    pub fn draw_depths(&self, page: &mut Page, area: Rect, depth_of_level: impl Fn(usize) -> usize) {
        let style = page.theme.faint();
        let detail = self.plan.detail;
        let nodes = &self.plan.tree.nodes;
        let top = nodes[0].depth;
        let lowest = self.plan.drawn().map(|index| nodes[index].depth).max().unwrap_or(top);
        let mut canvas = page.canvas(area);
        for level in top..=lowest {
            let y = (level - top) as i32 * detail.pitch() + i32::from(detail.tiles);
            let depth = depth_of_level(level);
            let label = if level == top && self.above.is_empty() {
                format!("{} {depth}", t!("plot-depth"))
            } else {
                depth.to_string()
            };
            canvas.put(1, y, &label, style);
        }
    }

    /// Returns where its edge's label and its own went.
    fn draw_node(&self, canvas: &mut Canvas, index: usize, y: i32, theme: Theme) -> [Rect; 2] {
        let detail = self.plan.detail;
        let node = &self.plan.tree.nodes[index];
        let caption = &self.plan.captions[index];
        let middle = self.plan.middle(index);
        let state = node.turn.state;
        let turn = match state {
            _ if self.chosen == Some(index) => theme.filled(Role::Plain),
            _ if node.depth == 0 => theme.role(Role::Placed).not_underlined(),
            TurnState::Ahead => theme.faint(),
            _ => style_of_turn(state, self.step, theme),
        };
        let edge = put_around(canvas, middle, y - 1, &caption.edge, turn);
        let is_call = matches!(state, TurnState::InHand { .. } | TurnState::Tried(_));
        if !(is_call && (detail.edges || detail.tiles)) {
            return [edge, put_around(canvas, middle, y, &caption.node, turn)];
        }
        let style = match state {
            _ if turn.bg.is_some() || self.chosen == Some(index) => turn,
            TurnState::InHand { .. } if !node.answer || !node.children.is_empty() => theme.filled(Role::Placed),
            _ if node.answer => theme.filled(Role::Answer),
            _ => turn.patch(theme.tint(1)),
        };
        let padding = " ".repeat(self.plan.padding() as usize);
        let text = format!("{padding}{}{padding}", caption.node);
        if detail.tiles
            && let Some(colour) = style.bg
        {
            canvas.tile_rims(middle - (width(&text) - 1) / 2, y, width(&text), 3, colour);
        }
        [edge, put_around(canvas, middle, y + i32::from(detail.tiles), &text, style)]
    }

    /// The levels that have scrolled away lie on their side, to the left of the top node.
    fn draw_way_from_root(&self, canvas: &mut Canvas, left: i32, theme: Theme) {
        let style = theme.role(Role::Placed).not_underlined();
        let y = i32::from(self.plan.detail.tiles);
        let mut end = self.plan.middle(0) - (self.plan.width_of(0) - 1) / 2;
        for (depth, label) in self.above.iter().enumerate().rev() {
            // Room is kept for the root, and for the sign that some of the way is left out.
            if depth > 0 && end - width(label) - 1 < left + 6 {
                canvas.put_before(end, y, &format!("{}╌╌", Mark::ROOT.sample), style);
                return;
            }
            end = canvas.put_before(end, y, &format!("{label}─"), style);
        }
    }

    /// The way to the choice in hand, or to the answer that ended the run: its column and its colour.
    fn lit_way(&self, index: usize) -> Option<(i32, Role)> {
        let plan = &self.plan;
        plan.children(index).iter().find_map(|&child| match plan.tree.nodes[child].turn.state {
            TurnState::InHand { .. } => Some((plan.middle(child), Role::Placed)),
            TurnState::Tried(branch) if branch.is_kept() => Some((plan.middle(child), Role::Answer)),
            _ => None,
        })
    }

    fn draw_fork(&self, canvas: &mut Canvas, index: usize, y: i32, theme: Theme) {
        let plan = &self.plan;
        let ends: Vec<i32> = plan.children(index).iter().map(|&child| plan.middle(child)).collect();
        let Some(&left) = ends.first() else { return };
        let right = ends[ends.len() - 1];
        let stem = plan.middle(index);
        let [omits_before, omits_after] = plan.captions[index].omits;
        if omits_before {
            canvas.put(left - 1, y, "‹", theme.dim());
        }
        if omits_after {
            canvas.put(right + 1, y, "›", theme.dim());
        }
        let lit_way = self.lit_way(index);
        for x in left..=right {
            let goes_down = ends.contains(&x);
            let role = match lit_way {
                Some((end, role)) if (end.min(stem)..=end.max(stem)).contains(&x) => role,
                _ => Role::Out,
            };
            canvas.put(x, y, junction(x == stem, goes_down, x > left, x < right), theme.role(role).not_underlined());
            if goes_down {
                let role = if lit_way.is_some_and(|(end, _)| end == x) { role } else { Role::Out };
                for below in 1..=plan.detail.stretch {
                    canvas.put(x, y + below, "│", theme.role(role).not_underlined());
                }
            }
        }
    }
}

/// The character that has lines going these ways.
fn junction(up: bool, down: bool, left: bool, right: bool) -> &'static str {
    match (up, down, left, right) {
        (true, _, false, false) => "│",
        (true, true, true, true) => "┼",
        (true, true, false, true) => "├",
        (true, true, true, false) => "┤",
        (true, false, ..) => "┴",
        (false, true, false, _) => "╭",
        (false, true, _, false) => "╮",
        (false, true, ..) => "┬",
        (false, false, ..) => "─",
    }
}
