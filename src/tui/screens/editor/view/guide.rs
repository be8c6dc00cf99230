//! The panel that says what to do next: the hint or the check that was asked for, and the keys that matter now.

use ratatui::layout::Rect;

use super::state::View;
use crate::run::Role;
use crate::sudoku::Cause;
use crate::sudoku::attempt::{Attempt, Hint, candidates_in_words, name_of_deduction};
use crate::sudoku::verdict::{Finding, Verdict};
use crate::tui::screens::editor::sheet::Mode;
use crate::tui::screens::editor::solver::Aid;
use crate::tui::screens::side_panel::SidePanel;
use crate::tui::theme::Theme;
use crate::words::t;

/// The id of a key binding, and of the message that says what it does just now.
type Advice = (&'static str, &'static str);

pub struct Message {
    title: String,
    pub heading: String,
    role: Role,
    pub text: String,
}

pub fn panel(view: View, theme: Theme, side: Rect) -> SidePanel {
    let mut panel = SidePanel::new(t!("editor-next"), theme, side);
    if let Some(message) = message(view) {
        panel.title = message.title;
        panel.heading(&message.heading, message.role);
        panel.text(&message.text, theme.text());
    }
    panel.keys(&if view.sheet.is_typing() { keys_while_typing(view) } else { keys_while_solving(view) });
    panel
}

/// The bindings for the last line, the most useful first.
pub fn footer(view: View) -> &'static [&'static str] {
    if !view.sheet.is_typing() {
        &["hint", "guess", "take-back", "pencil", "history", "watch", "save", "new-puzzle", "open", "reveal", "clear"]
    } else if view.sheet.attempt().givens().givens() == 0 {
        &["new-puzzle", "open", "resize", "history"]
    } else if view.typist.has_next_row(view.sheet) {
        &["watch/next-row", "solve", "history", "new-puzzle", "open", "save", "resize", "clear"]
    } else {
        &["watch", "solve", "reveal", "history", "new-puzzle", "open", "save", "resize", "clear", "copy-line"]
    }
}

pub fn message(view: View) -> Option<Message> {
    let attempt = view.sheet.attempt();
    if view.sheet.is_typing() {
        return None;
    }
    let (title, heading, role, text) = match &view.solver.aid {
        _ if view.sheet.is_solved() => {
            (t!("editor-finished"), t!("editor-solved"), Role::Answer, t!("editor-solved-more"))
        }
        Some(Aid::Hint { hint, is_explained }) => return Some(hint_message(hint, *is_explained, attempt)),
        _ if view.solver.is_guessing => {
            (t!("editor-next"), guess_prompt(attempt, view.sheet.cursor), Role::Undecided, t!("editor-guessing-more"))
        }
        Some(Aid::Made(text)) => (t!("editor-hint", stage = 3usize), t!("clue-made-name"), Role::Placed, text.clone()),
        Some(Aid::Backtracked(text)) => (t!("editor-next"), t!("editor-backtracked"), Role::Undone, text.clone()),
        Some(Aid::Check(wrong)) if wrong.is_empty() => {
            let text = t!("so-far-right", count = attempt.filled().count());
            (t!("editor-check"), t!("so-far-right-name"), Role::Answer, text)
        }
        Some(Aid::Check(wrong)) => {
            let cells: Vec<String> = wrong.iter().map(|&cell| view.sheet.size().cell_name(cell)).collect();
            (t!("editor-check"), t!("so-far-wrong-name", count = wrong.len()), Role::Rejected, cells.join(" "))
        }
        None if is_at_dead_end(attempt) => {
            let cause = attempt.contradiction()?;
            let mut text = cause.in_words(attempt.position());
            if matches!(cause, Cause::NoCandidate { .. }) {
                text = t!("editor-dead-cell", cause = text);
            }
            (t!("editor-next"), t!("editor-dead-end"), Role::Rejected, text)
        }
        None => return None,
    };
    Some(Message { title, heading, role, text })
}

fn guess_prompt(attempt: &Attempt, cell: usize) -> String {
    match candidates_in_words(attempt, cell) {
        Some(digits) => t!("editor-guess-among", digits = digits, cell = attempt.givens().size().cell_name(cell)),
        None => t!("editor-guessing"),
    }
}

fn is_at_dead_end(attempt: &Attempt) -> bool {
    !attempt.guesses().is_empty() && attempt.contradiction().is_some()
}

fn hint_message(hint: &Hint, is_explained: bool, attempt: &Attempt) -> Message {
    let (heading, role) = match hint {
        Hint::Mistake(_) | Hint::CrossedOffTooSoon(_) => (t!("clue-mistake-name"), Role::Rejected),
        Hint::GuessFailed(_) => (t!("clue-failed-name"), Role::Rejected),
        Hint::Guess(_) => (t!("clue-guess-name"), Role::Culprit),
        Hint::Deduction(deduction) if is_explained => (name_of_deduction(deduction, attempt.position()), Role::Culprit),
        Hint::Deduction(_) => (t!("clue-where-name"), Role::Current),
    };
    let text = if is_explained { hint.reason(attempt) } else { hint.where_to_look(attempt) };
    let stage: usize = if is_explained { 2 } else { 1 };
    // These end in a key of the player's own, and so have no third stage.
    let is_about_guess = matches!(hint, Hint::Guess(_) | Hint::GuessFailed(_));
    let title = if is_about_guess { t!("editor-hint-title") } else { t!("editor-hint", stage = stage) };
    Message { title, heading, role, text }
}

fn keys_while_typing(view: View) -> Vec<Advice> {
    let sheet = view.sheet;
    let enter = ("watch", if view.typist.has_next_row(sheet) { "guide-next-row" } else { "guide-watch" });
    let blank = ("skip", "guide-skip");
    let shift = ("shift", "guide-shift");
    let undo = ("history", "guide-undo");
    let check_suspects = ("next-typo", "guide-suspects");
    let repair = ("repair", if view.typist.shown_typo().is_some() { "guide-repair" } else { "guide-repair-first" });
    let has_suspects = view.verdict_with_doubts().is_some_and(|verdict| !verdict.suspects.is_empty());
    match sheet.judge.verdict().map(|verdict| &verdict.finding) {
        _ if sheet.attempt().givens().givens() == 0 => {
            vec![
                blank,
                ("watch", "guide-end-row"),
                ("new-puzzle", "guide-new"),
                ("open", "guide-open"),
                ("resize", "guide-size"),
            ]
        }
        Some(Finding::One(_)) => {
            let reveal = ("reveal", if sheet.shows_answer { "guide-hide-answer" } else { "guide-answer" });
            vec![enter, reveal, ("solve", "guide-solve"), ("hint", "guide-hint")]
        }
        // A change that is only a guess could make a wrong puzzle look right, so the source comes first.
        _ if has_suspects && !offers_repair(view) => vec![check_suspects, shift, enter],
        _ if has_suspects => vec![check_suspects, repair, shift, enter],
        Some(Finding::Conflict(_)) => vec![("next-typo", "guide-repeats"), shift, undo],
        Some(Finding::Unsolvable(_)) => vec![("next-typo", "guide-find-typo"), blank, enter, shift, undo],
        _ => vec![blank, enter, shift, undo],
    }
}

fn offers_repair(view: View) -> bool {
    let has_probable_typo = |verdict: &Verdict| verdict.suspects.first().is_some_and(|it| verdict.is_probable(it));
    view.typist.shown_typo().is_some() || view.verdict_with_doubts().is_some_and(has_probable_typo)
}

fn keys_while_solving(view: View) -> Vec<Advice> {
    let sheet = view.sheet;
    let attempt = sheet.attempt();
    let hint = ("hint", "guide-hint");
    let guess = ("guess", "guide-guess");
    let guess_here = ("guess", "guide-guess-here");
    let take_back = ("take-back", "guide-take-back");
    let watch_fail = ("watch-own", "guide-watch-fail");
    let pencil = ("pencil", if sheet.mode == Mode::Marking { "guide-pen" } else { "guide-pencil" });
    let candidates = ("candidates", "guide-candidates");
    let watch = ("watch", "guide-watch-givens");
    let is_improper = sheet.judge.verdict().is_some() && sheet.judge.grade().is_none();
    match &view.solver.aid {
        _ if attempt.is_solved() => vec![("watch", "guide-compare"), ("new-puzzle", "guide-new")],
        _ if view.solver.is_guessing => vec![("escape", "guide-no-guess")],
        Some(Aid::Hint { hint: Hint::Guess(_), is_explained: true }) => vec![guess_here, ("hint", "guide-watch-guess")],
        Some(Aid::Hint { hint: Hint::Guess(_), .. }) => vec![guess_here, ("hint", "guide-why")],
        Some(Aid::Hint { hint: Hint::GuessFailed(_), is_explained: true }) => vec![take_back, ("hint", "guide-same")],
        Some(Aid::Hint { hint: Hint::GuessFailed(_), .. }) => vec![take_back, ("hint", "guide-why")],
        Some(Aid::Hint { is_explained: false, .. }) => vec![("hint", "guide-why")],
        Some(Aid::Hint { hint: Hint::Mistake(_), .. }) => vec![("hint", "guide-rub-out"), watch_fail],
        Some(Aid::Hint { .. }) => vec![("hint", "guide-make")],
        Some(Aid::Made(_) | Aid::Backtracked(_)) => vec![("hint", "guide-next-hint"), ("history", "guide-undo")],
        Some(Aid::Check(wrong)) if !wrong.is_empty() => vec![("next-typo", "guide-next-wrong"), watch_fail],
        _ if is_at_dead_end(attempt) => vec![take_back, ("history", "guide-undo"), hint],
        _ if is_improper => vec![("solve", "guide-mend"), pencil, candidates, watch],
        _ if !attempt.guesses().is_empty() => vec![hint, guess, take_back, pencil, candidates],
        _ => {
            let check = ("next-typo", "guide-check");
            vec![
                hint,
                check,
                pencil,
                candidates,
                guess,
                watch,
                ("watch-own", "guide-watch-own"),
                ("solve", "guide-givens"),
            ]
        }
    }
}
