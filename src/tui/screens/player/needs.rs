//! What the panels of a run will have to hold. A scout runs ahead to find out, so that the layout holds still.

use std::ops::Range;
use std::time::Instant;

use crate::problem_kit::listing::Listing;
use crate::run::{Board, DUPLICATE, Kind, Kinds, Part, Progress, Run, USED};
use crate::tui::widgets::code::CodeSize;
use crate::tui::widgets::stack::StackSize;
use crate::tui::widgets::{board, variables};

/// The scout looks at every step up to the first of these, and at calls and answers up to the second.
const SCOUTED_STEPS: (u64, u64) = (1_500, 20_000);
/// It measures the panels at each of the first steps, then at each that shows something new, and only so often.
const MEASURED_STEPS: (u64, u32) = (12, 120);
const COMPARED_LOOPS: u64 = 100;

#[derive(Default)]
pub struct Needs {
    scout: Option<Box<dyn Run>>,
    measured: u32,
    /// The largest so far. Empty if a user's program has shown none.
    pub board: Board,
    pub stack: StackSize,
    /// The rows of nodes in the tree.
    pub levels: usize,
    /// In a user's file, the lines that the recursive calls have run, and those that any call has.
    searching: Option<Range<usize>>,
    running: Option<Range<usize>>,
    /// The columns of each variable, where they take the most.
    variables: Vec<i32>,
    pub has_answers: bool,
    pub has_cuts: bool,
    pub has_duplicates: bool,
    /// A choice on the path cannot be chosen again.
    pub uses_once: bool,
    /// Some call has other choices than the first has, so what is left to choose is worth showing.
    pub loops_differ: bool,
    first_loop: Vec<String>,
    pub prints: bool,
}

/// True if that made it longer.
fn include(range: &mut Option<Range<usize>>, line: usize) -> bool {
    let before = range.clone();
    let known = range.get_or_insert(line..line + 1);
    *known = known.start.min(line)..known.end.max(line + 1);
    *range != before
}

impl Needs {
    pub fn of(start: Box<dyn Run>) -> Self {
        let mut needs = Self::default();
        needs.measure(&*start);
        Self { scout: Some(start), ..needs }
    }

    /// False if time ran out. A program that has not got far enough yet is asked again the next time.
    pub fn look_ahead(&mut self, deadline: Instant) -> bool {
        let Some(mut scout) = self.scout.take() else { return true };
        loop {
            let stop =
                if scout.step() < SCOUTED_STEPS.0 { Kinds::ALL } else { Kinds::of([Kind::Call, Kind::Solution]) };
            let progress = scout.advance(SCOUTED_STEPS.1, stop);
            let is_new = self.notice(&*scout) || scout.step() <= MEASURED_STEPS.0;
            if progress == Progress::Still || (is_new && self.measured < MEASURED_STEPS.1) {
                self.measure(&*scout);
            }
            match progress {
                Progress::Still => return true,
                Progress::Moved if Instant::now() < deadline => {}
                _ => {
                    self.scout = Some(scout);
                    return progress == Progress::Waiting;
                }
            }
        }
    }

    /// For a step that is about to be shown, which may lie beyond the scout's.
    pub fn make_room_for(&mut self, run: &dyn Run) {
        if self.notice(run) {
            self.measure(run);
        }
    }

    /// Takes in what is cheap to know. True if the step shows something new.
    fn notice(&mut self, run: &dyn Run) -> bool {
        let at = run.position();
        let levels = at.levels_open + usize::from(at.choice.is_some());
        let mut is_new = at.calls_open > self.stack.calls || levels > self.levels;
        is_new |= at.is(Kind::Solution) && !self.has_answers;
        (self.stack.calls, self.levels) = (self.stack.calls.max(at.calls_open), self.levels.max(levels));
        self.has_answers |= at.counts.solutions > 0;
        self.has_cuts |= at.counts.cuts > 0;
        self.has_duplicates |= run.reason() == Some(DUPLICATE);
        self.uses_once |= run.reason() == Some(USED);
        if at.is(Kind::Call) && !self.loops_differ && at.counts.calls < COMPARED_LOOPS {
            let turns = run.turns(at.levels_open.saturating_sub(1));
            let labels: Vec<_> = turns.iter().take(20).map(|turn| run.short_label(turn.choice)).collect();
            if self.first_loop.is_empty() {
                self.first_loop.clone_from(&labels);
            }
            self.loops_differ = !labels.is_empty() && labels != self.first_loop;
        }
        if !at.in_helper
            && let Some(line) = run.program().and_then(|program| program.line()?.checked_sub(1))
        {
            is_new |= include(&mut self.running, line);
            let is_known = self.searching.as_ref().is_some_and(|lines| lines.contains(&line));
            if !is_known && run.call(at.depth()).is_some_and(|call| call.level.is_some()) {
                is_new |= include(&mut self.searching, line);
            }
        }
        is_new
    }

    fn measure(&mut self, run: &dyn Run) {
        self.measured += 1;
        self.fit_board(&run.board());
        self.stack.fit(run);
        self.prints |= !run.printed(1).is_empty();
        let variables: Vec<_> = run.variables().iter().map(variables::columns).collect();
        if variables.iter().sum::<i32>() > self.variables.iter().sum() {
            self.variables = variables;
        }
    }

    /// True if this board is the largest yet.
    pub fn fit_board(&mut self, board: &Board) -> bool {
        let size = |board: &Board| {
            let (columns, rows) = board::size(board, 1000, 1000);
            (!board.is_empty(), rows, columns, board.iter().map(|part| part.cells().len()).sum::<usize>())
        };
        let is_larger = size(board) > size(&self.board);
        if is_larger {
            self.board = board.clone();
        }
        is_larger
    }

    /// The board is a grid, and not only rows of items.
    pub fn has_grid(&self) -> bool {
        self.board.iter().any(|part| matches!(part, Part::Squares(_)))
    }

    pub fn code(&self, listing: &Listing) -> CodeSize {
        let function = if listing.is_users {
            self.searching.clone().or(self.running.clone()).unwrap_or(0..1)
        } else {
            listing.stepping_lines()
        };
        CodeSize::of(listing, function, self.variables.clone())
    }
}
