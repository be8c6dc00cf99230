//! What is written at a node of the tree, and how many rows a level takes.

use crate::run::{Run, Tree, TurnState};
use crate::tui::widgets::marks::Mark;
use crate::tui::widgets::{fit, width};

/// Deeper or longer than this, a label that spells out the path is too long to help.
const DEEPEST_PATH: usize = 12;
const LONGEST_LABEL: i32 = 15;

/// How much there is room for. From the top, a level is: its node, what is left to choose there, the fork, some rows
/// of plain edge, and each choice on its edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TreeDetail {
    /// The choice stands on the edge, and the path in the node. Otherwise one label does for both.
    pub edges: bool,
    pub remaining: bool,
    /// A node is a tile, three rows high.
    pub tiles: bool,
    pub stretch: i32,
    /// A choice that was ruled out is named. On a grid, its place in the loop tells which it is.
    pub names: bool,
    /// A choice on the path cannot be chosen again.
    pub uses_once: bool,
    /// A folded branch that has answers leaves out its steps.
    pub short_totals: bool,
}

impl TreeDetail {
    /// The most that lets `levels` levels fit in `rows`.
    pub fn within(self, levels: i32, rows: i32) -> Self {
        let fits = |detail: &Self| (levels - 1) * detail.pitch() + detail.node_rows() <= rows;
        let ladder = [(true, true, self.tiles), (true, true, false), (true, false, false)];
        let ladder = ladder.map(|(edges, remaining, tiles)| Self {
            edges: edges && self.edges,
            remaining: remaining && self.remaining,
            tiles,
            ..self
        });
        let plainest = Self { edges: false, remaining: false, tiles: false, ..self };
        let detail = ladder.into_iter().find(fits).unwrap_or(plainest);
        (1..=if detail.tiles { 5 } else { 2 })
            .rev()
            .map(|stretch| Self { stretch, ..detail })
            .find(fits)
            .unwrap_or(detail)
    }

    /// How many levels are drawn in `rows`. A node and its children always are.
    pub fn levels_in(self, rows: i32) -> usize {
        ((rows - self.node_rows()) / self.pitch() + 1).max(2) as usize
    }

    pub fn node_rows(self) -> i32 {
        if self.tiles { 3 } else { 1 }
    }

    pub fn pitch(self) -> i32 {
        self.node_rows() + i32::from(self.remaining) + 1 + self.stretch + i32::from(self.edges)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Caption {
    pub edge: String,
    /// Empty under an edge that leads to no call.
    pub node: String,
    pub remaining: String,
    /// Its children are on show, or would be if they were not hidden.
    pub is_open: bool,
    /// It has more children before, and after, those on show.
    pub omits: [bool; 2],
}

impl Caption {
    /// For a node that has all its children, if it has been unfolded.
    pub fn of(tree: &Tree, index: usize, run: &dyn Run, detail: TreeDetail) -> Self {
        let node = &tree.nodes[index];
        let is_open = !tree.nodes[index].children.is_empty();
        let star = if node.answer { Mark::ANSWER.sample } else { "" };
        let remaining = if detail.remaining { remaining_choices(tree, index, run, detail) } else { String::new() };
        if node.depth == 0 {
            return Self {
                edge: String::new(),
                node: format!("{}{star}", Mark::ROOT.sample),
                remaining,
                is_open,
                omits: [false; 2],
            };
        }
        let state = node.turn.state;
        let short = fit(&run.short_label(node.turn.choice), 11);
        let marked = |label: &str| Mark::of(state).map_or_else(|| label.into(), |mark| mark.on(label));
        let path = || {
            let label = (node.depth <= DEEPEST_PATH).then(|| run.node_label(&tree.path(index)));
            // Brackets mean a choice in hand, so a user's list goes without its own.
            let bare = |label: String| {
                label.strip_prefix('[').and_then(|it| it.strip_suffix(']')).unwrap_or(&label).to_owned()
            };
            let label = if run.program().is_some() { label.map(bare) } else { label };
            // Where no edge names the choice, the node must, as its siblings and the stack do.
            let names_choice = |label: &str| detail.names || run.program().is_some() || label.contains(&short);
            let label = label.filter(|label| (1..=LONGEST_LABEL).contains(&width(label)) && names_choice(label));
            label.unwrap_or_else(|| short.clone())
        };
        let is_call = matches!(state, TurnState::InHand { .. } | TurnState::Tried(_));
        let (edge, node) = match state {
            _ if detail.edges && is_call => (marked(&short), path() + star),
            TurnState::CutOff if detail.edges => (marked(""), String::new()),
            _ if detail.edges => (marked(&short), String::new()),
            TurnState::Tried(_) if node.answer => (String::new(), path() + star),
            _ if is_call => (String::new(), marked(&path()) + star),
            TurnState::Ahead => (String::new(), short.clone()),
            TurnState::Rejected { .. } | TurnState::Cut { .. } if detail.names => (String::new(), marked(&short)),
            _ => (String::new(), marked("")),
        };
        Self { edge, node, remaining, is_open, omits: [false; 2] }
    }
}

fn remaining_choices(tree: &Tree, index: usize, run: &dyn Run, detail: TreeDetail) -> String {
    let used = if detail.uses_once { tree.path(index) } else { Vec::new() };
    let choices = tree.nodes[index].children.iter().map(|&child| tree.nodes[child].turn.choice);
    let labels = choices.filter(|choice| !used.contains(choice)).map(|choice| run.short_label(choice));
    let labels: Vec<_> = labels.take(LONGEST_LABEL as usize).collect();
    if labels.is_empty() { String::new() } else { Mark::LEFT.on(&fit(&labels.join(","), LONGEST_LABEL)) }
}
