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

/// All of a node's text is already [`fitted`].
#[derive(Debug)]
pub struct SketchNode {
    pub look: Look,
    /// The path so far. Empty under an edge that leads to no call.
    pub label: String,
    /// What is left to choose, as `{2,3}`.
    pub left: Option<String>,
    /// A small chessboard to draw in place of the label, as rows of whether a queen stands there.
    pub queens: Option<Vec<Vec<bool>>>,
    /// The first of the turns that it stands for.
    pub turn: Turn,
    /// The choice that leads here.
    pub edge: Option<String>,
    /// The choice in full, its step and its reason, for a tooltip.
    pub hint: Option<String>,
    /// The steps and the answers that it hides.
    pub hidden: Option<(u64, u64)>,
    pub on_path: bool,
    /// There is an answer here or below.
    pub fruitful: bool,
    pub children: Vec<usize>,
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
        let Some((steps, solutions)) = self.hidden else { return Vec::new() };
        let steps = if self.look == Look::Skipped {
            t!("figure-steps", steps = steps)
        } else {
            format!("…{}", grouped(steps))
        };
        [steps].into_iter().chain((solutions > 0).then(|| format!("★×{}", grouped(solutions)))).collect()
    }

    /// Its glyph with its label, what is left to choose, and its totals.
    pub fn lines(&self) -> Vec<String> {
        let label = match self.look.glyph() {
            Some(glyph) if self.look.is_bare() => glyph.into(),
            Some(glyph) if self.look != Look::Folded => format!("{glyph} {}", self.label),
            _ => self.label.clone(),
        };
        [label].into_iter().chain(self.left.clone()).chain(self.totals()).collect()
    }

    /// Roughly how wide it is drawn.
    pub fn columns(&self) -> usize {
        let texts = [&self.label].into_iter().chain(&self.edge).chain(&self.left);
        texts.map(|text| text.width()).max().unwrap_or(0) + if self.look.is_bare() { 1 } else { 3 }
    }
}

/// Level by level, from the root.
pub fn nodes(run: &dyn Run, folding: &Folding) -> Vec<SketchNode> {
    let mut nodes = Vec::new();
    let mut queue = VecDeque::from([(&[ROOT][..], Vec::new())]);
    while let Some((group, path)) = queue.pop_front() {
        let expansion = if let [turn] = group { folding.below(*turn) } else { None };
        let mut node = node(run, group, &path, expansion);
        if let Some(Expansion::Loop { choices, .. }) = expansion {
            node.left = left_to_choose(run, choices, if folding.uses_once { &path } else { &[] });
        }
        for group in expansion.map_or_else(Vec::new, Expansion::groups) {
            let down =
                if let Some(Expansion::Skip { choices, .. }) = expansion { &choices[..] } else { &[group[0].choice] };
            queue.push_back((group, [&path[..], down].concat()));
            node.children.push(nodes.len() + queue.len());
        }
        nodes.push(node);
    }
    // A loop that is the same in every call says nothing of any.
    let lefts: Vec<_> = nodes.iter().filter_map(|node| node.left.clone()).collect();
    // The log of a user's program holds only the choices that led to a call.
    if lefts.windows(2).all(|pair| pair[0] == pair[1]) || run.program().is_some() {
        nodes.iter_mut().for_each(|node| node.left = None);
    }
    nodes
}

fn left_to_choose(run: &dyn Run, choices: &[Choice], used: &[Choice]) -> Option<String> {
    let free = choices.iter().filter(|choice| !used.contains(choice));
    let labels: Vec<_> = free.take(LEFT_COLUMNS).map(|&choice| run.short_label(choice)).collect();
    let text = fitted(&format!("{{{}}}", labels.join(",")), LABEL_COLUMNS);
    Some(text).filter(|text| !labels.is_empty() && text.width() <= LEFT_COLUMNS)
}

/// The problem's own way to write a path. Failing that, its last choice in full, or all of them if they are brief.
fn path_label(run: &dyn Run, path: &[Choice], last: Choice) -> String {
    let own = run.node_label(path);
    let short = run.short_label(last);
    let full = run.label(last);
    let brief: Option<Vec<_>> =
        path.iter().map(|&choice| Some(run.short_label(choice)).filter(|it| it.width() <= 2)).collect();
    match brief {
        _ if own != short => own,
        Some(labels) if full == short => labels.join(","),
        _ => full,
    }
}

/// The steps and answers of some turns that `level` choices lead to, with all that is below them.
fn totals(run: &dyn Run, turns: &[Turn], level: usize) -> (u64, u64) {
    let found = run.found();
    let of = |turn: &Turn| match turn.state {
        TurnState::Ahead | TurnState::CutOff => (0, 0),
        TurnState::Rejected { .. } | TurnState::Cut { .. } => (1, 0),
        TurnState::Tried(branch) => (branch.steps(), branch.solutions),
        TurnState::InHand { step } => {
            (run.step() + 1 - step.max(1), run.level(level).map_or(0, |frame| found - frame.solutions_before))
        }
    };
    turns.iter().map(of).fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1))
}

/// The node for one turn, or for several neighbours. `path` leads to the first of them.
fn node(run: &dyn Run, group: &[Turn], path: &[Choice], expansion: Option<&Expansion>) -> SketchNode {
    let (steps, solutions) = totals(run, group, path.len());
    let look = look(run, group, path.len(), expansion);
    let mut node = SketchNode {
        look,
        label: t!("figure-root"),
        left: None,
        queens: None,
        turn: group[0],
        edge: None,
        hint: None,
        hidden: (look == Look::Folded).then_some((steps, solutions)),
        on_path: !run.is_finished() && group.iter().any(|turn| matches!(turn.state, TurnState::InHand { .. })),
        fruitful: solutions > 0,
        children: Vec::new(),
    };
    let short = |turn: &Turn| fitted(&run.short_label(turn.choice), LABEL_COLUMNS);
    match (group, expansion) {
        (_, Some(Expansion::Skip { choices, to })) => {
            let below = totals(run, &[*to], path.len() + choices.len());
            node.hidden = Some((steps - below.0, solutions - below.1));
            node.label = t!("figure-levels", levels = choices.len());
        }
        ([first, .., last], _) => {
            let range = [first, last].map(short).join("…");
            let range =
                if range.width() <= RANGE_COLUMNS { range } else { t!("figure-choices", choices = group.len()) };
            (node.label, node.edge) = if look.is_bare() { (String::new(), Some(range)) } else { (range, None) };
        }
        ([turn], _) if !path.is_empty() => {
            let short = short(turn);
            let full = fitted(&run.label(turn.choice), LABEL_COLUMNS);
            let hint = turn.state.step().map(|step| t!("figure-hint", choice = &full, step = step));
            node.hint = match turn.state {
                TurnState::Rejected { reason, .. } | TurnState::Cut { reason, .. } => {
                    hint.map(|it| format!("{it} · {reason}"))
                }
                _ => hint,
            };
            node.label =
                if look.is_bare() { String::new() } else { fitted(&path_label(run, path, turn.choice), LABEL_COLUMNS) };
            node.edge = Some(short);
        }
        _ => {}
    }
    node
}

fn look(run: &dyn Run, group: &[Turn], level: usize, expansion: Option<&Expansion>) -> Look {
    let first = Look::of_state(group[0].state);
    let [turn] = group else {
        return if group.iter().all(|turn| Look::of_state(turn.state) == first) { first } else { Look::Folded };
    };
    let has_returned = matches!(turn.state, TurnState::Tried(_)) || run.is_finished();
    match (turn.state, expansion) {
        (_, Some(Expansion::Skip { .. })) => Look::Skipped,
        (_, Some(Expansion::Loop { answer: true, .. })) => Look::Solution,
        (_, Some(Expansion::Loop { .. })) if has_returned && totals(run, group, level).1 == 0 => Look::DeadEnd,
        (_, Some(Expansion::Loop { .. })) => Look::Call,
        (TurnState::Tried(branch), None) if branch.leaf && branch.solutions > 0 => Look::Solution,
        (TurnState::Tried(branch), None) if branch.leaf => Look::DeadEnd,
        (TurnState::InHand { .. }, None) if level >= run.position().levels_open => Look::Call,
        _ => first,
    }
}
