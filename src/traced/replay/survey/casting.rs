//! What the search does to each variable, and from that, which is its path, its board and its answers.

use std::collections::BTreeMap;

use super::habit::Habit;
use crate::run::Kind;
use crate::sudoku::Size;
use crate::traced::cursor::{Activation, Cursor, Delta, SourceVariable};
use crate::traced::log::Datum;
use crate::traced::replay::matrix::Matrix;
use crate::traced::replay::roles::{Game, Growth, ResultHolds, Roles, Signs};

/// Names only settle what the behaviour leaves open.
const PATH_NAMES: [&str; 8] = ["path", "cur", "track", "temp", "tmp", "route", "comb", "queen"];
const ANSWER_NAMES: [&str; 6] = ["res", "ans", "ret", "out", "sol", "all"];
const BOARD_NAMES: [&str; 2] = ["board", "grid"];
const COUNTER_NAMES: [&str; 8] = ["res", "ans", "count", "cnt", "total", "sol", "found", "ok"];

#[derive(Default)]
struct Habits {
    variables: BTreeMap<SourceVariable, Habit>,
    /// For each open call, how many calls of the search are open with it.
    levels: Vec<usize>,
    roots: u64,
    search_calls: u64,
    /// Calls that followed a sibling's return with nothing put on or taken off between.
    unprepared_calls: u64,
    is_unprepared: bool,
    prints: bool,
    yields: bool,
    inner_suspensions: bool,
    returns_truths: bool,
}

/// Reads the steps up to `last`, and gives the variables their roles.
pub fn cast(mut roles: Roles, mut cursor: Cursor, last: u64, problem: Option<&str>) -> Roles {
    let mut habits = Habits::default();
    cursor.run_until(|cursor| {
        habits.observe(cursor, &roles);
        cursor.step() >= last
    });
    habits.cast_board(&mut roles, problem);
    habits.cast_answers(&mut roles, problem);
    let constant = habits.variables.iter().filter(|(_, it)| it.is_parameter && it.births > 1 && !it.varies);
    roles.constant = constant.map(|(variable, _)| variable.clone()).collect();
    for taken in [&roles.answers, &roles.board].into_iter().flatten() {
        habits.variables.remove(taken);
    }
    habits.cast_path(&mut roles);
    roles.has_one_root = habits.roots == 1;
    roles.chooses_for_callee = roles.game != Game::Other
        || (roles.path.is_some()
            && (roles.growth != Growth::InPlace || habits.unprepared_calls * 4 <= habits.search_calls));
    roles
}

fn is_named(variable: &SourceVariable, usual: &[&str]) -> bool {
    let name = variable.name.to_lowercase();
    usual.iter().any(|start| name.trim_start_matches("self.").starts_with(start))
}

impl Habits {
    fn cast_board(&self, roles: &mut Roles, problem: Option<&str>) {
        roles.board = self.best(Habit::as_board, &BOARD_NAMES);

        let board = roles.board.as_ref().map(|board| &self.variables[board]);
        let grid = board.and_then(|board| Matrix::of(board.first.as_ref()?));
        let is_sudoku = grid.is_some_and(|grid| Size::of_side(grid.cols).is_some() && grid.is_puzzle());
        let writes_queens = board.is_some_and(|board| board.last_item == Some(Datum::Text("Q".into())));
        roles.game = match problem {
            Some("queens") => Game::Queens,
            None if writes_queens || roles.leading.iter().any(|name| name.to_lowercase().contains("queen")) => {
                Game::Queens
            }
            Some("sudoku") | None if is_sudoku => Game::Sudoku,
            _ => Game::Other,
        };
        roles.backdrop = self.best(Habit::as_backdrop, &BOARD_NAMES).filter(|_| roles.game != Game::Queens);
    }

    fn cast_answers(&self, roles: &mut Roles, problem: Option<&str>) {
        // An itinerary's list of airports would pass for a list of answers.
        let is_itinerary = problem == Some("itinerary");
        let as_answers = |habit: &Habit| habit.as_answers(roles.recursive.is_empty()).filter(|_| !is_itinerary);
        // A path only grows too, if the first way that is tried leads to the end.
        roles.answers = self.best(as_answers, &ANSWER_NAMES).filter(|it| !["path", "self.path"].contains(&&*it.name));
        let collected = roles.answers.as_ref().map(|answers| &self.variables[answers]);
        if let Some((answers, habit)) = roles.answers.as_ref().zip(collected) {
            roles.answers_go_up = roles.recursive.contains(&answers.function) && !habit.is_parameter;
        }
        if collected.is_none_or(|habit| habit.gains + habit.gains_outside == 0) {
            let counter = self.best(|habit| habit.as_counter(self.search_calls), &COUNTER_NAMES).filter(|counter| {
                let has_no_other_sign = !self.prints && !self.returns_truths;
                self.variables[counter].increments > 0 || (has_no_other_sign && is_named(counter, &COUNTER_NAMES))
            });
            roles.signs = Signs {
                printing: self.prints && !self.returns_truths && counter.is_none(),
                one: problem.is_some() && counter.is_none(),
                counter,
                yields: self.yields,
                inner_yields: !self.inner_suspensions,
                truth: true,
                result: match problem {
                    None => ResultHolds::Unknown,
                    Some(_) if is_itinerary => ResultHolds::OneAnswer,
                    Some(_) => ResultHolds::Answers,
                },
            };
        }
    }

    fn cast_path(&mut self, roles: &mut Roles) {
        if roles.board.is_some() && roles.game != Game::Other {
            return;
        }
        let is_flat = roles.recursive.is_empty();
        roles.path = self.best(|habit| habit.as_path(is_flat).map(|(rank, _)| rank), &PATH_NAMES);
        let path = roles.path.as_ref().and_then(|path| self.variables.remove(path));
        roles.growth =
            path.as_ref().and_then(|path| path.as_path(is_flat)).map(|(_, growth)| growth).unwrap_or_default();
        // An array of slots that are only overwritten shows no backtrack, but the flags that go with it do.
        if roles.board.is_none() && (path.is_none() || matches!(roles.growth, Growth::Slots { restored: false, .. })) {
            roles.board = self.best(Habit::as_marks, &PATH_NAMES);
        }
        if roles.game == Game::Queens && path.is_none_or(|path| path.is_set()) {
            self.variables.retain(|variable, _| roles.recursive.contains(&variable.function));
            roles.column = self.best(Habit::as_loop_variable, &["c", "j"]);
        }
    }

    /// The variable of the highest rank. Among equals a usual name wins, and then the least busy.
    fn best(&self, rank: impl Fn(&Habit) -> Option<u8>, usual: &[&str]) -> Option<SourceVariable> {
        let ranked = self.variables.iter().filter_map(|(variable, habit)| {
            Some(((rank(habit)?, is_named(variable, usual), std::cmp::Reverse(habit.births)), variable))
        });
        ranked.rev().max_by_key(|&(rank, _)| rank).map(|(_, variable)| variable.clone())
    }

    fn observe(&mut self, cursor: &Cursor, roles: &Roles) {
        let Some((frame, below)) = cursor.frames().split_last() else { return };
        let is_search = roles.recursive.contains(&frame.function);
        if cursor.event() == Kind::Call {
            self.levels.truncate(below.len());
            let above = self.levels.last().copied().unwrap_or(0);
            self.levels.push(above + usize::from(is_search));
            if is_search && self.search_calls == 0 {
                self.variables.values_mut().for_each(|habit| habit.is_filled_before = habit.gains_outside > 0);
            }
            if is_search {
                self.roots += u64::from(above == 0);
                self.search_calls += 1;
                // The gain is one step, and the line of the call the next.
                let prepared =
                    self.variables.values_mut().filter(|it| it.last_gain > 0 && it.last_gain + 2 >= cursor.step());
                prepared.for_each(|habit| habit.gains_for_calls += 1);
                self.unprepared_calls += u64::from(std::mem::take(&mut self.is_unprepared));
            }
            self.observe_arguments(cursor, frame, below.iter().rfind(|it| is_search && it.function == frame.function));
            // The variables around the first call are born with it.
            let others = cursor.changes().iter().filter(|change| change.origin.function != frame.function);
            return others.for_each(|change| self.habit(&change.origin).observe(change, false));
        }
        let level = self.levels.get(below.len()).copied().unwrap_or(0);
        let in_search = level > 0 || roles.recursive.is_empty();
        let effects = cursor.effects();
        let mut lowest_slots = BTreeMap::new();
        for change in cursor.changes() {
            let habit = self.habit(&change.origin);
            habit.observe(change, in_search);
            if matches!(change.delta, Delta::Gained(Datum::Text(_))) {
                habit.last_gain = cursor.step();
            }
            self.is_unprepared &= matches!(change.delta, Delta::Became { old: None | Some(Datum::Int(_)), .. });
            if let Delta::Set { at, .. } = &change.delta {
                lowest_slots.entry(&change.origin).or_insert(at[0]);
            }
        }
        for (variable, slot) in lowest_slots.into_iter().filter(|_| level > 0) {
            self.habit(variable).observe_slot(slot, level, cursor.step());
        }
        self.is_unprepared |= is_search && cursor.event() == Kind::Return;
        self.prints |= level > 0 && !effects.printed.is_empty();
        self.yields |= in_search && effects.yielded.is_some();
        self.inner_suspensions |= effects.suspends && level > 1 && is_taken_by_a_line(cursor);
        self.returns_truths |= is_search && matches!(effects.returned, Some(Datum::Bool(_)));
    }

    fn observe_arguments(&mut self, cursor: &Cursor, call: &Activation, caller: Option<&Activation>) {
        for (index, ((name, value), binding)) in call.arguments.iter().zip(&call.bindings).enumerate() {
            let habit = self.habit(&SourceVariable { function: call.function.clone(), name: name.clone() });
            let identity = cursor.identity(binding);
            if habit.births == 0 {
                (habit.first, habit.first_identity) = (Some(value.clone()), identity);
            }
            let is_same_object = identity.is_some() && identity == habit.first_identity;
            habit.varies |= !is_same_object && habit.first.as_ref() != Some(value);
            (habit.is_parameter, habit.births) = (true, habit.births + 1);
            let given = caller.and_then(|caller| caller.arguments.get(index));
            let is_copy = cursor.changes().iter().any(|change| change.binding == binding.number);
            habit.is_alias |= habit.births == 1 && !is_copy;
            habit.extensions += u64::from(is_copy && given.is_some_and(|(_, old)| value.extending(old).is_some()));
        }
    }

    fn habit(&mut self, variable: &SourceVariable) -> &mut Habit {
        self.variables.entry(variable.clone()).or_default()
    }
}

/// Whether the generator that is suspended now hands its value to a line of its caller, which may build on it.
fn is_taken_by_a_line(cursor: &Cursor) -> bool {
    let mut next = cursor.clone();
    next.run_until(|_| true);
    next.event() == Kind::Line
}
