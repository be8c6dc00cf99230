//! What the two panels beside the grid say: how things stand, and under that the hint or the keys.

use ratatui::style::Style;

use super::{Aid, Editor, EditorMode};
use crate::run::Role;
use crate::sudoku::attempt::Hint;
use crate::sudoku::digits_in;
use crate::sudoku::verdict::{Finding, Verdict};
use crate::tui::keys;
use crate::tui::theme::Theme;
use crate::tui::widgets::list::Row;
use crate::tui::widgets::{width, wrap};
use crate::words::t;

/// A panel's title and its rows, wrapped to its width.
pub struct SidePanel {
    pub title: String,
    pub rows: Vec<Row>,
    theme: Theme,
    room: i32,
}

impl SidePanel {
    fn new(title: String, theme: Theme, room: i32) -> Self {
        Self { title, rows: Vec::new(), theme, room }
    }

    fn text(&mut self, text: &str, style: Style) {
        self.rows.extend(wrap(text, self.room).into_iter().map(|line| vec![(line, style)]));
    }

    fn heading(&mut self, text: &str, role: Role) {
        self.text(text, self.theme.role(role).not_underlined().bold());
    }

    fn gap(&mut self) {
        if self.rows.last().is_some_and(|row| !row.is_empty()) {
            self.rows.push(Row::new());
        }
    }

    fn paragraph(&mut self, text: &str, style: Style) {
        self.gap();
        self.text(text, style);
    }

    /// Each is the id of a binding, and the message `guide-WORD` that says what it does just now.
    fn keys(&mut self, guide: &[(&str, &str)]) {
        self.gap();
        let names: Vec<String> = guide.iter().map(|(binding, _)| keys::short_name(binding)).collect();
        let indent = names.iter().map(|name| width(name)).max().unwrap_or(0) + 1 + i32::from(self.room > 30);
        for (mut name, (_, word)) in names.into_iter().zip(guide) {
            for line in wrap(&t!(&format!("guide-{word}")), self.room - indent) {
                let name = format!("{:1$}", std::mem::take(&mut name), indent as usize);
                self.rows.push(vec![(name, self.theme.accent()), (line, self.theme.dim())]);
            }
        }
    }
}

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

    pub(super) fn side_panels(&self, theme: Theme, room: i32) -> [SidePanel; 2] {
        let is_typing = self.mode == EditorMode::Typing;
        let mut standing =
            SidePanel::new(t!(if is_typing { "editor-verdict" } else { "editor-progress" }), theme, room);
        if let Some(trouble) = self.draft.trouble() {
            standing.text(&format!("✗ {trouble}"), theme.role(Role::Rejected));
            standing.gap();
        }
        let mut next = SidePanel::new(t!("editor-next"), theme, room);
        if is_typing {
            self.tell_verdict(&mut standing);
            self.guide_typing(&mut next);
        } else {
            self.tell_progress(&mut standing);
            self.guide_solving(&mut next);
        }
        [standing, next]
    }

    fn tell_verdict(&self, panel: &mut SidePanel) {
        let (theme, (headline, role)) = (panel.theme, self.headline());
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

    fn guide_typing(&self, panel: &mut SidePanel) {
        let enter = ("watch", if self.next_row().is_some() { "next-row" } else { "watch" });
        let blank = ("skip", "skip");
        match self.judge.verdict() {
            _ if self.attempt.givens().givens() == 0 => {
                panel.keys(&[
                    blank,
                    ("watch", "next-row"),
                    ("new-puzzle", "new"),
                    ("open", "open"),
                    ("resize", "size"),
                ]);
            }
            Some(Verdict { finding: Finding::One(_), .. }) => {
                panel.keys(&[("solve", "solve"), ("hint", "hint"), enter, ("reveal", "answer")]);
            }
            Some(verdict) if !verdict.suspects.is_empty() => {
                panel.keys(&[("next-typo", "suspects"), ("repair", "repair"), ("shift", "shift"), enter]);
            }
            Some(Verdict { finding: Finding::Conflict(_), .. }) => {
                panel.keys(&[("next-typo", "repeats"), ("shift", "shift"), ("history", "undo")]);
            }
            _ => panel.keys(&[blank, enter, ("shift", "shift"), ("history", "undo")]),
        }
    }

    fn tell_progress(&self, panel: &mut SidePanel) {
        let (theme, (headline, role), position) = (panel.theme, self.headline(), self.attempt.position());
        match self.judge.grade() {
            Some(grade) => panel
                .rows
                .push(vec![(grade.difficulty.name(), theme.strong()), (format!(" · {headline}"), theme.dim())]),
            None => panel.heading(&headline, role),
        }
        let (filled, open) = (self.attempt.filled().count(), self.size().cells() - self.attempt.givens().givens());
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
        let (side, label) = (self.size().side(), t!("editor-left"));
        let wide = if side > 9 || panel.room >= 34 { 3 } else { 2 };
        let in_a_row = ((panel.room - width(&label)).max(wide) / wide) as usize;
        let digits: Vec<u8> = digits_in(self.size().all_digits()).collect();
        for digits in digits.chunks(side.div_ceil(side.div_ceil(in_a_row))) {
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

    /// The panel's title, then a heading with its role, and a text.
    pub(super) fn aid_in_words(&self) -> Option<(String, (String, Role), String)> {
        let attempt = &self.attempt;
        let (title, heading, text) = match &self.aid {
            _ if attempt.is_solved() && attempt.has_work() => {
                (t!("editor-finished"), (t!("editor-solved"), Role::Answer), t!("editor-solved-more"))
            }
            Some(Aid::Hint { hint, is_explained }) => {
                let heading = match hint {
                    Hint::Mistake(_) => (t!("clue-mistake-name"), Role::Rejected),
                    Hint::Guess(_) => (t!("clue-guess-name"), Role::Culprit),
                    Hint::Deduction(deduction) if *is_explained => (deduction.technique.name(), Role::Culprit),
                    Hint::Deduction(_) => (t!("clue-where-name"), Role::Current),
                };
                let text = if *is_explained { attempt.reason(hint) } else { attempt.where_to_look(hint) };
                (t!("editor-hint", stage = 1 + usize::from(*is_explained)), heading, text)
            }
            Some(Aid::Made(sentence)) => {
                (t!("editor-hint", stage = 3usize), (t!("clue-made-name"), Role::Placed), sentence.clone())
            }
            Some(Aid::Check(wrong)) if wrong.is_empty() => (
                t!("editor-check"),
                (t!("so-far-right-name"), Role::Answer),
                t!("so-far-right", count = attempt.filled().count()),
            ),
            Some(Aid::Check(wrong)) => {
                let cells: Vec<_> = wrong.iter().map(|&cell| self.size().cell_name(cell)).collect();
                (t!("editor-check"), (t!("so-far-wrong-name", count = wrong.len()), Role::Rejected), cells.join(" "))
            }
            Some(Aid::Typo(_)) | None => return None,
        };
        Some((title, heading, text))
    }

    fn guide_solving(&self, panel: &mut SidePanel) {
        if let Some((title, (heading, role), text)) = self.aid_in_words() {
            panel.title = title;
            panel.heading(&heading, role);
            panel.text(&text, panel.theme.text());
        }
        let pencil = ("pencil", if self.mode == EditorMode::Marking { "pen" } else { "pencil" });
        let (watch, watch_own) = (("watch", "watch-givens"), ("watch-own", "watch-own"));
        match &self.aid {
            _ if self.attempt.is_solved() => panel.keys(&[("watch", "compare"), ("new-puzzle", "new")]),
            Some(Aid::Hint { is_explained: false, .. }) => panel.keys(&[("hint", "why")]),
            Some(Aid::Hint { hint: Hint::Mistake(_), .. }) => {
                panel.keys(&[("hint", "rub-out"), ("watch-own", "watch-fail")])
            }
            Some(Aid::Hint { hint: Hint::Guess(_), .. }) => panel.keys(&[("hint", "watch-guess")]),
            Some(Aid::Hint { .. }) => panel.keys(&[("hint", "make")]),
            Some(Aid::Made(_)) => panel.keys(&[("hint", "next-hint"), ("history", "undo")]),
            Some(Aid::Check(wrong)) if !wrong.is_empty() => {
                panel.keys(&[("next-typo", "next-wrong"), ("watch-own", "watch-fail")])
            }
            _ if self.judge.verdict().is_some() && self.judge.grade().is_none() => {
                panel.keys(&[("solve", "mend"), pencil, ("candidates", "candidates"), watch]);
            }
            _ => {
                let (check, candidates) = (("next-typo", "check"), ("candidates", "candidates"));
                panel.keys(&[("hint", "hint"), check, pencil, candidates, watch, watch_own, ("solve", "givens")]);
            }
        }
    }
}
