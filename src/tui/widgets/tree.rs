//! The search tree, top down: the loop goes across, the recursion goes down. A level takes two rows.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::stack::rejection;
use super::{Canvas, Hits, Page, fit, scroll_to, width};
use crate::run::{Node, Role, Run, Spacing, Tree, TreeLayout, TurnState};
use crate::tui::theme::Theme;
use crate::words::brief;

/// The text of one node. `names_rejections` is for problems whose choices cannot be told by their place in the loop.
pub fn label(tree: &Tree, index: usize, run: &dyn Run, names_rejections: bool) -> String {
    /// Deeper than this, a label that spells out the path is too long to help.
    const LONGEST_PATH: usize = 8;
    let node = &tree.nodes[index];
    let short = || fit(&run.short_label(node.turn.choice), 11);
    let full = || match node.depth {
        0 => "•".into(),
        1..=LONGEST_PATH => {
            Some(run.node_label(&tree.path(index))).filter(|text| width(text) <= 15).unwrap_or_else(short)
        }
        _ => short(),
    };
    let star = if node.answer { "★" } else { "" };
    match (node.turn.state, rejection(node.turn.state)) {
        (_, Some((_, mark))) if names_rejections => format!("{mark}{}", short()),
        (_, Some((_, mark))) => mark.into(),
        (TurnState::InHand { .. }, _) if node.depth > 0 => format!("[{}]{star}", full()),
        (TurnState::Tried(branch), _) if branch.leaf && !node.answer => format!("{}↩", full()),
        (TurnState::InHand { .. } | TurnState::Tried(_), _) => format!("{}{star}", full()),
        (TurnState::CutOff, _) => "-".into(),
        _ => short(),
    }
}

/// A tree with its labels and places. Under each folded node hangs one more, which carries its totals.
pub struct Drawing {
    tree: Tree,
    labels: Vec<String>,
    /// The nodes from here on are totals.
    real: usize,
    layout: TreeLayout,
}

impl Drawing {
    /// It is spread out if it then still fits in `room` columns.
    pub fn of(tree: &Tree, labels: &[String], room: i32) -> Self {
        let (mut tree, mut labels, real) = (tree.clone(), labels.to_vec(), labels.len());
        for index in (0..real).filter(|&index| !labels[index].is_empty()).collect::<Vec<_>>() {
            let Some(branch) = tree.nodes[index].folded() else { continue };
            let found = if branch.solutions > 0 { format!("★{}", brief(branch.solutions)) } else { String::new() };
            labels.push(format!("…{}{found}", brief(branch.steps())));
            let totals = Node { depth: tree.nodes[index].depth + 1, parent: Some(index), ..tree.nodes[index].clone() };
            tree.nodes[index].children = vec![tree.nodes.len()];
            tree.nodes.push(totals);
        }
        let widths: Vec<_> = labels.iter().map(|label| width(label).max(1)).collect();
        let layout = |siblings, cousins| {
            TreeLayout::of(|index| &tree.nodes[index].children, &widths, Spacing { siblings, cousins, snap: 1 })
        };
        let layout = Some(layout(3, 5)).filter(|spread| spread.width <= room).unwrap_or_else(|| layout(1, 2));
        Self { tree, labels, real, layout }
    }

    pub fn width(&self) -> i32 {
        self.layout.width
    }

    fn style(&self, index: usize, step: u64, theme: Theme) -> Style {
        let node = &self.tree.nodes[index];
        let role = match (node.turn.state, rejection(node.turn.state)) {
            (_, Some((role, _))) => role,
            (TurnState::InHand { step: placed }, _) if placed == step && node.depth > 0 => Role::Current,
            (TurnState::InHand { .. }, _) if node.answer => Role::Answer,
            (TurnState::InHand { .. }, _) => Role::Placed,
            (TurnState::Tried(branch), _) if branch.solutions > 0 => Role::Answer,
            (TurnState::Tried(_), _) if index < self.real => Role::Undone,
            _ => Role::Out,
        };
        let is_now = index < self.real && node.depth > 0 && node.turn.state.step() == Some(step);
        if is_now { theme.filled(role) } else { theme.role(role).not_underlined() }
    }

    /// Keeps node `focus` in view, and returns where each node went.
    pub fn draw(&self, page: &mut Page, area: Rect, step: u64, focus: usize, chosen: Option<usize>) -> Hits<usize> {
        let (theme, middles, room) = (page.theme, &self.layout.middles, i32::from(area.width));
        let left = if self.width() <= room {
            (self.width() - room) / 2
        } else {
            scroll_to(middles[focus], self.width(), room)
        };
        let mut canvas = page.canvas(area).scrolled(left, 0);
        let mut hits = Hits::new();
        for (index, node) in self.tree.nodes.iter().enumerate().filter(|&(index, _)| !self.labels[index].is_empty()) {
            let (label, y) = (&self.labels[index], (node.depth - self.tree.nodes[0].depth) as i32 * 2);
            let x = middles[index] - (width(label) - 1) / 2;
            let style = if chosen == Some(index) { theme.filled(Role::Plain) } else { self.style(index, step, theme) };
            canvas.put(x, y, label, style);
            let real = if index < self.real { Some(index) } else { node.parent };
            hits.extend(real.map(|real| (canvas.on_screen(x, y, width(label), 1), real)));
            self.draw_branches(&mut canvas, index, y + 1, theme);
        }
        hits
    }

    fn draw_branches(&self, canvas: &mut Canvas, index: usize, y: i32, theme: Theme) {
        let (children, middles) = (&self.tree.nodes[index].children, &self.layout.middles);
        let (Some(&first), Some(&last)) = (children.first(), children.last()) else { return };
        let (left, right, stem) = (middles[first], middles[last], middles[index]);
        // The way to the choice in hand, or to the answer that ended the run, stands out.
        let lit = children.iter().filter(|&&child| child < self.real).find_map(|&child| {
            match self.tree.nodes[child].turn.state {
                TurnState::InHand { .. } => Some((middles[child], Role::Placed)),
                TurnState::Tried(branch) if !branch.undone => Some((middles[child], Role::Answer)),
                _ => None,
            }
        });
        for x in left..=right {
            let down = children.iter().any(|&child| middles[child] == x);
            let glyph = match (x == stem, down, x > left, x < right) {
                _ if first >= self.real => "┆",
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
            let role =
                lit.filter(|&(end, _)| (end.min(stem)..=end.max(stem)).contains(&x)).map_or(Role::Out, |lit| lit.1);
            canvas.put(x, y, glyph, theme.role(role).not_underlined());
        }
    }
}
