//! The end of a quiz: the score, how each kind of step went, and which to look at again.

use crate::practice::{Quiz, Tally};
use crate::run::Role;
use crate::tui::widgets::list::Row;
use crate::tui::widgets::{Page, frame, prose, width};
use crate::words::t;

const COLUMNS: i32 = 74;
/// Of one kind, as many marks as fit beside its name.
const MOST_MARKS: usize = 9;

/// Just before the first decision that was missed.
pub fn step_to_watch(quiz: &Quiz) -> u64 {
    quiz.tallies.iter().filter_map(|tally| tally.first_missed_at).min().map_or(0, |step| step - 1)
}

pub fn draw(page: &mut Page, quiz: &Quiz, has_bugs: bool) {
    let theme = page.theme;
    let (right, asked) = quiz.score();
    let good = theme.role(Role::Answer).not_underlined();
    let bad = theme.role(Role::Rejected);
    let tallies = || quiz.tallies.iter().filter(|tally| tally.asked > 0);
    let names = tallies().map(|tally| width(&tally.decision.name())).max().unwrap_or(0);
    let marks = |tally: &Tally| [tally.right, tally.asked - tally.right].map(|count| count.min(MOST_MARKS));
    let most: usize = tallies().map(|tally| marks(tally).iter().sum()).max().unwrap_or(0);
    let mut rows: Vec<Row> = vec![vec![(t!("quiz-score", right = right, asked = asked), good.bold())], Row::new()];
    rows.extend(tallies().map(|tally| {
        let name = tally.decision.name();
        let [right, wrong] = marks(tally);
        let gap = " ".repeat(most + 2 - right - wrong);
        let missed_at = tally.first_missed_at.map(|step| gap + &t!("quiz-missed-at", step = step));
        vec![
            (format!("{name}{}", " ".repeat((names + 2 - width(&name)) as usize)), theme.text()),
            ("✓".repeat(right), good),
            ("✗".repeat(wrong), bad),
            (missed_at.unwrap_or_default(), theme.dim()),
        ]
    }));
    rows.push(Row::new());
    let mut rules: Vec<_> = tallies().filter(|tally| tally.right < tally.asked).map(|tally| tally.decision).collect();
    rules.dedup_by_key(|decision| decision.rule());
    rows.push(vec![(t!(if rules.is_empty() { "quiz-flawless" } else { "quiz-look-again" }), theme.strong())]);
    rows.extend(
        rules.iter().map(|decision| vec![(decision.rule(), theme.role(decision.role()).not_underlined().not_bold())]),
    );
    rows.push(Row::new());
    let then = [if rules.is_empty() { t!("quiz-then") } else { t!("quiz-then-mistake") }]
        .into_iter()
        .chain(has_bugs.then(|| t!("quiz-then-hunt")));
    rows.extend(then.map(|text| prose::marked_up(&text, theme.text(), theme)));

    let room = COLUMNS.min(i32::from(page.buffer.area.width) - 4);
    let rows: Vec<_> = rows.iter().flat_map(|row| prose::wrapped(row, room)).collect();
    frame::footer(page, &["quiz-go-on/quiz-watch", "again", "to-hunt"][..2 + usize::from(has_bugs)]);
    let inside = frame::dialog(page, &t!("quiz-score-title"), room, rows.len() as i32);
    prose::draw(page, inside, 0, &rows);
}
