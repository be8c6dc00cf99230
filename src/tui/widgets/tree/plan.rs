//! Where the nodes of a tree go. Under each folded node hangs one more, which carries its totals.

use super::caption::{Caption, TreeDetail};
use crate::run::{Spacing, Tree, TreeLayout};
use crate::tui::widgets::marks::Mark;
use crate::tui::widgets::width;
use crate::words::brief;

pub struct TreePlan<'a> {
    pub(super) tree: &'a Tree,
    pub(super) captions: &'a [Caption],
    pub(super) detail: TreeDetail,
    /// For each folded node, the place of its totals among the widths, and their text.
    totals: Vec<Option<([usize; 1], String)>>,
    widths: Vec<i32>,
    layout: TreeLayout,
}

impl<'a> TreePlan<'a> {
    /// As tight as it can be without labels running together.
    pub fn of(tree: &'a Tree, captions: &'a [Caption], detail: TreeDetail) -> Self {
        let layout = TreeLayout { middles: Vec::new(), width: 0 };
        let mut plan = Self { tree, captions, detail, totals: Vec::new(), widths: Vec::new(), layout };
        let room =
            |(index, it): (usize, &Caption)| width(&it.edge).max(plan.width_of(index)).max(width(&it.remaining)).max(1);
        plan.widths = captions.iter().enumerate().map(room).collect();
        for (node, caption) in tree.nodes.iter().zip(captions) {
            let folded = if caption.is_open { None } else { node.folded() };
            let totals = folded.map(|branch| {
                let steps = Mark::FOLDED.on(&brief(branch.steps()));
                let text = match branch.solutions {
                    0 => steps,
                    found if detail.short_totals => format!("★×{}", brief(found)),
                    found => format!("{steps} ★×{}", brief(found)),
                };
                plan.widths.push(width(&text));
                ([plan.widths.len() - 1], text)
            });
            plan.totals.push(totals);
        }
        plan.layout = plan.lay_out(if detail.names { 2 } else { 1 });
        plan
    }

    /// For a panel of `room` columns: spread out if there is room, and with shorter totals if there is too little.
    pub fn fitted(tree: &'a Tree, captions: &'a [Caption], detail: TreeDetail, room: i32) -> Self {
        let plan = Self::of(tree, captions, detail);
        if plan.width() > room {
            Self::of(tree, captions, TreeDetail { short_totals: true, ..detail })
        } else {
            plan.spread(room)
        }
    }

    /// As far as suits its height and still fits in `room` columns.
    fn spread(mut self, room: i32) -> Self {
        let gaps = [24, 16, 10, 6, 4, 3].into_iter().filter(|&gap| gap <= (self.detail.pitch() - 1) * 4);
        let fitting = gaps.map(|gap| self.lay_out(gap)).find(|layout| layout.width <= room - 2);
        self.layout = fitting.unwrap_or(self.layout);
        self
    }

    fn lay_out(&self, gap: i32) -> TreeLayout {
        let children = |index: usize| match self.totals.get(index) {
            Some(Some((place, _))) => &place[..],
            Some(None) => self.children(index),
            None => &[],
        };
        TreeLayout::of(children, &self.widths, Spacing { siblings: gap, cousins: gap + 1, snap: 1 })
    }

    pub fn width(&self) -> i32 {
        self.layout.width
    }

    /// The columns on each side of a node's text.
    pub(super) fn padding(&self) -> i32 {
        if self.detail.tiles { 2 } else { i32::from(self.detail.edges) }
    }

    pub(super) fn width_of(&self, index: usize) -> i32 {
        let text = width(&self.captions[index].node);
        text + 2 * self.padding() * text.signum()
    }

    pub(super) fn middle(&self, index: usize) -> i32 {
        self.layout.middles[index]
    }

    pub(super) fn children(&self, index: usize) -> &[usize] {
        &self.tree.nodes[index].children
    }

    /// Their middle and their text.
    pub(super) fn totals(&self, index: usize) -> Option<(i32, &str)> {
        self.totals[index].as_ref().map(|([place], text)| (self.middle(*place), &text[..]))
    }

    pub(super) fn drawn(&self) -> impl Iterator<Item = usize> {
        [0].into_iter().chain(self.tree.nodes.iter().flat_map(|node| node.children.iter().copied()))
    }

    /// For the legend.
    pub fn marks(&self) -> Vec<Mark> {
        let of_node = |index: usize| {
            let node = &self.tree.nodes[index];
            let caption = &self.captions[index];
            let is_marked = node.depth > 0 && (self.detail.edges || !node.answer);
            let has_star = node.answer || self.totals(index).is_some_and(|(_, text)| text.contains('★'));
            [
                Mark::of(node.turn.state).filter(|&mark| is_marked || (node.depth > 0 && mark == Mark::IN_HAND)),
                has_star.then_some(Mark::ANSWER),
                self.totals(index)
                    .is_some_and(|(_, text)| text.starts_with(Mark::FOLDED.sample))
                    .then_some(Mark::FOLDED),
                (!caption.remaining.is_empty()).then_some(Mark::LEFT),
            ]
        };
        self.drawn().flat_map(of_node).flatten().collect()
    }
}
