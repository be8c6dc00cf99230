//! The keys and the marks that are worth knowing just now, for the footer and the help.

use std::collections::HashSet;

use super::focus::Panel;
use super::panels::Panels;
use super::session::Session;
use crate::run::{Direction, Role};
use crate::tui::keys;
use crate::tui::widgets::board;
use crate::tui::widgets::marks::Mark;

/// The most useful first.
pub fn hints(session: &Session, panels: &Panels) -> Vec<&'static str> {
    let run = session.run();
    let is_moving = session.debugger.is_moving();
    let is_over = run.is_finished() && session.debugger.direction == Direction::Forward;
    let mut hints = Vec::new();
    if !is_over {
        hints.push(if is_moving { "run/pause" } else { "run" });
    }
    hints.extend_from_slice(match panels.hints_for_selection() {
        _ if session.debugger.searched().is_some() => &[],
        Some(for_choice) => for_choice,
        None if is_over => &["ends", "step", "edit"],
        None if is_moving => &["speed", "step"],
        None => &["step"],
    });
    if session.findings.comparison().is_some() {
        hints.push("parting");
    }
    if session.findings.other_failing_input().is_some() {
        hints.push("failing-input");
    }
    if run.reason().is_some() && !is_moving && !session.is_program() {
        hints.push("why");
    }
    if session.is_program() {
        hints.extend(["panel", "helpers"]);
        if panels.focus.panel == Panel::Code {
            hints.push("across/variables");
        }
        hints.extend(["solution", "board-variable", "zoom", "speed", "edit"]);
    } else {
        if panels.focus.panel == Panel::Tree {
            hints.push("rejections");
        }
        hints.extend(["solution", "panel", "speed", "edit", "zoom", "variant", "about"]);
    }
    let mut seen = HashSet::new();
    hints.retain(|hint| seen.insert(keys::binding_of_hint(hint)));
    hints
}

pub fn marks(session: &Session) -> Vec<Mark> {
    let mut marks = marks_of_panels(session);
    marks.extend([
        Mark::BREAKPOINT,
        Mark::new("╭─", Role::Placed, "mark-focus"),
        Mark::new("▂▅▇", Role::Out, "mark-plot"),
        Mark::new("40%", Role::Plain, "mark-share"),
        Mark::new("auto", Role::Out, "mark-auto"),
    ]);
    marks
}

/// Those that this run can show in its panels, which is all that an exercise has.
pub fn marks_of_panels(session: &Session) -> Vec<Mark> {
    let needs = &session.needs;
    let is_built_in = !session.is_program();
    let is_chess = board::is_chess(&needs.board);
    let is_sudoku = session.setup().is_some_and(|setup| setup.puzzle().is_some());
    let marks = [
        (Mark::IN_HAND, true),
        (Mark::REJECTED, true),
        (Mark::DUPLICATE, needs.has_duplicates),
        (Mark::CUT, needs.has_cuts),
        (Mark::CUT_OFF, needs.has_cuts),
        (Mark::UNDONE, true),
        (Mark::FRUITFUL, true),
        (Mark::ANSWER, true),
        (Mark::new("♛", Role::Culprit, "mark-attacker"), is_chess && is_built_in),
        (Mark::ATTACKED, is_chess),
        (Mark::CULPRIT, is_built_in && !is_chess),
        (Mark::NO_CANDIDATE, is_sudoku),
        (Mark::RUNNING, true),
        (Mark::new("x = 1", Role::Current, "mark-changed"), !is_built_in),
        (Mark::ROOT, true),
        (Mark::new("•─[0]", Role::Placed, "mark-way"), true),
        (Mark::LEFT, is_built_in && needs.shows_what_is_left()),
        (Mark::FOLDED, true),
        (Mark::new("‹ ›", Role::Out, "mark-out-of-view"), true),
        (Mark::FAULTY, session.listing.lines.iter().any(|line| line.faulty)),
    ];
    marks.into_iter().filter(|&(_, is_used)| is_used).map(|(mark, _)| mark).collect()
}
