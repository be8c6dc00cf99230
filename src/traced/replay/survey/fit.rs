//! How well a variable fits each role. Each enum lists the ways to fit one, from the least likely to the likeliest.

use super::usage::VariableUsage;
use crate::traced::log::{ContainerKind, Datum};
use crate::traced::replay::matrix::Matrix;
use crate::traced::replay::roles::Growth;

/// An array of slots is undone if one write in this many puts a value back.
const WRITES_PER_RESTORE: u64 = 3;

/// What the search writes into a grid or an array.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Writes {
    Flags,
    Numbers,
    Text,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum GridFit {
    Variable,
    Parameter,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum AnswersFit {
    /// The first answer may come later than the survey reads.
    StillEmpty,
    FilledAfterSearch,
    SetOfTexts,
    SetOfLists,
    ListOfTexts,
    ListOfLists,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum CounterFit {
    /// The first answer may come later than the survey reads.
    StillZero,
    GoesUp,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PathFit {
    GrowingSet,
    OnlyGrows,
    SlotPerLevel,
    LongerCopies,
    GrowsAndShrinks,
}

fn writes(usage: &VariableUsage) -> Option<Writes> {
    Some(match usage.sample_item.as_ref()? {
        Datum::Text(_) => Writes::Text,
        Datum::Int(_) => Writes::Numbers,
        _ => Writes::Flags,
    })
}

/// A grid that the search writes on.
pub fn as_board(usage: &VariableUsage) -> Option<Writes> {
    let is_grid = usage.overwritten.keys().next().is_some_and(|at| at.len() == 2) && usage.gains == 0;
    if is_grid { writes(usage) } else { None }
}

/// An array in which the search sets items and puts them back. Sums in buckets say more than flags do.
pub fn as_marks(usage: &VariableUsage) -> Option<Writes> {
    let is_array = usage.collection() == Some(ContainerKind::List) && usage.gains == 0;
    if !is_array || usage.restores == 0 || !usage.outlives_calls() {
        return None;
    }
    Some(if writes(usage) == Some(Writes::Numbers) { Writes::Numbers } else { Writes::Flags })
}

pub fn as_loop_variable(usage: &VariableUsage) -> Option<()> {
    let counts_up = usage.increments > 0 && usage.other_changes == 0 && usage.first == Some(Datum::Int(0));
    (counts_up && !usage.outlives_calls()).then_some(())
}

/// A grid of letters that never changes.
pub fn as_read_only_grid(usage: &VariableUsage) -> Option<GridFit> {
    if !usage.never_changes() || usage.gains_outside > 0 {
        return None;
    }
    let grid = Matrix::of(usage.at_start.as_ref().or(usage.first.as_ref())?)?;
    let is_letter = |cell: &Datum| matches!(cell, Datum::Text(text) if text.chars().count() == 1);
    if !grid.cells.iter().all(is_letter) {
        None
    } else if usage.is_parameter {
        Some(GridFit::Parameter)
    } else {
        (grid.rows() > 1).then_some(GridFit::Variable)
    }
}

pub fn as_answers(usage: &VariableUsage, has_recursion: bool) -> Option<AnswersFit> {
    // In an endless recursion, or with no undo, a path of texts only grows too.
    let is_path = usage.gains > 1 && usage.gains_before_calls + 1 >= usage.gains;
    let only_grows = usage.losses + usage.sets + usage.other_changes + usage.longer_copies == 0;
    // A set of the squares that have been visited only grows too. So does a list that each search is given anew.
    let holds_visits = usage.is_set() && usage.gains > 0 && usage.gains_of_arguments == usage.gains;
    if usage.is_alias
        || usage.varies
        || is_path
        || holds_visits
        || !only_grows
        || !(has_recursion || usage.outlives_calls())
    {
        return None;
    }
    let is_list = match usage.collection()? {
        ContainerKind::Map => return None,
        collection => collection == ContainerKind::List,
    };
    match &usage.sample_item {
        None => usage.first.as_ref()?.items().is_empty().then_some(AnswersFit::StillEmpty),
        Some(item) if !item.is_compound() => None,
        Some(_) if usage.gains == 0 => (!usage.is_filled_before).then_some(AnswersFit::FilledAfterSearch),
        Some(Datum::Text(_)) => Some(if is_list { AnswersFit::ListOfTexts } else { AnswersFit::SetOfTexts }),
        Some(_) => Some(if is_list { AnswersFit::ListOfLists } else { AnswersFit::SetOfLists }),
    }
}

/// A count of the answers, or a flag that says that there is one.
pub fn as_counter(usage: &VariableUsage, search_calls: u64) -> Option<CounterFit> {
    let starts_at_zero = matches!(usage.first, Some(Datum::Int(0) | Datum::Bool(false)));
    let counts = usage.increments < search_calls && usage.other_changes == 0 && usage.declarations == 1;
    let fit = if usage.increments > 0 { CounterFit::GoesUp } else { CounterFit::StillZero };
    (starts_at_zero && counts).then_some(fit)
}

pub fn as_path(usage: &VariableUsage, has_recursion: bool) -> Option<(PathFit, Growth)> {
    let is_compound = usage.first.as_ref().is_some_and(Datum::is_compound);
    let is_cut_anew = matches!(usage.first, Some(Datum::Text(_))) && usage.other_changes > 0;
    if !is_compound || is_cut_anew || usage.loses_before_gaining || usage.collection() == Some(ContainerKind::Map) {
        return None;
    }
    let holds_flags = matches!(usage.sample_item, Some(Datum::Bool(_)));
    let is_built_in_a_loop = !has_recursion && usage.other_changes == 0;
    if usage.gains > 0 && usage.losses > 0 && usage.outlives_calls() && !usage.is_set() {
        Some((PathFit::GrowsAndShrinks, Growth::InPlace))
    } else if usage.longer_copies > 0 {
        Some((PathFit::LongerCopies, Growth::Copied))
    } else if !holds_flags && let Some(first) = usage.slots.first_slot() {
        let restored = usage.restores * WRITES_PER_RESTORE >= usage.sets;
        Some((PathFit::SlotPerLevel, Growth::Slots { first, restored }))
    } else if usage.gains > 0 && (usage.outlives_calls() || is_built_in_a_loop) {
        Some((if usage.is_set() { PathFit::GrowingSet } else { PathFit::OnlyGrows }, Growth::InPlace))
    } else {
        None
    }
}
