//! The end of a quiz: the score, how each kind of step went, and which to look at again.

use crate::practice::{Quiz, Tally};
use crate::run::Role;
use crate::tui::theme::Theme;
use crate::tui::widgets::list::Row;
use crate::tui::widgets::{Page, border, draw_footer, padded, prose, width};
use crate::words::t;

const COLUMNS: i32 = 74;
/// Of one kind, as many marks as fit beside its name.
const MOST_MARKS: usize = 9;
/// The least share of right answers, in percent, for each colour.
const GOOD: usize = 85;
const FAIR: usize = 60;

/// What the score offers to go on to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AfterScore {
    Lesson,
    Watching,
    WatchingOrHunt,
}

/// Just before the first decision that was missed.
pub fn step_to_watch(quiz: &Quiz) -> u64 {
    quiz.tallies.iter().filter_map(|tally| tally.first_missed_at).min().map_or(0, |step| step - 1)
}

/// Only a good score has the colour of success.
pub fn role_of(right: usize, asked: usize) -> Role {
    match right * 100 / asked.max(1) {
        GOOD.. => Role::Answer,
        FAIR.. => Role::Current,
        _ => Role::Rejected,
    }
}

/// A row for each kind of decision: a mark for each answer, and where the first went wrong.
fn tally_rows(tallies: &[&Tally], theme: Theme) -> Vec<Row> {
    let ticks = |tally: &Tally| tally.right.min(MOST_MARKS);
    let crosses = |tally: &Tally| (tally.asked - tally.right).min(MOST_MARKS);
    let names = tallies.iter().map(|tally| width(&tally.decision.name())).max().unwrap_or(0);
    let most_marks = tallies.iter().map(|tally| ticks(tally) + crosses(tally)).max().unwrap_or(0);
    let row = |tally: &&Tally| {
        let gap = " ".repeat(most_marks + 2 - ticks(tally) - crosses(tally));
        let missed_at = tally.first_missed_at.map(|step| gap + &t!("quiz-missed-at", step = step));
        vec![
            (padded(&tally.decision.name(), names + 2), theme.text()),
            ("✓".repeat(ticks(tally)), theme.role(Role::Answer).not_underlined()),
            ("✗".repeat(crosses(tally)), theme.role(Role::Rejected)),
            (missed_at.unwrap_or_default(), theme.dim()),
        ]
    };
    tallies.iter().map(row).collect()
}

pub fn draw(page: &mut Page, quiz: &Quiz, after: AfterScore) {
    let theme = page.theme;
    let (right, asked) = quiz.score();
    let tallies: Vec<_> = quiz.tallies.iter().filter(|tally| tally.asked > 0).collect();
    let mut missed: Vec<_> =
        tallies.iter().filter(|tally| tally.right < tally.asked).map(|tally| tally.decision).collect();
    missed.dedup_by_key(|decision| decision.rule());

    let score_style = theme.role(role_of(right, asked)).not_underlined().bold();
    let mut rows = vec![vec![(t!("quiz-score", right = right, asked = asked), score_style)], Row::new()];
    rows.extend(tally_rows(&tallies, theme));
    rows.push(Row::new());
    rows.push(vec![(if missed.is_empty() { t!("quiz-flawless") } else { t!("quiz-look-again") }, theme.strong())]);
    rows.extend(missed.iter().map(|decision| vec![(decision.rule(), theme.text())]));
    rows.push(Row::new());
    let then = match after {
        AfterScore::Lesson => t!("quiz-then-lesson"),
        _ if missed.is_empty() => t!("quiz-then"),
        _ => t!("quiz-then-mistake"),
    };
    rows.push(prose::marked_up(&then, theme.text(), theme));
    if after == AfterScore::WatchingOrHunt {
        rows.push(prose::marked_up(&t!("quiz-then-hunt"), theme.text(), theme));
    }

    let hints: &[&str] = match after {
        AfterScore::Lesson => &["quiz-go-on", "again"],
        AfterScore::Watching => &["quiz-go-on/quiz-watch", "again"],
        AfterScore::WatchingOrHunt => &["quiz-go-on/quiz-watch", "again", "to-hunt"],
    };
    draw_footer(page, hints);
    let room = COLUMNS.min(i32::from(page.buffer.area.width) - 4);
    let rows: Vec<_> = rows.iter().flat_map(|row| prose::wrapped(row, room)).collect();
    let inside = border::dialog(page, &t!("quiz-score-title"), room, rows.len() as i32);
    prose::draw(page, inside, 0, &rows);
}
