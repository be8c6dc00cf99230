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
    /// The labels of the ancestors that have scrolled off the top, from the root down.
    pub above: Vec<String>,
}

fn put_centred(canvas: &mut Canvas, middle: i32, y: i32, text: &str, style: Style) -> Rect {
    let x = middle - (width(text) - 1) / 2;
    let end = canvas.put(x, y, text, style);
    canvas.on_screen(x, y, end - x, 1)
}

/// Under a folded branch: its steps, and its answers after a star. Returns the rectangle of the text.
fn draw_folded_totals(canvas: &mut Canvas, middle: i32, y: i32, text: &str, theme: Theme) -> Rect {
    let x = middle - (width(text) - 1) / 2;
    let (steps, found) = text.split_at(text.find('★').unwrap_or(text.len()));
    let end = canvas.put(x, y, steps, theme.faint());
    let end = canvas.put(end, y, found, theme.role(Role::Answer).not_underlined());
    canvas.on_screen(x, y, end - x, 1)
}

impl Drawing<'_> {
    /// Returns where each node went.
    pub fn draw(&self, page: &mut Page, area: Rect) -> Hits<usize> {
        let theme = page.theme;
        let plan = &self.plan;
        let room = i32::from(area.width);
        let scroll_x = match plan.width() {
            wide if wide <= room => (wide - room) / 2,
            wide => scroll_to(plan.middle(self.focus), wide, room),
        };
        let mut canvas = page.canvas(area).scrolled(scroll_x, 0);
        let mut hits = Hits::new();
        for index in plan.drawn() {
            let y = (plan.tree.nodes[index].depth - plan.tree.nodes[0].depth) as i32 * plan.detail.pitch();
            hits.extend(self.draw_node(&mut canvas, index, y, theme).map(|at| (at, index)));
            let below_node = y + plan.detail.node_rows();
            if plan.detail.remaining && !plan.children(index).is_empty() {
                self.draw_remaining_choices(&mut canvas, index, below_node, theme);
            }
            let fork_y = y + self.rows_above_fork();
            match plan.totals(index) {
                Some((middle, text)) => {
                    for stem_y in below_node..=fork_y {
                        canvas.put(middle, stem_y, "┆", theme.faint());
                    }
                    hits.push((draw_folded_totals(&mut canvas, middle, fork_y + 1, text, theme), index));
                }
                None => self.draw_fork(&mut canvas, index, fork_y, theme),
            }
        }
        self.draw_ancestors(&mut canvas, scroll_x, theme);
        // Arrows beside the first fork show that the tree goes on off the screen.
        if scroll_x > 0 {
            canvas.put(scroll_x, self.rows_above_fork(), "‹", theme.strong());
        }
        if scroll_x + room < plan.width() {
            canvas.put(scroll_x + room - 1, self.rows_above_fork(), "›", theme.strong());
        }
        hits
    }

    /// A node's own rows, and one for its remaining choices if those are shown.
    fn rows_above_fork(&self) -> i32 {
        let detail = self.plan.detail;
        if detail.remaining { detail.node_rows() + 1 } else { detail.node_rows() }
    }

    /// The row of a node that holds its text. A tile has its rim above that.
    fn text_row(&self) -> i32 {
        if self.plan.detail.tiles { 1 } else { 0 }
    }

    fn draw_remaining_choices(&self, canvas: &mut Canvas, index: usize, y: i32, theme: Theme) {
        let (text, style) = match &self.plan.captions[index].remaining[..] {
            "" => ("│", theme.faint()),
            choices => (choices, theme.dim()),
        };
        put_centred(canvas, self.plan.middle(index), y, text, style);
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
            let y = (level - top) as i32 * detail.pitch() + self.text_row();
            let depth = depth_of_level(level);
            let label = if level == top && self.above.is_empty() {
                format!("{} {depth}", t!("plot-depth"))
            } else {
                depth.to_string()
            };
            canvas.put(1, y, &label, style);
        }
    }

    /// Returns the rectangles of the edge's label and of the node's label.
    fn draw_node(&self, canvas: &mut Canvas, index: usize, y: i32, theme: Theme) -> [Rect; 2] {
        let detail = self.plan.detail;
        let node = &self.plan.tree.nodes[index];
        let caption = &self.plan.captions[index];
        let middle = self.plan.middle(index);
        let state = node.turn.state;
        let turn_style = match state {
            _ if self.chosen == Some(index) => theme.filled(Role::Plain),
            _ if node.depth == 0 => theme.role(Role::Placed).not_underlined(),
            TurnState::Ahead => theme.faint(),
            _ => style_of_turn(state, self.step, theme),
        };
        let edge = put_centred(canvas, middle, y - 1, &caption.edge, turn_style);
        let is_call = matches!(state, TurnState::InHand { .. } | TurnState::Tried(_));
        if !(is_call && (detail.edges || detail.tiles)) {
            return [edge, put_centred(canvas, middle, y, &caption.node, turn_style)];
        }
        let style = match state {
            _ if turn_style.bg.is_some() || self.chosen == Some(index) => turn_style,
            TurnState::InHand { .. } if !node.answer || !node.children.is_empty() => theme.filled(Role::Placed),
            _ if node.answer => theme.filled(Role::Answer),
            _ => turn_style.patch(theme.tint(1)),
        };
        let padding = " ".repeat(self.plan.padding() as usize);
        let text = format!("{padding}{}{padding}", caption.node);
        if detail.tiles
            && let Some(colour) = style.bg
        {
            canvas.tile_rims(middle - (width(&text) - 1) / 2, y, width(&text), 3, colour);
        }
        [edge, put_centred(canvas, middle, y + self.text_row(), &text, style)]
    }

    /// The ancestors that have scrolled off the top are written in a row, to the left of the top node.
    fn draw_ancestors(&self, canvas: &mut Canvas, scroll_x: i32, theme: Theme) {
        /// For the root's mark, and the dashes that stand for the ancestors which do not fit.
        const ROOM_FOR_ROOT: i32 = 6;
        let style = theme.role(Role::Placed).not_underlined();
        let y = self.text_row();
        let mut end = self.plan.middle(0) - (self.plan.width_of(0) - 1) / 2;
        for (depth, label) in self.above.iter().enumerate().rev() {
            if depth > 0 && end - width(label) - 1 < scroll_x + ROOM_FOR_ROOT {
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
