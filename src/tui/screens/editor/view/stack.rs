//! The guesses on the player's stack. A row is one guess: its cell, and what became of each digit there.

use ratatui::layout::Rect;

use super::state::View;
use crate::run::{StackChoice, StackRow};
use crate::sudoku::attempt::Attempt;
use crate::sudoku::{digit_bit, digits_in};
use crate::tui::widgets::marks::Mark;
use crate::tui::widgets::stack::{StackSize, StackView};
use crate::tui::widgets::{Page, border, width};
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
    let attempt = view.sheet.attempt();
    let mut rows = vec![StackRow { arguments: t!("editor-before-guessing"), ..StackRow::default() }];
    for (depth, frame) in (1..).zip(frames(view)) {
        let arguments = view.sheet.size().cell_name(frame.cell);
        rows.push(StackRow { depth, arguments, choices: Some(choices(&frame, attempt)), ..StackRow::default() });
    }
    let mut size = StackSize::default();
    for row in &rows {
        size.make_room_for(row);
    }
    let inside = border::panel(page, area, &title(view), false);
    let newest = &rows[rows.len().saturating_sub(inside.height.into())..];
    let stack = StackView { rows: newest, size, running: Some(attempt.guesses().len()), ..StackView::default() };
    let hits = stack.draw(page, inside);

    // How many digits were written at each depth, where that leaves the loops whole.
    let style = page.theme.dim();
    for (row, depth) in hits {
        let count = attempt.filled().filter(|&cell| attempt.depth_of(cell) == depth).count();
        let text = t!("editor-digits-at-depth", count = count);
        if count > 0 && size.columns() + width(&text) < row.width.into() {
            page.canvas(row).put_before(i32::from(row.width) - 1, 0, &text, style);
        }
    }
}

fn choices(frame: &Frame, attempt: &Attempt) -> Vec<StackChoice> {
    let in_hand = frame.in_hand.map_or(0, digit_bit);
    let choice = |digit: u8| {
        let mark = if frame.in_hand == Some(digit) {
            Some(if attempt.is_solved() { Mark::FRUITFUL } else { Mark::IN_HAND })
        } else if frame.tried & digit_bit(digit) != 0 {
            Some(Mark::UNDONE)
        } else {
            None
        };
        StackChoice { label: attempt.givens().symbol(digit), mark, highlight: None }
    };
    digits_in(frame.tried | in_hand | frame.untried).map(choice).collect()
}
