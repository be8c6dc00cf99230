//! The two figures of a run: its search tree, and its board.

use super::extent::{Extent, Pulse, until_done};
use super::kind::{Exported, Figure};
use super::sketch::Sketch;
use super::text::{Heading, fitted};
use super::{dot, mermaid, svg};
use crate::run::{Run, Timeline};
use crate::watching::Subject;
use crate::words::{Refusal, refusal, t};

const SENTENCE_COLUMNS: usize = 160;

pub fn tree(subject: &Subject, format: Figure, extent: Extent, pulse: Pulse) -> Result<Exported, Refusal> {
    let mut timeline = extent.reach(subject, pulse)?;
    let sketch = Sketch::of(subject, &mut timeline, format, extent, pulse)?;
    let lines = match format {
        Figure::Svg => svg::tree::lines(&sketch),
        Figure::Dot => dot::lines(&sketch),
        Figure::Mermaid => mermaid::lines(&sketch),
    };
    let text = lines.join("\n") + "\n";
    let too_large = if format == Figure::Mermaid { mermaid::warning(&text) } else { None };
    Ok(Exported { text, warning: too_large.or_else(|| cut_short(&timeline, extent)) })
}

/// As SVG. With no step, it is the board of the last answer.
pub fn board(subject: &Subject, extent: Extent, pulse: Pulse) -> Result<Exported, Refusal> {
    let mut timeline = extent.reach(subject, pulse)?;
    let answer = if extent.step.is_none() { last_answer(&mut timeline, pulse) } else { None };
    let run = answer.as_deref().unwrap_or(timeline.now());
    if !pulse(run.step()) {
        return Err(refusal!("export-stopped"));
    }
    let board = run.board();
    if board.is_empty() {
        return Err(refusal!("figure-no-board", step = run.step()));
    }
    let caption = if answer.is_some() {
        t!("figure-board-answer", number = run.found(), step = run.step())
    } else {
        t!("figure-board", step = run.step(), sentence = fitted(&run.sentence(), SENTENCE_COLUMNS))
    };
    let text = svg::board::lines(&Heading::of(subject, caption), &board).join("\n") + "\n";
    Ok(Exported { text, warning: cut_short(&timeline, extent) })
}

/// The run at that step. `None` if there is none, or if a user's program still holds it, with all that it did later.
fn last_answer(timeline: &mut Timeline, pulse: Pulse) -> Option<Box<dyn Run>> {
    let run = timeline.now();
    let number = match run.built_in() {
        Some(_) if run.found() > 0 => run.found(),
        _ => run.position().last_answer_undone()?,
    };
    until_done(timeline, pulse, |timeline, deadline| timeline.peek_answer(number, deadline))
}

/// The warning for a run that was wanted whole, and was stopped.
fn cut_short(timeline: &Timeline, extent: Extent) -> Option<String> {
    let run = timeline.now();
    if extent.step.is_some() || run.is_finished() {
        return None;
    }
    Some(t!("export-figure-cut-short", step = run.step()))
}
