//! A figure before it has a format: its title, its nodes with their words and looks, and its legend.

use std::collections::VecDeque;

use unicode_width::UnicodeWidthStr;

use super::fold::{Opening, Plan, ROOT, patiently};
use super::looks::{Link, Look};
use super::text::fitted;
use super::{Extent, MOST_STEPS, Pulse};
use crate::debugger::Subject;
use crate::run::{Choice, Run, Timeline, Turn, TurnState};
use crate::words::{Refusal, grouped, refusal, t};

/// About as many nodes as can be read on a slide, and as many columns of text across it.
const USUAL_NODES: usize = 100;
const FEWEST_USUAL_NODES: usize = 40;
const SLIDE_COLUMNS: usize = 240;
const LABEL_COLUMNS: usize = 25;
/// A longer `first…last` is harder to read than a count.
const RANGE_COLUMNS: usize = 9;
const TITLE_COLUMNS: usize = 101;

/// All of a node's text is already [`fitted`].
#[derive(Debug)]
pub struct Node {
    pub look: Look,
    pub label: String,
    /// The choice that leads here, where the label says something else.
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

impl Node {
    pub fn link(&self) -> Link {
        match self.look {
            _ if self.on_path => Link::Current,
            _ if self.fruitful => Link::Fruitful,
            Look::Untried => Link::Untried,
            _ => Link::Plain,
        }
    }

    /// What it hides, a line for each number.
    pub fn totals(&self) -> Vec<String> {
        let Some((steps, solutions)) = self.hidden else { return Vec::new() };
        let steps = if self.look == Look::Skipped { t!("figure-steps", steps = steps) } else { grouped(steps) };
        [steps].into_iter().chain((solutions > 0).then(|| format!("★{}", grouped(solutions)))).collect()
    }

    /// Its label with its glyph, and then its totals.
    pub fn lines(&self) -> Vec<String> {
        if let Some(glyph) = self.look.glyph().filter(|_| self.look.is_bare()) {
            return vec![self.label.clone(), glyph.into()];
        }
        let label = self.look.glyph().map_or_else(|| self.label.clone(), |glyph| format!("{glyph} {}", self.label));
        [label].into_iter().chain(self.totals()).collect()
    }
}

pub enum Sample {
    Link(Link),
    Look(Look),
}

pub struct Sketch {
    pub title: String,
    /// The input and the variant.
    pub subject: String,
    /// How much of the run this is, and how much of its tree.
    pub caption: String,
    /// Level by level, from the root.
    pub nodes: Vec<Node>,
}

impl Sketch {
    pub fn of(subject: &Subject, Extent { step, nodes: limit }: Extent, pulse: Pulse) -> Result<Self, Refusal> {
        let mut timeline = Timeline::new(subject.start()?);
        let last = step.unwrap_or(MOST_STEPS);
        patiently(&mut timeline, pulse, |timeline, deadline| timeline.seek(last, deadline).then_some(()));
        let mut most = limit.unwrap_or(USUAL_NODES);
        let (mut nodes, folded) = loop {
            let (plan, folded) = Plan::of(&mut timeline, most, pulse);
            let nodes = nodes(timeline.now(), &plan);
            if limit.is_some() || !folded || most <= FEWEST_USUAL_NODES || columns(&nodes) <= SLIDE_COLUMNS {
                break (nodes, folded);
            }
            most -= 20;
        };
        if nodes[0].look == Look::Solution {
            let first = patiently(&mut timeline, pulse, |timeline, deadline| timeline.peek_answer(1, deadline));
            nodes[0].label = fitted(&first.and_then(|run| run.answer(1)).unwrap_or_default(), LABEL_COLUMNS);
        }
        let run = timeline.now();
        if !pulse(run.step()) {
            return Err(refusal!("export-stopped"));
        }
        let counts = run.position().counts;
        let totals = t!("figure-totals", calls = counts.calls, solutions = counts.solutions);
        let mut caption = match step {
            _ if run.is_finished() => t!("figure-whole", steps = counts.steps, totals = totals),
            Some(_) => t!("figure-at-step", steps = counts.steps, totals = totals),
            None => t!("figure-unfinished", steps = counts.steps, totals = totals),
        };
        if folded {
            caption = format!("{caption} {}", t!("figure-folded", shown = nodes.len(), most = most));
        }
        let (title, input, options) = subject.heading();
        let subject = [fitted(&input, TITLE_COLUMNS)].into_iter().chain(options).collect::<Vec<_>>().join(" ");
        Ok(Self { title: fitted(&title, TITLE_COLUMNS), subject, caption, nodes })
    }

    /// Each parent with each of its children.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        self.nodes.iter().enumerate().flat_map(|(parent, node)| node.children.iter().map(move |&child| (parent, child)))
    }

    /// The edges and looks that occur, with their meanings.
    pub fn legend(&self) -> Vec<(Sample, String)> {
        let links = Link::ALL.into_iter().rev().filter(|&link| self.nodes[1..].iter().any(|node| node.link() == link));
        let links = links.filter_map(|link| Some((Sample::Link(link), link.key()?)));
        links.chain(self.looks().filter_map(|look| Some((Sample::Look(look), look.key()?)))).collect()
    }

    pub fn looks(&self) -> impl Iterator<Item = Look> {
        Look::ALL.into_iter().filter(|&look| self.nodes.iter().any(|node| node.look == look))
    }

    /// The title, the caption and the legend, for formats that have only text for them.
    pub fn heading(&self) -> [String; 3] {
        let entry = |(sample, key)| match sample {
            Sample::Look(look) => format!("{} {key}", look.glyph().unwrap_or(' ')),
            Sample::Link(link) => format!("{} {key}", if link == Link::Current { '▬' } else { '─' }),
        };
        let legend: Vec<_> = self.legend().into_iter().map(entry).collect();
        [format!("{} · {}", self.title, self.subject), self.caption.clone(), legend.join(" · ")]
    }
}

/// Roughly how wide a tree is drawn: its leaves side by side.
fn columns(nodes: &[Node]) -> usize {
    let width = |node: &Node| node.label.width() + if node.look.is_bare() { 1 } else { 3 };
    nodes.iter().filter(|node| node.children.is_empty()).map(width).sum()
}

fn nodes(run: &dyn Run, plan: &Plan) -> Vec<Node> {
    let (mut nodes, mut queue) = (Vec::new(), VecDeque::from([(&[ROOT][..], Vec::new())]));
    while let Some((group, path)) = queue.pop_front() {
        let opening = if let [turn] = group { plan.below(*turn) } else { None };
        let mut node = node(run, group, &path, opening);
        for group in opening.map_or_else(Vec::new, Opening::groups) {
            let down =
                if let Some(Opening::Skip { choices, .. }) = opening { &choices[..] } else { &[group[0].choice] };
            queue.push_back((group, [&path[..], down].concat()));
            node.children.push(nodes.len() + queue.len());
        }
        nodes.push(node);
    }
    nodes
}

/// The steps and answers of some turns that `depth` choices lead to, with all that is below them.
fn totals(run: &dyn Run, turns: &[Turn], depth: usize) -> (u64, u64) {
    let found = run.found();
    let of = |turn: &Turn| match turn.state {
        TurnState::Ahead | TurnState::CutOff => (0, 0),
        TurnState::Rejected { .. } | TurnState::Cut { .. } => (1, 0),
        TurnState::Tried(branch) => (branch.steps(), branch.solutions),
        TurnState::InHand { step } => {
            (run.step() + 1 - step.max(1), run.level(depth).map_or(0, |frame| found - frame.solutions_before))
        }
    };
    turns.iter().map(of).fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1))
}

/// The node for one turn, or for several neighbours. `path` leads to the first of them.
fn node(run: &dyn Run, group: &[Turn], path: &[Choice], opening: Option<&Opening>) -> Node {
    let (steps, solutions) = totals(run, group, path.len());
    let look = look(run, group, path.len(), opening);
    let mut node = Node {
        look,
        label: t!("figure-root"),
        edge: None,
        hint: None,
        hidden: (look == Look::Folded).then_some((steps, solutions)),
        on_path: !run.is_finished() && group.iter().any(|turn| matches!(turn.state, TurnState::InHand { .. })),
        fruitful: solutions > 0,
        children: Vec::new(),
    };
    let short = |turn: &Turn| fitted(&run.short_label(turn.choice), LABEL_COLUMNS);
    match (group, opening) {
        (_, Some(Opening::Skip { choices, to })) => {
            let below = totals(run, &[*to], path.len() + choices.len());
            node.hidden = Some((steps - below.0, solutions - below.1));
            node.label = t!("figure-levels", levels = choices.len());
        }
        ([first, .., last], _) => {
            let range = [first, last].map(short).join("…");
            node.label =
                if range.width() <= RANGE_COLUMNS { range } else { t!("figure-choices", choices = group.len()) };
        }
        ([turn], _) if !path.is_empty() => {
            let (short, full) = (short(turn), fitted(&run.label(turn.choice), LABEL_COLUMNS));
            let hint = turn.state.step().map(|step| t!("figure-hint", choice = &full, step = step));
            node.hint = match turn.state {
                TurnState::Rejected { reason, .. } | TurnState::Cut { reason, .. } => {
                    hint.map(|it| format!("{it} · {reason}"))
                }
                _ => hint,
            };
            (node.label, node.edge) = match fitted(&run.node_label(path), LABEL_COLUMNS) {
                _ if look.is_bare() => (short, None),
                label if label == short => (full, None),
                label => (label, Some(short)),
            };
        }
        _ => {}
    }
    node
}

fn look(run: &dyn Run, group: &[Turn], depth: usize, opening: Option<&Opening>) -> Look {
    let first = Look::of_state(group[0].state);
    let [turn] = group else {
        return if group.iter().all(|turn| Look::of_state(turn.state) == first) { first } else { Look::Folded };
    };
    let has_returned = matches!(turn.state, TurnState::Tried(_)) || run.is_finished();
    match (turn.state, opening) {
        (_, Some(Opening::Skip { .. })) => Look::Skipped,
        (_, Some(Opening::Loop { answer: true, .. })) => Look::Solution,
        (_, Some(Opening::Loop { turns, .. })) => {
            let placed_nothing = turns.iter().all(|turn| Look::of_state(turn.state).is_bare());
            if has_returned && placed_nothing { Look::DeadEnd } else { Look::Call }
        }
        (TurnState::Tried(branch), None) if branch.leaf && branch.solutions > 0 => Look::Solution,
        (TurnState::Tried(branch), None) if branch.leaf => Look::DeadEnd,
        (TurnState::InHand { .. }, None) if depth >= run.position().levels_open => Look::Call,
        _ => first,
    }
}
