//! Choosing which variable is the board, the answers and the path.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::observations::Observations;
use super::usage::VariableUsage;
use super::{fit, grid};
use crate::traced::cursor::SourceVariable;
use crate::traced::log::Datum;
use crate::traced::replay::matrix::Matrix;
use crate::traced::replay::roles::{AnswerSigns, Growth, ResultHolds, Roles};
use crate::traced::replay::statements::Statements;
use crate::values::{BoardKind, DisplayHints};

/// How the usual names begin. They only settle what the behaviour leaves open.
const PATH_NAMES: &[&str] = &["path", "cur", "track", "temp", "tmp", "route", "comb", "queen"];
const ANSWER_NAMES: &[&str] = &["res", "ans", "ret", "out", "sol", "all"];
const BOARD_NAMES: &[&str] = &["board", "grid"];
const COUNTER_NAMES: &[&str] = &["res", "ans", "count", "cnt", "total", "sol", "found", "ok"];
/// These rule a variable out as the answers.
const RECORD_NAMES: &[&str] = &["seen", "vis", "used", "tried", "memo", "cache", "dead", "fail"];
const COLUMN_NAMES: &[&str] = &["c", "j"];

/// A caller makes the choices if at most one call in this many comes with no move before it.
const CALLS_PER_MISSING_MOVE: u64 = 4;

/// `roles` has the functions already. There are `hints` if the program solves a known problem.
pub fn assign_roles(roles: &mut Roles, seen: &Observations, hints: Option<DisplayHints>) {
    choose_board(roles, seen, hints);
    choose_answers(roles, seen, hints);
    let constant = seen.variables.iter().filter(|(_, it)| it.is_parameter && it.declarations > 1 && !it.varies);
    roles.constant = constant.map(|(variable, _)| variable.clone()).collect();
    let counters = seen.variables.iter().filter(|(_, usage)| usage.differences.only().is_some());
    roles.level_counters = counters.map(|(variable, _)| variable.clone()).collect();
    if roles.board.is_none() || roles.board_kind.is_none() {
        choose_path(roles, seen);
    }
    grid::describe(roles, seen);
    roles.has_one_root = seen.roots == 1;
    roles.is_known_problem = hints.is_some();
    let moves_before_calls =
        roles.growth != Growth::InPlace || seen.calls_without_a_move * CALLS_PER_MISSING_MOVE <= seen.search_calls;
    roles.chooses_for_callee = roles.board_kind.is_some() || (roles.path.is_some() && moves_before_calls);
    roles.computes_values = seen.returns_values && !roles.chooses_for_callee;
}

/// The lines that return an item of a table which the search fills and never empties.
pub fn memo_returns(seen: &Observations, statements: &Statements) -> BTreeSet<usize> {
    let is_memo = |name: &str| {
        let mut named = seen.variables.iter().filter(|(variable, _)| &*variable.name == name);
        named.any(|(_, usage)| usage.gains + usage.sets > 0 && usage.losses + usage.restores == 0)
    };
    statements.lookups.iter().filter(|(_, table)| is_memo(table)).map(|(&line, _)| line).collect()
}

/// A helper's own list is at most one answer, which it is copying.
fn is_of_helper(variable: &SourceVariable, roles: &Roles) -> bool {
    !variable.function.is_empty() && !roles.leading_functions.contains(&variable.function)
}

/// `path` for the member `self.path` or `this.path`.
fn without_object(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

fn is_named(variable: &SourceVariable, usual: &[&str]) -> bool {
    let name = variable.name.to_lowercase();
    usual.iter().any(|start| without_object(&name).starts_with(start))
}

/// The variable that fits best. Among equals a usual name wins, then the one that is declared least often.
fn best<Fit: Ord>(
    seen: &Observations,
    fit: impl Fn(&SourceVariable, &VariableUsage) -> Option<Fit>,
    usual_names: &[&str],
) -> Option<SourceVariable> {
    let ranked = seen.variables.iter().filter_map(|(variable, usage)| {
        Some((fit(variable, usage)?, is_named(variable, usual_names), Reverse(usage.declarations), Reverse(variable)))
    });
    let (.., Reverse(variable)) = ranked.max()?;
    Some(variable.clone())
}

fn choose_board(roles: &mut Roles, seen: &Observations, hints: Option<DisplayHints>) {
    roles.board = best(seen, |_, usage| fit::as_board(usage), BOARD_NAMES);
    let board = roles.board.as_ref().map(|board| &seen.variables[board]);
    let grid = board.and_then(|board| Matrix::of(board.at_start.as_ref().or(board.first.as_ref())?));
    let overwrites_digits = hints.is_none() && board.is_some_and(|board| board.first_overwritten.only().is_none());
    let is_sudoku = !overwrites_digits && grid.is_some_and(|grid| grid.looks_like_sudoku());
    let writes_q = board.is_some_and(|board| board.sample_item == Some(Datum::Text("Q".into())));
    let is_named_for_queens = roles.leading_functions.iter().any(|name| name.to_lowercase().contains("queen"));
    roles.board_kind = match hints {
        Some(hints) if hints.board == Some(BoardKind::Sudoku) && !is_sudoku => None,
        Some(hints) => hints.board,
        None if writes_q || is_named_for_queens => Some(BoardKind::Queens),
        None => is_sudoku.then_some(BoardKind::Sudoku),
    };
    if !roles.has_queens() {
        roles.read_only_grid = best(seen, |_, usage| fit::as_read_only_grid(usage), BOARD_NAMES);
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
        let as_answers = |variable: &SourceVariable, usage: &VariableUsage| {
            if is_of_helper(variable, roles) || is_named(variable, RECORD_NAMES) {
                None
            } else {
                fit::as_answers(usage, has_recursion)
            }
        };
        let list = best(seen, as_answers, ANSWER_NAMES);
        // A path only grows too, if the first way that is tried leads to the end.
        roles.answers = list.filter(|list| without_object(&list.name) != "path");
    }
    if let Some(answers) = &roles.answers {
        let usage = &seen.variables[answers];
        roles.answers_go_up = roles.recursive.contains(&answers.function) && !usage.is_parameter;
        if usage.gains + usage.gains_outside > 0 {
            return;
        }
    }
    let counter = choose_counter(roles, seen);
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

fn choose_counter(roles: &Roles, seen: &Observations) -> Option<SourceVariable> {
    // What belongs to one call of the search, such as its loop's variable, cannot count for all.
    let as_counter = |variable: &SourceVariable, usage: &VariableUsage| {
        let is_of_one_call = roles.recursive.contains(&variable.function) || is_of_helper(variable, roles);
        if is_of_one_call { None } else { fit::as_counter(usage, seen.search_calls) }
    };
    let counter = best(seen, as_counter, COUNTER_NAMES)?;
    let has_gone_up = seen.variables[&counter].increments > 0;
    let is_the_only_sign = !seen.prints && !seen.returns_booleans;
    (has_gone_up || (is_the_only_sign && is_named(&counter, COUNTER_NAMES))).then_some(counter)
}

fn choose_path(roles: &mut Roles, seen: &Observations) {
    let has_recursion = !roles.recursive.is_empty();
    let mut taken: Vec<_> = [roles.answers.clone(), roles.board.clone()].into_iter().flatten().collect();
    let as_path = |variable: &SourceVariable, usage: &VariableUsage| {
        if taken.contains(variable) { None } else { Some(fit::as_path(usage, has_recursion)?.0) }
    };
    roles.path = best(seen, as_path, PATH_NAMES);
    taken.extend(roles.path.clone());
    let path = roles.path.as_ref().map(|path| &seen.variables[path]);
    if let Some((_, growth)) = path.and_then(|path| fit::as_path(path, has_recursion)) {
        roles.growth = growth;
    }
    // An array of slots that are only overwritten shows no backtrack, but the flags that go with it do.
    let shows_no_undo = path.is_none() || matches!(roles.growth, Growth::Slots { restored: false, .. });
    if roles.board.is_none() && shows_no_undo {
        roles.board = best(seen, |it, usage| if taken.contains(it) { None } else { fit::as_marks(usage) }, PATH_NAMES);
    }
    if roles.has_queens() && path.is_none_or(|path| path.is_set()) {
        let as_column = |variable: &SourceVariable, usage: &VariableUsage| {
            if roles.recursive.contains(&variable.function) { fit::as_loop_variable(usage) } else { None }
        };
        roles.column = best(seen, as_column, COLUMN_NAMES);
    }
}
