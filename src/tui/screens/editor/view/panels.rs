//! The panels that say how things stand: the verdict or the progress, and what the puzzle takes.

use ratatui::layout::Rect;

use super::board::differences_to_mark;
use super::state::View;
use crate::run::Role;
use crate::sudoku::digits_in;
use crate::sudoku::grader::Difficulty;
use crate::sudoku::verdict::{Finding, Verdict};
use crate::tui::screens::editor::sheet::Sheet;
use crate::tui::screens::side_panel::SidePanel;
use crate::tui::theme::Theme;
use crate::tui::widgets::width;
use crate::words::t;

/// The difficulty and the bar, which are all that a crowded side keeps of the progress.
pub const PROGRESS_ROWS: usize = 2;
/// So that the panel under the verdict holds still while the givens are typed.
const VERDICT_ROWS: usize = 6;
/// A narrower side has room for neither the difficulty nor the table of digits.
const NARROW_SIDE: u16 = 26;

/// `hides_marks` if a cell of the grid has more pencil marks than it can show.
pub fn standing(view: View, theme: Theme, side: Rect, hides_marks: bool) -> SidePanel {
    let is_typing = view.sheet.is_typing();
    let title = if is_typing { t!("editor-verdict") } else { t!("editor-progress") };
    let mut panel = SidePanel::new(title, theme, side);
    if let Some(trouble) = view.sheet.draft.trouble() {
        panel.text(&format!("✗ {trouble}"), theme.role(Role::Rejected));
        panel.gap();
    }
    if is_typing {
        add_verdict(&mut panel, view);
        return panel.at_least(VERDICT_ROWS);
    }
    let is_narrow = side.width < NARROW_SIDE;
    add_progress(&mut panel, view, is_narrow);
    if !is_narrow {
        add_digits_left(&mut panel, view.sheet);
    }
    add_marks_of_cursor(&mut panel, view.sheet, is_narrow, hides_marks);
    panel
}

fn add_verdict(panel: &mut SidePanel, view: View) {
    let theme = panel.theme;
    let judge = &view.sheet.judge;
    let (headline, role) = view.headline();
    if view.sheet.attempt().givens().givens() == 0 {
        panel.heading(&t!("editor-invitation"), Role::Current);
        return panel.text(&t!("editor-invitation-more"), theme.text());
    }
    panel.heading(&headline, role);
    if let Some(grade) = judge.grade() {
        panel.paragraph(&grade.difficulty.name(), theme.strong());
        panel.text(&t!("editor-takes", techniques = grade.techniques_in_words()), theme.dim());
    }
    let Some(verdict) = judge.verdict() else { return };
    for sentence in sentences_on(verdict, view) {
        panel.paragraph(&sentence, theme.text());
    }
}

fn sentences_on(verdict: &Verdict, view: View) -> Vec<String> {
    let has_doubts = view.verdict_with_doubts().is_some();
    let mut finding = verdict.finding_in_words();
    match verdict.finding {
        Finding::One(_) if view.typist.has_typed() => return vec![t!("editor-check-source")],
        Finding::Several { .. } if !has_doubts => return vec![t!("editor-type-on")],
        Finding::Several { .. } if verdict.is_barely_begun() => return Vec::new(),
        _ if !has_doubts => return Vec::from_iter(finding),
        _ if differences_to_mark(verdict).is_empty() => {}
        _ => finding = finding.map(|finding| t!("editor-differences-marked", finding = finding)),
    }
    let blame = match view.typist.shown_typo().and_then(|index| verdict.suspects.get(index)) {
        Some(suspect) => vec![verdict.advice(suspect)],
        None => verdict.blame(),
    };
    finding.into_iter().chain(blame).collect()
}

fn add_progress(panel: &mut SidePanel, view: View, is_narrow: bool) {
    let theme = panel.theme;
    let attempt = view.sheet.attempt();
    let (headline, role) = view.headline();
    match view.sheet.judge.grade() {
        Some(grade) if !is_narrow => {
            panel.rows.push(vec![(grade.difficulty.name(), theme.strong()), (format!(" · {headline}"), theme.dim())]);
        }
        _ => panel.heading(&headline, role),
    }
    let filled = attempt.filled().count();
    let open = attempt.givens().empty_cells().count();
    let figures = format!(" {}", t!("editor-filled", filled = filled, open = open));
    let length = (panel.room - width(&figures)).max(0) as usize;
    let done = (length * filled).checked_div(open).unwrap_or(length);
    let ink = theme.role(if attempt.is_solved() { Role::Answer } else { Role::Placed }).not_underlined();
    let rest = if theme.ascii { "·" } else { "─" };
    panel.rows.push(vec![
        ("━".repeat(done), ink),
        (rest.repeat(length - done), theme.faint()),
        (figures, theme.text()),
    ]);
}

/// A table of how many of each digit are still to be written. It is left out if it would break into over two parts.
fn add_digits_left(panel: &mut SidePanel, sheet: &Sheet) {
    let theme = panel.theme;
    let position = sheet.attempt().position();
    let side = sheet.size().side();
    let label = t!("editor-left");
    let room = (panel.room - width(&label)).max(0) as usize;
    let column = if side > 9 || room >= 3 * side { 3 } else { 2 };
    let parts = side.div_ceil((room / column).max(1));
    if parts > 2 {
        return;
    }
    panel.gap();
    let digits: Vec<u8> = digits_in(sheet.size().all_digits()).collect();
    for part in digits.chunks(side.div_ceil(parts)) {
        let mut symbols = vec![(" ".repeat(width(&label) as usize), theme.dim())];
        let mut counts = vec![(label.clone(), theme.dim())];
        for &digit in part {
            let left = side.saturating_sub(position.cells().iter().filter(|&&held| held == digit).count());
            let symbol = format!("{:>column$}", position.symbol(digit));
            if left == 0 {
                symbols.push((symbol, theme.faint()));
                counts.push((format!("{:>column$}", "✓"), theme.role(Role::Answer).not_underlined()));
            } else {
                symbols.push((symbol, theme.strong()));
                counts.push((format!("{left:>column$}"), theme.dim()));
            }
        }
        panel.rows.extend([symbols, counts]);
    }
}

/// A small cell may have no room for them.
fn add_marks_of_cursor(panel: &mut SidePanel, sheet: &Sheet, is_narrow: bool, hides_marks: bool) {
    let attempt = sheet.attempt();
    let marks = attempt.marks(sheet.cursor);
    let shown = if marks == 0 && sheet.shows_candidates { attempt.candidates(sheet.cursor) } else { marks };
    if shown == 0 {
        // The row is kept, so that the panels hold still as the cursor moves.
        let note = if hides_marks && !is_narrow { t!("editor-more-marks") } else { String::new() };
        return panel.rows.push(vec![(note, panel.theme.dim())]);
    }
    let cell = sheet.size().cell_name(sheet.cursor);
    let digits = digits_in(shown).map(|digit| attempt.givens().symbol(digit)).collect::<Vec<_>>().join(" ");
    let text = if is_narrow {
        let named = format!("{cell}: {digits}");
        if width(&named) <= panel.room { named } else { digits }
    } else if marks != 0 {
        t!("editor-marks-of", cell = cell, digits = digits)
    } else {
        t!("editor-candidates-of", cell = cell, digits = digits)
    };
    panel.text(&text, panel.theme.text());
}

/// The hardest of the puzzle's techniques, as many as `rows` hold.
pub fn techniques(view: View, theme: Theme, side: Rect, rows: usize) -> SidePanel {
    let mut panel = SidePanel::new(t!("editor-techniques"), theme, side);
    let Some(grade) = view.sheet.judge.grade() else { return panel };
    // The verdict lists them already, and beside a hint they would give its technique away.
    if view.sheet.is_typing() || view.solver.aid.is_some() || panel.room < width(&panel.title) {
        return panel;
    }
    let mut hardest_first = Vec::new();
    if grade.difficulty == Difficulty::Expert {
        hardest_first.push((t!("editor-needs-guess"), t!("editor-needs-guess-is")));
    }
    for technique in grade.techniques.iter().rev() {
        hardest_first.push((technique.name(), t!(&format!("technique-{}-is", technique.keyword()))));
    }
    for (name, meaning) in hardest_first {
        let rows_before = panel.rows.len();
        panel.text(&name, theme.strong());
        panel.text(&meaning, theme.dim());
        if panel.rows.len() > rows {
            panel.rows.truncate(rows_before);
            break;
        }
    }
    panel
}
