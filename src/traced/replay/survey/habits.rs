//! What the search does to each variable, and from that, which is its path, its board and its answers.

use std::collections::BTreeMap;

use crate::run::Kind;
use crate::sudoku::Size;
use crate::traced::cursor::{Activation, Change, Cursor, Declared, Edit};
use crate::traced::log::{Collection, Value};
use crate::traced::replay::grid::Grid;
use crate::traced::replay::roles::{Game, Growth, Roles, Signs};

/// Names only settle what the behaviour leaves open.
const PATH_NAMES: [&str; 8] = ["path", "cur", "track", "temp", "tmp", "route", "comb", "queen"];
const ANSWER_NAMES: [&str; 6] = ["res", "ans", "ret", "out", "sol", "all"];

#[derive(Default)]
struct Habit {
    /// Its value at birth, and the last one that the search made.
    first: Option<Value>,
    last_item: Option<Value>,
    births: u64,
    is_parameter: bool,
    /// As a parameter, it differed from one call to another.
    varies: bool,
    first_identity: Option<u32>,
    /// These count only what happened in the search.
    gains: u64,
    losses: u64,
    sets: u64,
    increments: u64,
    other_changes: u64,
    /// Gains before or after the search.
    gains_outside: u64,
    loses_first: bool,
    /// Calls that got it as a longer copy of their caller's.
    extensions: u64,
    /// How often the lowest slot that a step set was the level's own, counted from 0 and from 1.
    slots_by_level: [u64; 2],
    setting_steps: u64,
    /// Sets that put back what the one before at the same place had overwritten.
    restores: u64,
    overwritten: BTreeMap<Vec<usize>, Value>,
}

#[derive(Default)]
struct Habits {
    variables: BTreeMap<Declared, Habit>,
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
    let grid = |variable: &Option<Declared>| Grid::of(habits.variables.get(variable.as_ref()?)?.first.as_ref()?);
    roles.board = habits.best(Habit::as_board, &["board", "grid"]);
    roles.backdrop = habits.best(Habit::as_backdrop, &["board", "grid"]);
    let is_sudoku = grid(&roles.board).is_some_and(|grid| Size::of_side(grid.cols).is_some() && grid.is_puzzle());
    let queen = Some(Value::Text("Q".into()));
    let writes_queens = roles.board.as_ref().is_some_and(|board| habits.variables[board].last_item == queen);
    roles.game = match problem {
        Some("queens") => Game::Queens,
        None if writes_queens => Game::Queens,
        Some("sudoku") | None if is_sudoku => Game::Sudoku,
        _ => Game::Other,
    };
    let is_flat = roles.recursive.is_empty();
    roles.answers = habits.best(Habit::as_answers, &ANSWER_NAMES);
    let collected = roles.answers.as_ref().map(|answers| &habits.variables[answers]);
    if let Some((answers, habit)) = roles.answers.as_ref().zip(collected) {
        roles.answers_go_up = roles.recursive.contains(&answers.function) && !habit.is_parameter;
    }
    if collected.is_none_or(|habit| habit.gains + habit.gains_outside == 0) {
        let counter = habits.best(|habit| habit.as_counter(habits.search_calls), &ANSWER_NAMES);
        roles.signs = Signs {
            printing: habits.prints && !habits.returns_truths && counter.is_none(),
            one: problem.is_some() && counter.is_none(),
            counter,
            yields: habits.yields,
            inner_yields: !habits.inner_suspensions,
            truth: true,
        };
    }
    let constant = habits.variables.iter().filter(|(_, it)| it.is_parameter && it.births > 1 && !it.varies);
    roles.constant = constant.map(|(variable, _)| variable.clone()).collect();
    habits.variables.retain(|variable, _| Some(variable) != roles.answers.as_ref());
    let has_board = roles.board.is_some() && roles.game != Game::Other;
    roles.path = habits.best(|habit| habit.as_path(is_flat).map(|(rank, _)| rank).filter(|_| !has_board), &PATH_NAMES);
    let growth = roles.path.as_ref().and_then(|path| habits.variables[path].as_path(is_flat));
    roles.growth = growth.map(|(_, growth)| growth).unwrap_or_default();
    roles.has_one_root = habits.roots == 1;
    roles.chooses_for_callee = roles.game != Game::Other
        || (roles.path.is_some()
            && (roles.growth != Growth::InPlace || habits.unprepared_calls * 4 <= habits.search_calls));
    roles
}

impl Habits {
    /// The variable of the highest rank. Among equals a usual name wins, and then the least busy.
    fn best(&self, rank: impl Fn(&Habit) -> Option<u8>, usual: &[&str]) -> Option<Declared> {
        let ranked = self.variables.iter().filter_map(|(variable, habit)| {
            let name = variable.name.to_lowercase();
            let is_usual = usual.iter().any(|start| name.trim_start_matches("self.").starts_with(start));
            Some(((rank(habit)?, is_usual, std::cmp::Reverse(habit.births)), variable))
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
            if is_search {
                self.roots += u64::from(above == 0);
                self.search_calls += 1;
                self.unprepared_calls += u64::from(std::mem::take(&mut self.is_unprepared));
            }
            self.observe_arguments(cursor, frame, below.iter().rfind(|it| is_search && it.function == frame.function));
            // The variables around the first call are born with it.
            let others = cursor.changes().iter().filter(|change| change.origin.function != frame.function);
            return others.for_each(|change| self.habit(&change.origin).observe(change, false));
        }
        let level = self.levels.get(below.len()).copied().unwrap_or(0);
        let (in_search, effects) = (level > 0 || roles.recursive.is_empty(), cursor.effects());
        let mut lowest_slots = BTreeMap::new();
        for change in cursor.changes() {
            self.habit(&change.origin).observe(change, in_search);
            self.is_unprepared &= matches!(change.edit, Edit::Became { old: None | Some(Value::Int(_)), .. });
            if let Edit::Set { at, .. } = &change.edit {
                lowest_slots.entry(&change.origin).or_insert(at[0]);
            }
        }
        for (variable, slot) in lowest_slots.into_iter().filter(|_| level > 0) {
            let habit = self.habit(variable);
            habit.setting_steps += 1;
            (0..2).for_each(|first| habit.slots_by_level[first] += u64::from(slot + 1 == level + first));
        }
        self.is_unprepared |= is_search && cursor.event() == Kind::Return;
        self.prints |= level > 0 && !effects.printed.is_empty();
        self.yields |= in_search && effects.yielded.is_some();
        self.inner_suspensions |= effects.suspends && level > 1 && is_taken_by_a_line(cursor);
        self.returns_truths |= is_search && matches!(effects.returned, Some(Value::Bool(_)));
    }

    fn observe_arguments(&mut self, cursor: &Cursor, call: &Activation, caller: Option<&Activation>) {
        for (index, ((name, value), binding)) in call.arguments.iter().zip(&call.bindings).enumerate() {
            let habit = self.habit(&Declared { function: call.function.clone(), name: name.clone() });
            let identity = cursor.identity(binding);
            if habit.births == 0 {
                (habit.first, habit.first_identity) = (Some(value.clone()), identity);
            }
            let is_same_object = identity.is_some() && identity == habit.first_identity;
            habit.varies |= !is_same_object && habit.first.as_ref() != Some(value);
            (habit.is_parameter, habit.births) = (true, habit.births + 1);
            let given = caller.and_then(|caller| caller.arguments.get(index));
            let is_copy = cursor.changes().iter().any(|change| change.binding == binding.number);
            habit.extensions += u64::from(is_copy && given.is_some_and(|(_, old)| value.extending(old).is_some()));
        }
    }

    fn habit(&mut self, variable: &Declared) -> &mut Habit {
        self.variables.entry(variable.clone()).or_default()
    }
}

/// Whether the generator that is suspended now hands its value to a line of its caller, which may build on it.
fn is_taken_by_a_line(cursor: &Cursor) -> bool {
    let mut next = cursor.clone();
    next.run_until(|_| true);
    next.event() == Kind::Line
}

impl Habit {
    fn observe(&mut self, change: &Change, in_search: bool) {
        match &change.edit {
            Edit::Became { old: None, new } => {
                self.births += 1;
                self.first.get_or_insert_with(|| new.clone());
            }
            Edit::Became { old: Some(Value::Int(old)), new: Value::Int(new) } if in_search => {
                let is_increment = old.checked_add(1) == Some(*new);
                *(if is_increment { &mut self.increments } else { &mut self.other_changes }) += 1;
            }
            // What the search begins with matters more than how it was declared.
            Edit::Became { new, .. } if !in_search && self.gains + self.sets == 0 => self.first = Some(new.clone()),
            edit => edit.as_growth().into_iter().for_each(|edit| self.observe_edit(edit, in_search)),
        }
    }

    fn observe_edit(&mut self, edit: Edit, in_search: bool) {
        match edit {
            Edit::Gained(item) => {
                *(if in_search { &mut self.gains } else { &mut self.gains_outside }) += 1;
                self.last_item = Some(item);
            }
            _ if !in_search => {}
            Edit::Lost(_) => (self.losses, self.loses_first) = (self.losses + 1, self.loses_first || self.gains == 0),
            Edit::Set { at, old, new } => {
                self.sets += 1;
                if self.overwritten.insert(at, old).is_some_and(|earlier| earlier == new) {
                    self.restores += 1;
                }
                self.last_item.get_or_insert(new);
            }
            Edit::Became { .. } => self.other_changes += 1,
        }
    }

    fn collection(&self) -> Option<Collection> {
        Some(self.first.as_ref()?.container()?.collection)
    }

    fn as_board(&self) -> Option<u8> {
        let is_grid = self.overwritten.keys().next().is_some_and(|at| at.len() == 2) && self.gains == 0;
        Some(match self.last_item.as_ref().filter(|_| is_grid)? {
            Value::Text(_) => 2,
            Value::Int(_) => 1,
            _ => 0,
        })
    }

    fn as_backdrop(&self) -> Option<u8> {
        let grid = Grid::of(self.first.as_ref().filter(|_| self.sets + self.gains + self.other_changes == 0)?)?;
        let is_letter = |cell: &Value| matches!(cell, Value::Text(text) if text.chars().count() == 1);
        (self.is_parameter && !self.varies && grid.cells.iter().all(is_letter)).then_some(0)
    }

    fn as_answers(&self) -> Option<u8> {
        let is_kept = self.losses + self.sets + self.other_changes == 0 && self.extensions == 0;
        let collection = self.collection().filter(|&collection| is_kept && collection != Collection::Map)?;
        match &self.last_item {
            Some(item) if item.is_compound() && self.gains > 0 => {
                Some(2 + u8::from(item.container().is_some()) + 2 * u8::from(collection == Collection::List))
            }
            Some(item) => item.is_compound().then_some(1),
            // The first answer may come later than the survey reads.
            None => self.first.as_ref()?.items().is_empty().then_some(0),
        }
    }

    fn as_counter(&self, search_calls: u64) -> Option<u8> {
        let counts = self.increments > 0 && self.increments < search_calls && self.other_changes == 0;
        (counts && self.births == 1 && self.first == Some(Value::Int(0))).then_some(0)
    }

    fn as_path(&self, is_flat: bool) -> Option<(u8, Growth)> {
        let is_set = self.collection() == Some(Collection::Set);
        let is_compound = self.first.as_ref().is_some_and(Value::is_compound);
        if !is_compound || self.loses_first || self.collection() == Some(Collection::Map) {
            return None;
        }
        let is_flag = matches!(self.last_item, Some(Value::Bool(_)));
        let first = (0..2).find(|&first| !is_flag && self.slots_by_level[first] * 10 > self.setting_steps * 9);
        // A variable that each call makes anew, such as a piece of a string, comes and goes but is no path.
        let lasts = self.births == 1 || self.is_parameter;
        match first {
            _ if self.gains > 0 && self.losses > 0 && lasts && !is_set => Some((5, Growth::InPlace)),
            _ if self.extensions > 0 => Some((4, Growth::Copied)),
            Some(first) => Some((3, Growth::Slots { first, restored: self.restores * 3 >= self.sets })),
            _ if self.gains > 0 && (lasts || (is_flat && self.other_changes == 0)) => {
                Some((if is_set { 1 } else { 2 }, Growth::InPlace))
            }
            _ => None,
        }
    }
}
