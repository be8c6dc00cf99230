//! Depth against time. It doubles as the scrub bar.

use ratatui::layout::Rect;

use super::{Page, width};
use crate::run::{Role, Timeline};
use crate::words::t;

const BARS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// The steps from end to end: the whole run if its `total` is known, or else the run so far. The first steps of that are
/// not stretched over the whole width, or they would leap about.
fn span(timeline: &Timeline, total: Option<u64>, area: Rect) -> u64 {
    total.unwrap_or(area.width.into()).max(timeline.furthest().counts.steps).max(1)
}

/// The step that a column of the screen stands for.
pub fn step_at(timeline: &Timeline, total: Option<u64>, area: Rect, column: u16) -> u64 {
    let last = u128::from(area.width.saturating_sub(1).max(1));
    let step = u128::from(column.saturating_sub(area.x)).min(last) * u128::from(span(timeline, total, area)) / last;
    (step as u64).min(timeline.furthest().counts.steps)
}

/// Returns where the plot went, after its labels.
pub fn draw(page: &mut Page, area: Rect, timeline: &Timeline, total: Option<u64>) -> Rect {
    let style = page.theme.dim();
    let labels = [t!("plot-depth"), t!("plot-steps")];
    let margin = (width(&labels[0]).max(width(&labels[1])) + 2) as u16;
    if area.width < margin + 4 {
        return Rect::ZERO;
    }
    let mut canvas = page.canvas(area);
    let axis = canvas.height() - 1;
    canvas.put(1, axis / 2, &labels[0], style);
    if axis > 0 {
        canvas.put(1, axis, &labels[1], style);
    }
    let area = Rect { x: area.x + margin, width: area.width - margin, ..area };
    draw_bars(page, area, timeline, total);
    area
}

/// With more than one row, the last is an axis that carries the solutions and the current step.
fn draw_bars(page: &mut Page, area: Rect, timeline: &Timeline, total: Option<u64>) {
    let theme = page.theme;
    let mut canvas = page.canvas(area);
    let columns = canvas.width().max(1);
    let span = span(timeline, total, area);
    let column_of = |step: u64| (u128::from(step) * (columns as u128 - 1) / u128::from(span)) as usize;

    // For each column, the depths sampled in it and whether a solution was found there.
    let mut samples = vec![(0, 0, false); columns as usize];
    let mut deepest = 1;
    let mut solutions = 0;
    for at in timeline.samples() {
        let (sum, count, found) = &mut samples[column_of(at.counts.steps)];
        (*sum, *count, *found) = (*sum + at.calls_open, *count + 1, *found || at.counts.solutions > solutions);
        (deepest, solutions) = (deepest.max(at.calls_open), at.counts.solutions);
    }

    let now = column_of(timeline.now().step());
    let reached = column_of(timeline.furthest().counts.steps);
    let rows = (canvas.height() - 1).max(1);
    let mut eighths = 0;
    for (column, &(sum, count, found)) in samples.iter().enumerate() {
        let x = column as i32;
        if count > 0 {
            eighths = ((sum * rows as usize * 8).div_ceil(count * deepest) as i32).max(1);
        }
        let behind = if column <= now { theme.plot() } else { theme.faint().dim() };
        for row in (0..rows).filter(|_| column <= reached) {
            canvas.put(x, rows - 1 - row, BARS[(eighths - row * 8).clamp(0, 8) as usize], behind);
        }
        let axis = canvas.height() - 1;
        if column == now {
            canvas.put(x, axis, if axis == 0 { "┃" } else { "▲" }, theme.role(Role::Current));
        } else if found && axis == 0 {
            canvas.paint(x, 0, 1, 1, theme.role(Role::Answer));
        } else if found {
            canvas.put(x, axis, "★", theme.role(Role::Answer).not_underlined());
        } else if axis > 0 || column > reached {
            canvas.put(x, axis, "─", theme.faint());
        }
    }
}
