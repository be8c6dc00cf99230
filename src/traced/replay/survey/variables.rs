//! Choosing which variable is the board, the answers and the path.

use std::cmp::Reverse;

use super::fit;
use super::observations::Observations;
use super::usage::VariableUsage;
use crate::traced::cursor::SourceVariable;
use crate::traced::log::Datum;
use crate::traced::replay::matrix::Matrix;
use crate::traced::replay::roles::{AnswerSigns, Growth, ResultHolds, Roles};
use crate::values::{BoardKind, DisplayHints};

/// How the usual names begin. They only settle what the behaviour leaves open.
const PATH_NAMES: &[&str] = &["path", "cur", "track", "temp", "tmp", "route", "comb", "queen"];
const ANSWER_NAMES: &[&str] = &["res", "ans", "ret", "out", "sol", "all"];
const BOARD_NAMES: &[&str] = &["board", "grid"];
const COUNTER_NAMES: &[&str] = &["res", "ans", "count", "cnt", "total", "sol", "found", "ok"];
const COLUMN_NAMES: &[&str] = &["c", "j"];

/// A caller makes the choices if at most one call in this many comes with no move before it.
const CALLS_PER_MISSING_MOVE: u64 = 4;

/// `roles` has the functions already. There are `hints` if the program solves a known problem.
pub fn assign_roles(roles: &mut Roles, seen: &mut Observations, hints: Option<DisplayHints>) {
    choose_board(roles, seen, hints);
    choose_answers(roles, seen, hints);
    let constant = seen.variables.iter().filter(|(_, it)| it.is_parameter && it.declarations > 1 && !it.varies);
    roles.constant = constant.map(|(variable, _)| variable.clone()).collect();
    for taken in [&roles.answers, &roles.board].into_iter().flatten() {
        seen.variables.remove(taken);
    }
    if roles.board.is_none() || roles.board_kind.is_none() {
        choose_path(roles, seen);
    }
    roles.has_one_root = seen.roots == 1;
    roles.is_known_problem = hints.is_some();
    let moves_before_calls =
        roles.growth != Growth::InPlace || seen.calls_without_a_move * CALLS_PER_MISSING_MOVE <= seen.search_calls;
    roles.chooses_for_callee = roles.board_kind.is_some() || (roles.path.is_some() && moves_before_calls);
}

fn is_named(variable: &SourceVariable, usual: &[&str]) -> bool {
    let name = variable.name.to_lowercase();
    usual.iter().any(|start| name.trim_start_matches("self.").starts_with(start))
}

/// The variable that fits best. Among equals a usual name wins, then the one that is declared least often.
fn best<Fit: Ord>(
    seen: &Observations,
    fit: impl Fn(&VariableUsage) -> Option<Fit>,
    usual_names: &[&str],
) -> Option<SourceVariable> {
    let ranked = seen.variables.iter().filter_map(|(variable, usage)| {
        Some((fit(usage)?, is_named(variable, usual_names), Reverse(usage.declarations), Reverse(variable)))
    });
    let (.., Reverse(variable)) = ranked.max()?;
    Some(variable.clone())
}

fn choose_board(roles: &mut Roles, seen: &Observations, hints: Option<DisplayHints>) {
    roles.board = best(seen, fit::as_board, BOARD_NAMES);
    let board = roles.board.as_ref().map(|board| &seen.variables[board]);
    let grid = board.and_then(|board| Matrix::of(board.first.as_ref()?));
    let is_sudoku = grid.is_some_and(|grid| grid.looks_like_sudoku());
    let writes_q = board.is_some_and(|board| board.sample_item == Some(Datum::Text("Q".into())));
    let is_named_for_queens = roles.non_helpers.iter().any(|name| name.to_lowercase().contains("queen"));
    roles.board_kind = match hints {
        Some(hints) if hints.board == Some(BoardKind::Sudoku) && !is_sudoku => None,
        Some(hints) => hints.board,
        None if writes_q || is_named_for_queens => Some(BoardKind::Queens),
        None => is_sudoku.then_some(BoardKind::Sudoku),
    };
    if !roles.has_queens() {
        roles.read_only_grid = best(seen, fit::as_read_only_grid, BOARD_NAMES);
    }
}

fn choose_answers(roles: &mut Roles, seen: &Observations, hints: Option<DisplayHints>) {
    let result = match hints {
        None => ResultHolds::Unknown,
        Some(hints) if hints.returns_one_answer => ResultHolds::OneAnswer,
        Some(_) => ResultHolds::Answers,
    };
    // One answer that is a list of texts would pass for a list of answers.
    if !matches!(result, ResultHolds::OneAnswer) {
        let has_recursion = !roles.recursive.is_empty();
        let list = best(seen, |usage| fit::as_answers(usage, has_recursion), ANSWER_NAMES);
        // A path only grows too, if the first way that is tried leads to the end.
        roles.answers = list.filter(|list| list.name.trim_start_matches("self.") != "path");
    }
    if let Some(answers) = &roles.answers {
        let usage = &seen.variables[answers];
        roles.answers_go_up = roles.recursive.contains(&answers.function) && !usage.is_parameter;
        if usage.gains + usage.gains_outside > 0 {
            return;
        }
    }
    let counter = choose_counter(seen);
    roles.answer_signs = AnswerSigns {
        printing: seen.prints && !seen.returns_booleans && counter.is_none(),
        returning_one: hints.is_some() && counter.is_none(),
        counter,
        yields: seen.yields,
        inner_yields: !seen.builds_on_yields,
        returning_true: true,
        result,
    };
}

fn choose_counter(seen: &Observations) -> Option<SourceVariable> {
    let counter = best(seen, |usage| fit::as_counter(usage, seen.search_calls), COUNTER_NAMES)?;
    let has_gone_up = seen.variables[&counter].increments > 0;
    let is_the_only_sign = !seen.prints && !seen.returns_booleans;
    (has_gone_up || (is_the_only_sign && is_named(&counter, COUNTER_NAMES))).then_some(counter)
}

fn choose_path(roles: &mut Roles, seen: &mut Observations) {
    let has_recursion = !roles.recursive.is_empty();
    roles.path = best(seen, |usage| Some(fit::as_path(usage, has_recursion)?.0), PATH_NAMES);
    let path = roles.path.as_ref().and_then(|path| seen.variables.remove(path));
    if let Some((_, growth)) = path.as_ref().and_then(|path| fit::as_path(path, has_recursion)) {
        roles.growth = growth;
    }
    // An array of slots that are only overwritten shows no backtrack, but the flags that go with it do.
    let shows_no_undo = path.is_none() || matches!(roles.growth, Growth::Slots { restored: false, .. });
    if roles.board.is_none() && shows_no_undo {
        roles.board = best(seen, fit::as_marks, PATH_NAMES);
    }
    if roles.has_queens() && path.is_none_or(|path| path.is_set()) {
        seen.variables.retain(|variable, _| roles.recursive.contains(&variable.function));
        roles.column = best(seen, fit::as_loop_variable, COLUMN_NAMES);
    }
}
