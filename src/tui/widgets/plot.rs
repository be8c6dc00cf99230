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

/// What was sampled in the steps that one column stands for.
#[derive(Clone, Copy, Default)]
struct Column {
    sum_of_depths: usize,
    samples: usize,
    has_solution: bool,
}

/// With more than one row, the last is an axis that carries the solutions and the current step.
fn draw_bars(page: &mut Page, area: Rect, timeline: &Timeline, total: Option<u64>) {
    let theme = page.theme;
    let mut canvas = page.canvas(area);
    let count = canvas.width().max(1) as usize;
    let span = span(timeline, total, area);
    let column_of = |step: u64| (u128::from(step) * (count as u128 - 1) / u128::from(span)) as usize;

    let mut columns = vec![Column::default(); count];
    let mut deepest = 1;
    let mut solutions = 0;
    for at in timeline.samples() {
        let column = &mut columns[column_of(at.counts.steps)];
        column.sum_of_depths += at.calls_open;
        column.samples += 1;
        column.has_solution |= at.counts.solutions > solutions;
        deepest = deepest.max(at.calls_open);
        solutions = at.counts.solutions;
    }

    let now = column_of(timeline.now().step());
    let reached = column_of(timeline.furthest().counts.steps);
    let axis = canvas.height() - 1;
    let has_axis = axis > 0;
    let rows = axis.max(1);
    // A column with no sample is as high as the one before.
    let mut eighths = 0;
    for (index, column) in columns.iter().enumerate() {
        let x = index as i32;
        if column.samples > 0 {
            eighths = ((column.sum_of_depths * rows as usize * 8).div_ceil(column.samples * deepest) as i32).max(1);
        }
        if index <= reached {
            let style = if index <= now { theme.plot() } else { theme.faint().dim() };
            for row in 0..rows {
                canvas.put(x, rows - 1 - row, BARS[(eighths - row * 8).clamp(0, 8) as usize], style);
            }
        }
        if index == now {
            canvas.put(x, axis, if has_axis { "▲" } else { "┃" }, theme.role(Role::Current));
        } else if column.has_solution && has_axis {
            canvas.put(x, axis, "★", theme.role(Role::Answer).not_underlined());
        } else if column.has_solution {
            canvas.paint(x, 0, 1, 1, theme.role(Role::Answer));
        } else if has_axis || index > reached {
            canvas.put(x, axis, "─", theme.faint());
        }
    }
}
