//! What can be taken away from a run: its search tree as a figure, and the files that hold such things.
//!
//! `fold` chooses the nodes, `sketch` puts them into words, and each format only draws the sketch.

mod dot;
mod file;
mod fold;
mod looks;
mod mermaid;
mod sketch;
mod svg;
mod text;

use std::ops::RangeInclusive;

pub use file::{Export, export};
use sketch::Sketch;

use crate::debugger::Subject;
use crate::words::{Refusal, refusal};

/// The least is enough for one path, with the choices on both sides of it.
const NODES: RangeInclusive<usize> = 20..=10_000;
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
    if let Some(nodes) = extent.nodes.filter(|nodes| !NODES.contains(nodes)) {
        return Err(refusal!(
            "figure-nodes-range",
            nodes = nodes.to_string(),
            least = *NODES.start(),
            most = *NODES.end()
        ));
    }
    let sketch = Sketch::of(subject, extent, pulse)?;
    let lines = match figure {
        Figure::Svg => svg::lines(&sketch),
        Figure::Dot => dot::lines(&sketch),
        Figure::Mermaid => mermaid::lines(&sketch),
    };
    Ok(lines.join("\n") + "\n")
}

#[cfg(test)]
mod tests;
