//! A tree's figure before it has a format: its heading, its nodes with their words and looks, and its legend.

use super::extent::{Extent, Pulse, until_done};
use super::fold::Unfolder;
use super::kind::Figure;
use super::looks::{Link, Look};
use super::nodes::{LABEL_COLUMNS, SketchNode, nodes};
use super::pictures::{self, Snapshot};
use super::text::{Heading, fitted};
use crate::run::{Run, Timeline, TurnState};
use crate::watching::Subject;
use crate::words::{Refusal, refusal, t};

/// About as many nodes as can be read on a slide. Where long labels make that too wide, the next is tried.
const USUAL_NODES: [usize; 4] = [100, 80, 60, 40];
/// About as many columns of text as can be read across a slide.
const SLIDE_COLUMNS: usize = 240;
/// The top of a tree that shares its slide with a row of boards.
const OVERVIEW_NODES: usize = 40;
/// A folded tree shows the paths to this many answers.
const ANSWERS_SHOWN: u64 = 3;
/// The widest chessboard that is drawn in a node: in any tree, and among the few nodes of an overview.
const WIDEST_BOARD: usize = 6;
const WIDEST_BOARD_IN_OVERVIEW: usize = 12;

pub enum LegendSample {
    Link(Link),
    Look(Look),
    /// What is left to choose.
    Left,
}

pub struct Sketch {
    pub heading: Heading,
    /// Level by level, from the root.
    pub nodes: Vec<SketchNode>,
    /// Boards along the way to the first answer, to stand under a tree that shows only its top.
    pub way: Vec<Snapshot>,
}

/// As much of a tree as a figure has room for.
struct Selection {
    nodes: Vec<SketchNode>,
    way: Vec<Snapshot>,
    /// Says how it was folded, if it was.
    remark: Option<String>,
}

impl Sketch {
    /// `timeline` is at the step to draw.
    pub fn of(
        subject: &Subject,
        timeline: &mut Timeline,
        format: Figure,
        extent: Extent,
        pulse: Pulse,
    ) -> Result<Self, Refusal> {
        let keeps_best = subject.setup().is_some_and(|setup| setup.spec.keeps_best);
        let Selection { mut nodes, way, remark } = select(timeline, format, extent, keeps_best, pulse);
        let widest = if way.is_empty() { WIDEST_BOARD } else { WIDEST_BOARD_IN_OVERVIEW };
        pictures::add_chessboards(&mut nodes, widest, timeline, pulse);
        if nodes[0].look == Look::Solution {
            let first = until_done(timeline, pulse, |timeline, end| timeline.peek_answer(1, end));
            nodes[0].label = fitted(&first.and_then(|run| run.answer(1)).unwrap_or_default(), LABEL_COLUMNS);
        }
        if keeps_best {
            mark_beaten_answers(&mut nodes, timeline, pulse);
            explain_rejections(&mut nodes, timeline, pulse);
        }
        if !pulse(timeline.now().step()) {
            return Err(refusal!("export-stopped"));
        }
        let mut sentences = vec![totals_in_words(timeline.now(), extent)];
        sentences.extend(remark);
        if extent.no_rejections {
            sentences.push(t!("figure-no-rejections"));
        }
        Ok(Self { heading: Heading::of(subject, sentences.join(" ")), nodes, way })
    }

    /// Each parent with each of its children.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        self.nodes.iter().enumerate().flat_map(|(parent, node)| node.children.iter().map(move |&child| (parent, child)))
    }

    /// The edges and looks that occur, with their meanings.
    pub fn legend(&self) -> Vec<(LegendSample, String)> {
        let mut legend = Vec::new();
        for link in Link::ALL.into_iter().rev() {
            if self.nodes[1..].iter().any(|node| node.link() == link) {
                legend.extend(link.meaning().map(|meaning| (LegendSample::Link(link), meaning)));
            }
        }
        for look in self.looks() {
            legend.extend(look.meaning().map(|meaning| (LegendSample::Look(look), meaning)));
        }
        if self.nodes.iter().any(|node| node.left.is_some()) {
            legend.push((LegendSample::Left, t!("figure-key-left")));
        }
        legend
    }

    pub fn looks(&self) -> impl Iterator<Item = Look> {
        Look::ALL.into_iter().filter(|&look| self.nodes.iter().any(|node| node.look == look))
    }

    /// The title, the caption and the legend, for formats that have only text for them.
    pub fn heading_lines(&self) -> [String; 3] {
        let entry = |(sample, meaning)| match sample {
            LegendSample::Look(look) => format!("{} {meaning}", look.glyph().unwrap_or(' ')),
            LegendSample::Left => format!("{{ }} {meaning}"),
            LegendSample::Link(Link::Current) => format!("▬ {meaning}"),
            LegendSample::Link(_) => format!("─ {meaning}"),
        };
        let legend: Vec<_> = self.legend().into_iter().map(entry).collect();
        let Heading { title, detail, caption } = &self.heading;
        [format!("{title} · {detail}"), caption.clone(), legend.join(" · ")]
    }
}

fn select(timeline: &mut Timeline, format: Figure, extent: Extent, keeps_best: bool, pulse: Pulse) -> Selection {
    let most = extent.nodes.unwrap_or(USUAL_NODES[0]);
    let is_left_to_us = format == Figure::Svg && extent.nodes.is_none() && extent.step.is_none();
    let mut selection = match Unfolder::new(timeline, most, extent.no_rejections, pulse).whole() {
        Some(whole) => Selection { nodes: nodes(timeline.now(), &whole), way: Vec::new(), remark: None },
        None if is_left_to_us && let Some(overview) = overview(timeline, extent, pulse) => overview,
        None => folded(timeline, extent, keeps_best, pulse),
    };
    if extent.nodes.is_none() && is_too_wide(&selection.nodes) {
        selection.nodes.iter_mut().for_each(|node| node.left = None);
    }
    selection
}

/// The top of a finished search, over a row of its boards. `None` if it has no such boards.
fn overview(timeline: &mut Timeline, extent: Extent, pulse: Pulse) -> Option<Selection> {
    if !timeline.now().is_finished() {
        return None;
    }
    let way = pictures::way_to_first_answer(timeline, pulse)?;
    let top = Unfolder::new(timeline, OVERVIEW_NODES, extent.no_rejections, pulse).top_levels()?;
    Some(Selection { nodes: nodes(timeline.now(), &top), way, remark: Some(t!("figure-overview")) })
}

fn folded(timeline: &mut Timeline, extent: Extent, keeps_best: bool, pulse: Pulse) -> Selection {
    let all_answers = 1..=timeline.now().found();
    let count = ANSWERS_SHOWN as usize;
    // In a search for the best, the last answers matter most.
    let answers: Vec<_> =
        if keeps_best { all_answers.rev().take(count).collect() } else { all_answers.take(count).collect() };
    let limits = extent.nodes.map_or(USUAL_NODES.to_vec(), |asked| vec![asked]);
    let mut selection = Selection { nodes: Vec::new(), way: Vec::new(), remark: None };
    for most in limits {
        let folding = Unfolder::new(timeline, most, extent.no_rejections, pulse).around_paths(&answers);
        selection.nodes = nodes(timeline.now(), &folding);
        selection.remark = Some(t!("figure-folded", shown = selection.nodes.len(), most = most));
        if !is_too_wide(&selection.nodes) {
            break;
        }
    }
    selection
}

/// A tree is roughly as wide as its leaves side by side.
fn is_too_wide(nodes: &[SketchNode]) -> bool {
    nodes.iter().filter(|node| node.children.is_empty()).map(SketchNode::columns).sum::<usize>() > SLIDE_COLUMNS
}

/// In a search for the best, each answer but the last was only the best so far.
fn mark_beaten_answers(nodes: &mut [SketchNode], timeline: &mut Timeline, pulse: Pulse) {
    let found = timeline.now().found();
    if found == 0 {
        return;
    }
    let Some(best) = until_done(timeline, pulse, |timeline, end| timeline.peek_answer(found, end)) else { return };
    for node in nodes {
        if let (Look::Solution, TurnState::Tried(branch)) = (node.look, node.turn.state)
            && branch.returned_at < best.step()
        {
            node.look = Look::Beaten;
        }
    }
}

/// Gives each rejected choice the numbers that ruled it out.
fn explain_rejections(nodes: &mut [SketchNode], timeline: &mut Timeline, pulse: Pulse) {
    // Only a node for a single choice has a tooltip.
    for node in nodes.iter_mut().filter(|node| node.tooltip.is_some()) {
        if let TurnState::Rejected { step, .. } = node.turn.state {
            let run = until_done(timeline, pulse, |timeline, end| timeline.peek(step, end));
            node.why = run.and_then(|run| run.built_in()?.failed_test());
        }
    }
}

fn totals_in_words(run: &dyn Run, extent: Extent) -> String {
    let counts = run.position().counts;
    let mut totals = t!("figure-totals", calls = counts.calls, solutions = counts.solutions);
    if counts.rejections > counts.cuts {
        totals = t!("figure-rejected", totals = totals, count = counts.rejections - counts.cuts);
    }
    if counts.cuts > 0 {
        totals = t!("figure-cuts", totals = totals, count = counts.cuts);
    }
    if run.is_finished() {
        t!("figure-whole", steps = counts.steps, totals = totals)
    } else if extent.step.is_some() {
        t!("figure-at-step", steps = counts.steps, totals = totals)
    } else {
        t!("figure-unfinished", steps = counts.steps, totals = totals)
    }
}
