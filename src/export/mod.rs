//! What can be taken away from a run: its search tree or its board as a figure, and the files that hold such things.
//!
//! `fold` chooses the nodes, `nodes` and `sketch` put them into words, and each format only draws the sketch.

mod dot;
mod file;
mod fold;
mod looks;
mod mermaid;
mod nodes;
mod sketch;
mod svg;
mod text;

use std::ops::RangeInclusive;

pub use file::{Export, export};
use fold::patiently;
use sketch::Sketch;
use text::{Heading, fitted};

use crate::debugger::Speed;
use crate::run::Timeline;
use crate::watching::Subject;
use crate::words::{Refusal, refusal, t};

/// The least is enough for one path, with the choices on both sides of it.
pub const NODES: RangeInclusive<u64> = 20..=10_000;
const SENTENCE_COLUMNS: usize = 160;
/// Where a run is stopped if no step was asked for.
const MOST_STEPS: u64 = 20_000_000;

/// Told now and then of the step that has been reached. It says false to stop the export.
pub type Pulse<'a> = &'a mut dyn FnMut(u64) -> bool;

/// How much of a run to export.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    /// `None` is the whole run.
    pub step: Option<u64>,
    /// A larger tree is folded.
    pub nodes: Option<usize>,
    /// The tree leaves out the choices that were rejected.
    pub no_rejections: bool,
    /// The figure is of the board, and not of the tree.
    pub board: bool,
    /// The step at which a recording starts.
    pub from: Option<u64>,
    /// A recording's pace.
    pub speed: Option<Speed>,
}

impl Extent {
    /// The run at its last step.
    fn reach(self, subject: &Subject, pulse: Pulse) -> Result<Timeline, Refusal> {
        let mut timeline = Timeline::new(subject.start()?);
        let last = self.step.unwrap_or(MOST_STEPS);
        patiently(&mut timeline, pulse, |timeline, deadline| timeline.seek(last, deadline).then_some(()));
        Ok(timeline)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Svg,
    Dot,
    Mermaid,
}

impl Figure {
    const ALL: [Self; 3] = [Self::Svg, Self::Dot, Self::Mermaid];

    fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Dot => "dot",
            Self::Mermaid => "mmd",
        }
    }
}

/// The search tree.
pub fn draw(subject: &Subject, figure: Figure, extent: Extent, pulse: Pulse) -> Result<String, Refusal> {
    let sketch = Sketch::of(subject, extent, pulse)?;
    let lines = match figure {
        Figure::Svg => svg::tree::lines(&sketch),
        Figure::Dot => dot::lines(&sketch),
        Figure::Mermaid => mermaid::lines(&sketch),
    };
    Ok(lines.join("\n") + "\n")
}

/// The board as SVG. With no step, that of the last answer, if the search has undone it.
fn draw_board(subject: &Subject, extent: Extent, pulse: Pulse) -> Result<String, Refusal> {
    let mut timeline = extent.reach(subject, pulse)?;
    let undone = timeline.now().position().last_answer_undone().filter(|_| extent.step.is_none());
    let answer = undone.and_then(|last| patiently(&mut timeline, pulse, |it, deadline| it.peek_answer(last, deadline)));
    let run = answer.as_deref().unwrap_or(timeline.now());
    if !pulse(run.step()) {
        return Err(refusal!("export-stopped"));
    }
    let board = run.board();
    if board.is_empty() {
        return Err(refusal!("figure-no-board", step = run.step()));
    }
    let caption = t!("figure-board", step = run.step(), sentence = fitted(&run.sentence(), SENTENCE_COLUMNS));
    Ok(svg::board::lines(&Heading::of(subject, caption), &board).join("\n") + "\n")
}

#[cfg(test)]
mod tests;
