//! What a user's program has printed up to this step.

use ratatui::layout::Rect;

use super::{Hits, Page, list};
use crate::run::Run;
use crate::words::t;

/// `chosen`, like the lines that are returned, is counted back from the last line.
pub fn draw(page: &mut Page, area: Rect, run: &dyn Run, chosen: Option<usize>) -> Hits<usize> {
    let theme = page.theme;
    let lines = run.printed(chosen.unwrap_or(0) + usize::from(area.height));
    let Some(last) = lines.len().checked_sub(1) else {
        page.canvas(area).put(1, 0, &t!("output-none"), theme.faint());
        return Hits::new();
    };
    let rows: Vec<_> = lines.iter().map(|line| vec![(format!(" {line}"), theme.text())]).collect();
    let chosen = chosen.map(|back| last.saturating_sub(back));
    let hits = list::draw(page, area, &rows, chosen.unwrap_or(last), chosen);
    hits.into_iter().map(|(at, index)| (at, last - index)).collect()
}
