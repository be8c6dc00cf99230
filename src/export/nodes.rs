//! The nodes of a figure: what each says, on itself and on its edge, and how it looks.

use std::collections::VecDeque;

use unicode_width::UnicodeWidthStr;

use super::fold::{Expansion, Folding, ROOT};
use super::looks::{Link, Look};
use super::text::fitted;
use crate::run::{Choice, Run, Turn, TurnState};
use crate::words::{grouped, t};

pub const LABEL_COLUMNS: usize = 25;
/// A longer `first…last` is harder to read than a count.
const RANGE_COLUMNS: usize = 9;
const LEFT_COLUMNS: usize = 17;
/// A path is written out as `2,1,3` if none of its choices is wider than this.
const BRIEF_CHOICE_COLUMNS: usize = 2;

/// All of a node's text is already [`fitted`].
#[derive(Debug)]
pub struct SketchNode {
    pub look: Look,
    /// The path so far. Empty under an edge that leads to no call.
    pub label: String,
    /// What is left to choose, as `{2,3}`.
    pub left: Option<String>,
    /// The numbers that ruled its choice out, as `9 ≤ 12`.
    pub why: Option<String>,
    /// A small chessboard to draw in place of the label, as rows of whether a queen stands there.
    pub queens: Option<Vec<Vec<bool>>>,
    /// The first of the turns that it stands for.
    pub turn: Turn,
    /// The choice that leads here.
    pub edge: Option<String>,
    /// The choice in full, its step and its reason.
    pub tooltip: Option<String>,
    /// What it hides.
    pub hidden: Option<Totals>,
    pub on_path: bool,
    /// There is an answer here or below.
    pub fruitful: bool,
    pub children: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub steps: u64,
    pub answers: u64,
}

impl SketchNode {
    pub fn link(&self) -> Link {
        match self.look {
            _ if self.on_path => Link::Current,
            _ if self.fruitful => Link::Fruitful,
            Look::Untried | Look::CutOff => Link::Untried,
            _ => Link::Plain,
        }
    }

    /// What it hides, a line for each number.
    pub fn totals(&self) -> Vec<String> {
        let Some(Totals { steps, answers }) = self.hidden else { return Vec::new() };
        let mut lines = vec![match self.look {
            Look::Skipped => t!("figure-steps", steps = steps),
            _ => format!("…{}", grouped(steps)),
        }];
        if answers > 0 {
            lines.push(format!("★×{}", grouped(answers)));
        }
        lines
    }

    /// All that it says, for a format that has only text.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![match self.look.glyph() {
            Some(glyph) if self.look.is_bare() => glyph.into(),
            Some(glyph) if self.look != Look::Folded => format!("{glyph} {}", self.label),
            _ => self.label.clone(),
        }];
        lines.extend(self.left.clone());
        lines.extend(self.why.clone());
        lines.extend(self.totals());
        lines
    }

    /// Roughly how wide it is drawn.
    pub fn columns(&self) -> usize {
        let texts = [&self.label].into_iter().chain(&self.edge).chain(&self.left);
        let margins = if self.look.is_bare() { 1 } else { 3 };
        texts.map(|text| text.width()).max().unwrap_or(0) + margins
    }
}

/// Level by level, from the root.
pub fn nodes(run: &dyn Run, folding: &Folding) -> Vec<SketchNode> {
    let mut nodes = Vec::new();
    // The turns that a node stands for, and the path to the first of them.
    let mut queue = VecDeque::from([(&[ROOT][..], Vec::new())]);
    while let Some((group, path)) = queue.pop_front() {
        let expansion = if let [turn] = group { folding.below(*turn) } else { None };
        let mut node = node(run, group, &path, expansion);
        if let Some(Expansion::Loop { choices, .. }) = expansion {
            node.left = left_to_choose(run, choices, if folding.uses_once { &path } else { &[] });
        }
        for child in expansion.map_or_else(Vec::new, Expansion::groups) {
            let mut path_to_child = path.clone();
            match expansion {
                Some(Expansion::Skip { choices, .. }) => path_to_child.extend(choices),
                _ => path_to_child.push(child[0].choice),
            }
            queue.push_back((child, path_to_child));
            node.children.push(nodes.len() + queue.len());
        }
        nodes.push(node);
    }
    // A loop that is the same in every call says nothing of any. The log of a user's program lacks some choices.
    let lefts: Vec<_> = nodes.iter().filter_map(|node| node.left.clone()).collect();
    if lefts.windows(2).all(|pair| pair[0] == pair[1]) || run.program().is_some() {
        nodes.iter_mut().for_each(|node| node.left = None);
    }
    nodes
}

fn left_to_choose(run: &dyn Run, choices: &[Choice], used: &[Choice]) -> Option<String> {
    let free = choices.iter().filter(|choice| !used.contains(choice));
    let labels: Vec<_> = free.take(LEFT_COLUMNS).map(|&choice| run.short_label(choice)).collect();
    let separator = if labels.iter().any(|label| label.contains(',')) { " " } else { "," };
    let text = fitted(&format!("{{{}}}", labels.join(separator)), LABEL_COLUMNS);
    if labels.is_empty() || text.width() > LEFT_COLUMNS { None } else { Some(text) }
}

/// The problem's own way to write a path. Failing that, all its choices if they are brief, or the last in full.
pub fn path_label(run: &dyn Run, path: &[Choice], last: Choice) -> String {
    let own = run.node_label(path);
    let short = run.short_label(last);
    if own != short {
        return own;
    }
    let full = run.label(last);
    let labels: Vec<_> = path.iter().map(|&choice| run.short_label(choice)).collect();
    let are_brief = labels.iter().all(|label| label.width() <= BRIEF_CHOICE_COLUMNS);
    if are_brief && full == short { labels.join(",") } else { full }
}

/// The totals of some turns that `level` choices lead to, with all that is below them.
fn totals(run: &dyn Run, turns: &[Turn], level: usize) -> Totals {
    let mut sum = Totals::default();
    for turn in turns {
        match turn.state {
            TurnState::Ahead | TurnState::CutOff => {}
            TurnState::Rejected { .. } | TurnState::Cut { .. } => sum.steps += 1,
            TurnState::Tried(branch) => {
                sum.steps += branch.steps();
                sum.answers += branch.solutions;
            }
            TurnState::InHand { step } => {
                sum.steps += run.step() + 1 - step.max(1);
                sum.answers += run.level(level).map_or(0, |open| run.found() - open.solutions_before);
            }
        }
    }
    sum
}

/// The node for one turn, or for several neighbours. `path` leads to the first of them.
fn node(run: &dyn Run, group: &[Turn], path: &[Choice], expansion: Option<&Expansion>) -> SketchNode {
    let all = totals(run, group, path.len());
    let look = look(run, group, path.len(), expansion);
    let is_open = group.iter().any(|turn| matches!(turn.state, TurnState::InHand { .. }));
    let mut node = SketchNode {
        look,
        label: String::new(),
        left: None,
        why: None,
        queens: None,
        turn: group[0],
        edge: None,
        tooltip: None,
        hidden: (look == Look::Folded).then_some(all),
        on_path: is_open && !run.is_finished(),
        fruitful: all.answers > 0,
        children: Vec::new(),
    };
    match (group, expansion) {
        (_, Some(Expansion::Skip { choices, to })) => {
            let below = totals(run, &[*to], path.len() + choices.len());
            node.hidden = Some(Totals { steps: all.steps - below.steps, answers: all.answers - below.answers });
            node.label = t!("figure-levels", levels = choices.len());
        }
        ([_, _, ..], _) if look.is_bare() => node.edge = Some(range_label(run, group)),
        ([_, _, ..], _) => node.label = range_label(run, group),
        ([turn], _) if !path.is_empty() => {
            node.edge = Some(short_label(run, turn));
            node.tooltip = tooltip(run, turn);
            if !look.is_bare() {
                node.label = fitted(&path_label(run, path, turn.choice), LABEL_COLUMNS);
            }
        }
        _ => node.label = t!("figure-root"),
    }
    node
}

fn short_label(run: &dyn Run, turn: &Turn) -> String {
    fitted(&run.short_label(turn.choice), LABEL_COLUMNS)
}

/// `2…5`, or `7 choices`.
fn range_label(run: &dyn Run, group: &[Turn]) -> String {
    let range = format!("{}…{}", short_label(run, &group[0]), short_label(run, &group[group.len() - 1]));
    if range.width() <= RANGE_COLUMNS { range } else { t!("figure-choices", choices = group.len()) }
}

fn tooltip(run: &dyn Run, turn: &Turn) -> Option<String> {
    let choice = fitted(&run.label(turn.choice), LABEL_COLUMNS);
    let text = t!("figure-hint", choice = choice, step = turn.state.step()?);
    Some(match turn.state {
        TurnState::Rejected { reason, .. } | TurnState::Cut { reason, .. } => format!("{text} · {reason}"),
        _ => text,
    })
}

fn look(run: &dyn Run, group: &[Turn], level: usize, expansion: Option<&Expansion>) -> Look {
    let first = Look::of_state(group[0].state);
    let [turn] = group else {
        let are_alike = group.iter().all(|turn| Look::of_state(turn.state) == first);
        return if are_alike { first } else { Look::Folded };
    };
    let has_returned = matches!(turn.state, TurnState::Tried(_)) || run.is_finished();
    match (turn.state, expansion) {
        (_, Some(Expansion::Skip { .. })) => Look::Skipped,
        (_, Some(Expansion::Loop { answer: true, .. })) => Look::Solution,
        (TurnState::Tried(branch), below) if branch.is_plain_call() && (branch.leaf || below.is_some()) => Look::Call,
        (_, Some(Expansion::Loop { .. })) if has_returned && totals(run, group, level).answers == 0 => Look::DeadEnd,
        (_, Some(Expansion::Loop { .. })) => Look::Call,
        (TurnState::Tried(branch), None) if branch.leaf && branch.solutions > 0 => Look::Solution,
        (TurnState::Tried(branch), None) if branch.leaf => Look::DeadEnd,
        (TurnState::InHand { .. }, None) if level >= run.position().levels_open => Look::Call,
        _ => first,
    }
}
