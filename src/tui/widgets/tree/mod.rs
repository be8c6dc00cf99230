//! The search tree, top down: the loop goes across, the recursion goes down.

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
                    (y - i32::from(plan.detail.left)..=y).for_each(|y| _ = canvas.put(middle, y, "┆", theme.faint()));
                    let x = middle - (width(text) - 1) / 2;
                    let (steps, found) = text.split_at(text.find(' ').unwrap_or(text.len()));
                    let end = canvas.put(x, y + 1, steps, theme.faint());
                    let end = canvas.put(end, y + 1, found, theme.role(Role::Answer).not_underlined());
                    hits.push((canvas.on_screen(x, y + 1, end - x, 1), index));
                }
                None => self.draw_fork(&mut canvas, index, y, theme),
            }
        }
        self.draw_way_from_root(&mut canvas, left, theme);
        hits
    }

    /// Down the left edge, the depth of the calls whose choices each row holds. `top` is that of the top node.
    pub fn draw_depths(&self, page: &mut Page, area: Rect, top: usize, heading: &str) {
        let style = page.theme.faint();
        let detail = self.plan.detail;
        let nodes = &self.plan.tree.nodes;
        let levels = self.plan.drawn().map(|index| nodes[index].depth - nodes[0].depth).max().unwrap_or(0);
        let mut canvas = page.canvas(area);
        for level in 0..levels {
            let y = (level as i32 + 1) * detail.pitch() - i32::from(detail.edges);
            canvas.put(1, y, &(top + level).to_string(), style);
        }
        if levels > 0 {
            canvas.put(1, 0, heading, style);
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
        if let Some(colour) = style.bg.filter(|_| detail.tiles) {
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

    fn draw_fork(&self, canvas: &mut Canvas, index: usize, y: i32, theme: Theme) {
        let plan = &self.plan;
        let children = self.plan.children(index);
        let (Some(&first), Some(&last)) = (children.first(), children.last()) else { return };
        let left = plan.middle(first);
        let right = plan.middle(last);
        let stem = plan.middle(index);
        // The way to the choice in hand, or to the answer that ended the run, stands out.
        let lit = children.iter().find_map(|&child| match plan.tree.nodes[child].turn.state {
            TurnState::InHand { .. } => Some((plan.middle(child), Role::Placed)),
            TurnState::Tried(branch) if !branch.undone => Some((plan.middle(child), Role::Answer)),
            _ => None,
        });
        let style = |is_lit: bool| theme.role(lit.filter(|_| is_lit).map_or(Role::Out, |lit| lit.1)).not_underlined();
        let omits = plan.captions[index].omits;
        for (x, sign) in
            [(left - 1, "‹"), (right + 1, "›")].into_iter().zip(omits).filter_map(|(it, is_so)| is_so.then_some(it))
        {
            canvas.put(x, y, sign, theme.dim());
        }
        let mut ends = children.iter().map(|&child| plan.middle(child)).peekable();
        for x in left..=right {
            let down = ends.next_if_eq(&x).is_some();
            let glyph = match (x == stem, down, x > left, x < right) {
                (true, _, false, false) => "│",
                (true, true, true, true) => "┼",
                (true, true, false, true) => "├",
                (true, true, true, false) => "┤",
                (true, false, ..) => "┴",
                (false, true, false, _) => "╭",
                (false, true, _, false) => "╮",
                (false, true, ..) => "┬",
                (false, false, ..) => "─",
            };
            canvas.put(x, y, glyph, style(lit.is_some_and(|(end, _)| (end.min(stem)..=end.max(stem)).contains(&x))));
            for y in (y + 1..=y + plan.detail.stretch).filter(|_| down) {
                canvas.put(x, y, "│", style(lit.is_some_and(|(end, _)| end == x)));
            }
        }
    }
}
