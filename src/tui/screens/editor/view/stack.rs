//! The guesses as a stack, in the player's marks. A row is one guess: its cell, and what became of each digit there.

use ratatui::layout::Rect;

use super::state::View;
use crate::run::Role;
use crate::sudoku::attempt::Attempt;
use crate::sudoku::{digit_bit, digits_in};
use crate::tui::theme::Theme;
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::marks::{self, Mark};
use crate::tui::widgets::{Page, frame};
use crate::words::t;

/// A crowded side keeps this many of the newest rows.
pub const LEAST_ROWS: usize = 3;

/// One row.
struct Frame {
    cell: usize,
    tried: u16,
    in_hand: Option<u8>,
    untried: u16,
}

/// One for each guess, and one for the cursor's cell if a guess there is about to be made or was just taken back.
fn frames(view: View) -> Vec<Frame> {
    let attempt = view.sheet.attempt();
    let mut frames = Vec::new();
    for guess in attempt.guesses() {
        let cell = guess.cell;
        frames.push(Frame { cell, tried: guess.tried(), in_hand: Some(guess.digit), untried: guess.untried() });
    }
    let cell = view.sheet.cursor;
    let tried = attempt.crossed_off(cell);
    if attempt.digit(cell) == 0 && (view.solver.is_guessing || tried != 0) {
        frames.push(Frame { cell, tried, in_hand: None, untried: attempt.candidates(cell) });
    }
    frames
}

/// From the first guess on it stays, so that the panels hold still.
pub fn is_shown(view: View) -> bool {
    let attempt = view.sheet.attempt();
    let has_backtracked = attempt.cells().any(|cell| attempt.crossed_off(cell) != 0);
    !view.sheet.is_typing() && (view.solver.is_guessing || has_backtracked || !attempt.guesses().is_empty())
}

pub fn title(view: View) -> String {
    t!("panel-stack", depth = view.sheet.attempt().guesses().len())
}

/// With a row for depth 0, and one for the next guess.
pub fn height(view: View) -> usize {
    view.sheet.attempt().guesses().len() + 2
}

pub fn draw(page: &mut Page, area: Rect, view: View) {
    let theme = page.theme;
    let attempt = view.sheet.attempt();
    let top = attempt.guesses().len();
    let digits_at = |depth| attempt.filled().filter(|&cell| attempt.depth_of(cell) == depth).count();
    let start = |depth: usize| -> Row {
        let pointer = if depth == top { Mark::RUNNING.sample } else { " " };
        vec![(pointer.into(), theme.role(Role::Current)), (format!("{depth} "), theme.dim())]
    };
    let mut rows = vec![[start(0), vec![(t!("editor-before-guessing"), theme.dim())]].concat()];
    let mut drawn = Vec::new();
    for (depth, frame) in (1..).zip(frames(view)) {
        let mut row = if depth <= top { start(depth) } else { vec![("   ".into(), theme.dim())] };
        let name = view.sheet.size().cell_name(frame.cell);
        row.push((format!("{name} "), if depth == top { theme.strong() } else { theme.dim() }));
        row.extend(choices(&frame, attempt, theme, &mut drawn));
        if digits_at(depth) > 1 {
            row.push((format!(" +{}", digits_at(depth) - 1), theme.role(Role::Undecided)));
        }
        rows.push(row);
    }
    let inside = frame::panel(page, area, &title(view), false);
    list::draw(page, inside, &rows, rows.len() - 1, None);
    marks::draw_legend(page, inside, &drawn);
}

fn choices(frame: &Frame, attempt: &Attempt, theme: Theme, drawn: &mut Vec<Mark>) -> Row {
    let in_hand = frame.in_hand.map_or(0, digit_bit);
    let mut row = Row::new();
    for digit in digits_in(frame.tried | in_hand | frame.untried) {
        let label = attempt.givens().symbol(digit);
        if frame.in_hand == Some(digit) {
            drawn.push(Mark::IN_HAND);
            row.push((Mark::IN_HAND.on(&label), theme.role(Mark::IN_HAND.role).not_underlined()));
        } else if frame.tried & digit_bit(digit) != 0 {
            drawn.push(Mark::UNDONE);
            row.push((Mark::UNDONE.on(&label) + " ", theme.role(Mark::UNDONE.role)));
        } else {
            row.push((format!(" {label} "), theme.dim()));
        }
    }
    row
}
