//! What the panels beside the grid say: how things stand, the hint or the keys, and what the puzzle takes.

use ratatui::layout::Rect;

use super::{Editor, EditorMode};
use crate::run::Role;
use crate::sudoku::digits_in;
use crate::sudoku::verdict::{Finding, Verdict};
use crate::tui::screens::side_panel::SidePanel;
use crate::tui::theme::Theme;
use crate::tui::widgets::width;
use crate::words::t;

impl Editor {
    /// The verdict in a few words, and the role whose colour it takes.
    pub(super) fn headline(&self) -> (String, Role) {
        let Some(verdict) = self.judge.verdict() else { return (t!("editor-judging"), Role::Out) };
        let role = match verdict.finding {
            Finding::One(_) => Role::Answer,
            Finding::Several { .. } => Role::Undecided,
            Finding::Unknown => Role::Out,
            Finding::Conflict(_) | Finding::Unsolvable(_) => Role::Rejected,
        };
        (verdict.headline(), role)
    }

    pub(super) fn side_panels(&self, theme: Theme, side: Rect) -> Vec<SidePanel> {
        let is_typing = self.mode == EditorMode::Typing;
        let mut standing =
            SidePanel::new(t!(if is_typing { "editor-verdict" } else { "editor-progress" }), theme, side);
        if let Some(trouble) = self.draft.trouble() {
            standing.text(&format!("✗ {trouble}"), theme.role(Role::Rejected));
            standing.gap();
        }
        let mut next = SidePanel::new(t!("editor-next"), theme, side);
        if is_typing {
            self.tell_verdict(&mut standing);
            self.guide_typing(&mut next);
        } else {
            self.tell_progress(&mut standing);
            self.guide_solving(&mut next);
        }
        let standing = standing.at_least(if is_typing { 7 } else { 0 });
        [standing, next].into_iter().chain(self.techniques(theme, side)).collect()
    }

    /// As many as the other panels leave room for.
    fn techniques(&self, theme: Theme, side: Rect) -> Option<SidePanel> {
        let mut panel = SidePanel::new(t!("editor-techniques"), theme, side);
        for technique in self.judge.grade()?.techniques.iter().rev() {
            let mut one = SidePanel::new(String::new(), theme, side);
            one.text(&technique.name(), theme.strong());
            one.text(&t!(&format!("technique-{}-is", technique.keyword())), theme.dim());
            // The hardest are the ones to keep.
            if panel.rows.len() + one.rows.len() + 27 > side.height.into() {
                break;
            }
            panel.rows.splice(..0, one.rows);
        }
        (!panel.rows.is_empty()).then_some(panel)
    }

    fn tell_verdict(&self, panel: &mut SidePanel) {
        let theme = panel.theme;
        let (headline, role) = self.headline();
        if self.attempt.givens().givens() == 0 {
            panel.heading(&t!("editor-invitation"), Role::Current);
            panel.text(&t!("editor-invitation-more"), theme.text());
            return panel.paragraph(&headline, theme.faint());
        }
        panel.heading(&headline, role);
        if let Some(grade) = self.judge.grade() {
            panel.paragraph(&grade.difficulty.name(), theme.strong());
            panel.text(&t!("editor-takes", techniques = grade.techniques_in_words()), theme.dim());
        }
        let verdict = self.judge.verdict().filter(|verdict| verdict.solution().is_none() || !verdict.is_barely_begun());
        verdict.into_iter().flat_map(Verdict::details).for_each(|detail| panel.paragraph(&detail, theme.text()));
    }

    fn tell_progress(&self, panel: &mut SidePanel) {
        let theme = panel.theme;
        let (headline, role) = self.headline();
        let position = self.attempt.position();
        match self.judge.grade() {
            Some(grade) => panel
                .rows
                .push(vec![(grade.difficulty.name(), theme.strong()), (format!(" · {headline}"), theme.dim())]),
            None => panel.heading(&headline, role),
        }
        let filled = self.attempt.filled().count();
        let open = self.size().cells() - self.attempt.givens().givens();
        let figures = format!(" {}", t!("editor-filled", filled = filled, open = open));
        let length = (panel.room - width(&figures)).max(0) as usize;
        let done = (length * filled).checked_div(open).unwrap_or(length);
        let ink = theme.role(if self.attempt.is_solved() { Role::Answer } else { Role::Placed }).not_underlined();
        panel.rows.push(vec![
            ("█".repeat(done), ink),
            ("░".repeat(length - done), theme.faint()),
            (figures, theme.text()),
        ]);

        panel.gap();
        let side = self.size().side();
        let label = t!("editor-left");
        let wide = if side > 9 || panel.room >= 34 { 3 } else { 2 };
        let in_a_row = ((panel.room - width(&label)).max(wide) / wide) as usize;
        let digits: Vec<u8> = digits_in(self.size().all_digits()).collect();
        // In more than two pieces, the table would be harder to read than the grid.
        for digits in digits.chunks(side.div_ceil(side.div_ceil(in_a_row))).filter(|_| side <= 2 * in_a_row) {
            let mut rows =
                [vec![(" ".repeat(width(&label) as usize), theme.dim())], vec![(label.clone(), theme.dim())]];
            for &digit in digits {
                let left = side.saturating_sub(position.cells().iter().filter(|&&held| held == digit).count());
                let (count, styles) = match left {
                    0 => ("✓".into(), [theme.faint(), theme.role(Role::Answer).not_underlined()]),
                    _ => (left.to_string(), [theme.strong(), theme.dim()]),
                };
                for ((row, text), style) in rows.iter_mut().zip([position.symbol(digit), count]).zip(styles) {
                    row.push((format!("{text:>0$}", wide as usize), style));
                }
            }
            panel.rows.extend(rows);
        }
        // A small square has room for only three.
        let (id, set) = match self.attempt.marks(self.cursor) {
            0 => ("editor-candidates-of", self.attempt.candidates(self.cursor) * u16::from(self.shows_candidates)),
            marks => ("editor-marks-of", marks),
        };
        if set != 0 {
            let digits = digits_in(set).map(|digit| position.symbol(digit)).collect::<Vec<_>>().join(" ");
            panel.paragraph(&t!(id, cell = self.size().cell_name(self.cursor), digits = digits), theme.text());
        }
    }
}
