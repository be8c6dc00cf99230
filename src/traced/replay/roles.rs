//! The parts that a program's functions and variables play in its search.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::choices::ChoiceLoops;
use super::matrix::{Area, MOST_SQUARES, Matrix};
use crate::traced::cursor::{Activation, SourceVariable};
use crate::traced::log::Datum;
use crate::values::BoardKind;

#[derive(Debug, Default)]
pub struct Roles {
    /// The functions that call themselves, directly or through others. Their calls are the tree.
    pub recursive: BTreeSet<Arc<str>>,
    /// The recursive functions, those that call them, and those that run only once, such as `main`. The rest are helpers.
    pub leading_functions: BTreeSet<Arc<str>>,
    /// The recursion is begun once, so its first call is the root of the tree.
    pub has_one_root: bool,
    /// The program solves a problem of the catalog.
    pub is_known_problem: bool,
    /// A call makes its choice and then calls on, as against each call choosing for itself when it begins.
    pub chooses_for_callee: bool,
    /// The parameters that are the same in every call.
    pub constant: BTreeSet<SourceVariable>,
    /// The parameters that every call passes on with the same amount added, as `i + 1`.
    pub level_counters: BTreeSet<SourceVariable>,
    pub choice_loops: ChoiceLoops,
    /// Its calls work out a value, and no path tells what they chose.
    pub computes_values: bool,
    /// The lines that return a result which was kept in a table.
    pub memo_returns: BTreeSet<usize>,
    pub path: Option<SourceVariable>,
    pub growth: Growth,
    /// The grid that the search writes on. With no undo in a path, an array in which it sets items and puts them back.
    pub board: Option<SourceVariable>,
    pub board_kind: Option<BoardKind>,
    /// The loop variable that is each queen's column, where no variable holds the queens in order.
    pub column: Option<SourceVariable>,
    /// A grid that it only reads, such as the letters of a word search.
    pub read_only_grid: Option<SourceVariable>,
    pub grid: GridUse,
    pub answers: Option<SourceVariable>,
    /// Each call has a list of its own and hands it up, so only the outermost list holds answers.
    pub answers_go_up: bool,
    pub answer_signs: AnswerSigns,
}

/// How the search uses its board, or else the grid that it reads.
#[derive(Debug, Default)]
pub struct GridUse {
    /// The one value that it writes, where that only says "I have been here".
    pub marker: Option<Datum>,
    /// The one value that it writes over, where that stands for an empty square.
    pub empty: Option<Datum>,
    /// The grid that it reads says where the board cannot be entered.
    pub has_walls: bool,
    /// What it writes stays, as in a flood fill.
    pub is_never_restored: bool,
    pub declared_rows: usize,
    /// A square's spot is its row times this, plus its column.
    pub cols: usize,
    /// The part that it uses, where more was declared.
    pub area: Option<Area>,
}

impl GridUse {
    /// The part of a grid that the search uses. Nothing that has been put in it is left out.
    pub fn part_in_use(&self, value: &Datum) -> Option<Matrix> {
        let whole = Area::whole(value)?;
        let area = match self.area {
            Some(area) if value.items().len() == self.declared_rows => area,
            _ if whole.rows().len() * whole.cols().len() > MOST_SQUARES => Area { first: 0, end: [1, 1] },
            _ => return Matrix::of(value),
        };
        Matrix::within(value, Area::in_use(value).map_or(area, |used| area.joined(used)))
    }
}

/// How the path grows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Growth {
    #[default]
    InPlace,
    /// Each call is given a longer copy.
    Copied,
    /// It is an array of a fixed length, and each level fills one slot, from the slot `first` on.
    Slots { first: usize, restored: bool },
}

/// What else may show that an answer was found, where no list is seen to collect them.
#[derive(Debug, Default)]
pub struct AnswerSigns {
    /// A count that goes up by one, or a flag that becomes true.
    pub counter: Option<SourceVariable>,
    pub printing: bool,
    /// A yield of any call, as against only those of the outermost.
    pub inner_yields: bool,
    pub yields: bool,
    /// `return True`.
    pub returning_true: bool,
    /// `return 1`, in a problem that asks how many there are.
    pub returning_one: bool,
    /// The last resort, if no answer has been seen when the entry returns.
    pub result: ResultHolds,
}

#[derive(Clone, Copy, Debug, Default)]
pub enum ResultHolds {
    /// The problem is not one of ours.
    #[default]
    Unknown,
    /// A list of them, or `true` for one.
    Answers,
    /// The list is a single answer, as an itinerary is.
    OneAnswer,
}

impl Roles {
    pub fn counts_levels(&self, call: &Activation, parameter: &Arc<str>) -> bool {
        self.level_counters.contains(&SourceVariable { function: call.function.clone(), name: parameter.clone() })
    }

    /// Whether a choice is taken back when its call returns.
    pub fn has_undo(&self) -> bool {
        match (&self.path, &self.board) {
            (Some(_), _) => true,
            (None, Some(_)) => !self.grid.is_never_restored,
            (None, None) => !self.computes_values,
        }
    }

    pub fn has_queens(&self) -> bool {
        self.board_kind == Some(BoardKind::Queens)
    }

    /// The arguments that tell this call from the others, numbers first.
    pub fn varying_arguments<'a>(&self, call: &'a Activation) -> impl Iterator<Item = &'a (Arc<str>, Datum)> + use<'a> {
        let declared = |name: &Arc<str>| SourceVariable { function: call.function.clone(), name: name.clone() };
        let mut varying: Vec<_> =
            call.arguments.iter().filter(|(name, _)| !self.constant.contains(&declared(name))).collect();
        varying.sort_by_key(|(_, value)| value.container().is_some());
        varying.into_iter()
    }
}
