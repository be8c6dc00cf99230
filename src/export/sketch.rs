//! A figure before it has a format: its title, its nodes with their words and looks, and its legend.

use super::extent::{Extent, Pulse, until_done};
use super::fold::{Folding, ROOT};
use super::looks::{Link, Look};
use super::nodes::{LABEL_COLUMNS, SketchNode, nodes};
use super::text::{Heading, fitted};
use crate::run::{Cell, Part, Run, Squares, Timeline};
use crate::watching::Subject;
use crate::words::{Refusal, refusal, t};

/// About as many nodes as can be read on a slide, and as many columns of text across it.
const USUAL_NODES: usize = 100;
const FEWEST_USUAL_NODES: usize = 40;
const SLIDE_COLUMNS: usize = 240;
/// Each node is a chessboard if that has no more rows than this, in a tree of no more calls.
const SMALL_BOARD: usize = 6;
const MOST_BOARDS: usize = 160;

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
}

impl Sketch {
    pub fn of(subject: &Subject, timeline: &mut Timeline, extent: Extent, pulse: Pulse) -> Result<Self, Refusal> {
        let Extent { step, nodes: limit, no_rejections, .. } = extent;
        let mut most = limit.unwrap_or(USUAL_NODES);
        let (mut nodes, folded) = loop {
            let (folding, folded) = Folding::of(timeline, most, no_rejections, pulse);
            let nodes = nodes(timeline.now(), &folding);
            if limit.is_some() || !folded || most <= FEWEST_USUAL_NODES || columns(&nodes) <= SLIDE_COLUMNS {
                break (nodes, folded);
            }
            most -= 20;
        };
        if limit.is_none() && columns(&nodes) > SLIDE_COLUMNS {
            nodes.iter_mut().for_each(|node| node.left = None);
        }
        add_chessboards(&mut nodes, timeline, pulse);
        if nodes[0].look == Look::Solution {
            let first = until_done(timeline, pulse, |timeline, deadline| timeline.peek_answer(1, deadline));
            nodes[0].label = fitted(&first.and_then(|run| run.answer(1)).unwrap_or_default(), LABEL_COLUMNS);
        }
        let run = timeline.now();
        if !pulse(run.step()) {
            return Err(refusal!("export-stopped"));
        }
        let counts = run.position().counts;
        let totals = t!("figure-totals", calls = counts.calls, solutions = counts.solutions);
        let ruled_out = [("figure-rejected", counts.rejections - counts.cuts), ("figure-cuts", counts.cuts)];
        let add = |totals, (id, count)| t!(id, totals = totals, count = count);
        let totals = ruled_out.into_iter().filter(|&(_, count)| count > 0).fold(totals, add);
        let mut caption = match step {
            _ if run.is_finished() => t!("figure-whole", steps = counts.steps, totals = totals),
            Some(_) => t!("figure-at-step", steps = counts.steps, totals = totals),
            None => t!("figure-unfinished", steps = counts.steps, totals = totals),
        };
        if folded {
            caption = format!("{caption} {}", t!("figure-folded", shown = nodes.len(), most = most));
        }
        if no_rejections {
            caption = format!("{caption} {}", t!("figure-no-rejections"));
        }
        Ok(Self { heading: Heading::of(subject, caption), nodes })
    }

    /// Each parent with each of its children.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        self.nodes.iter().enumerate().flat_map(|(parent, node)| node.children.iter().map(move |&child| (parent, child)))
    }

    /// The edges and looks that occur, with their meanings.
    pub fn legend(&self) -> Vec<(LegendSample, String)> {
        let links = Link::ALL.into_iter().rev().filter(|&link| self.nodes[1..].iter().any(|node| node.link() == link));
        let links = links.filter_map(|link| Some((LegendSample::Link(link), link.key()?)));
        let left =
            self.nodes.iter().any(|node| node.left.is_some()).then(|| (LegendSample::Left, t!("figure-key-left")));
        links.chain(self.looks().filter_map(|look| Some((LegendSample::Look(look), look.key()?)))).chain(left).collect()
    }

    pub fn looks(&self) -> impl Iterator<Item = Look> {
        Look::ALL.into_iter().filter(|&look| self.nodes.iter().any(|node| node.look == look))
    }

    /// The title, the caption and the legend, for formats that have only text for them.
    pub fn heading_lines(&self) -> [String; 3] {
        let entry = |(sample, key)| match sample {
            LegendSample::Look(look) => format!("{} {key}", look.glyph().unwrap_or(' ')),
            LegendSample::Left => format!("{{ }} {key}"),
            LegendSample::Link(link) => format!("{} {key}", if link == Link::Current { '▬' } else { '─' }),
        };
        let legend: Vec<_> = self.legend().into_iter().map(entry).collect();
        let Heading { title, detail, caption } = &self.heading;
        [format!("{title} · {detail}"), caption.clone(), legend.join(" · ")]
    }
}

/// Roughly how wide a tree is drawn: its leaves side by side.
fn columns(nodes: &[SketchNode]) -> usize {
    nodes.iter().filter(|node| node.children.is_empty()).map(SketchNode::columns).sum()
}

/// Gives each call its board, if this is a small tree of queens.
fn add_chessboards(nodes: &mut [SketchNode], timeline: &mut Timeline, pulse: Pulse) -> Option<()> {
    // The root's board may be empty, and only a queen shows that it is a chessboard.
    let calls = nodes.iter_mut().filter(|node| !node.look.is_bare());
    let mut calls: Vec<_> = calls.filter(|node| node.edge.is_some() || node.turn == ROOT).collect();
    let (root, below) = calls.split_first_mut().filter(|(_, below)| below.len() < MOST_BOARDS)?;
    let mut board_of = |node: &SketchNode| queens_of(&*Folding::run_inside(node.turn, timeline, pulse)?);
    let boards: Vec<_> = below.iter().map(|node| board_of(node)).collect::<Option<_>>()?;
    let side = boards.iter().find(|board| board.concat().contains(&true))?.len();
    root.queens = board_of(root).or_else(|| Some(vec![vec![false; side]; side]));
    below.iter_mut().zip(boards).for_each(|(node, board)| node.queens = Some(board));
    calls.iter_mut().for_each(|node| node.left = None);
    Some(())
}

fn queens_of(run: &dyn Run) -> Option<Vec<Vec<bool>>> {
    run.board().into_iter().find_map(|part| match part {
        Part::Squares(Squares { cols: cols @ 1..=SMALL_BOARD, cells, .. }) if cells.len() == cols * cols => {
            Some(cells.chunks(cols).map(|row| row.iter().map(Cell::has_standing_queen).collect()).collect())
        }
        _ => None,
    })
}
