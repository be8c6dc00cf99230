//! What the panels of a run will have to hold. A scout runs ahead to find out, so that the layout holds still.

use std::ops::Range;
use std::time::Instant;

use crate::problem_kit::listing::Listing;
use crate::run::{Board, DUPLICATE, Kind, Kinds, Part, Progress, Run, StackRow, USED};
use crate::tui::widgets::code::CodeSize;
use crate::tui::widgets::stack::StackSize;
use crate::tui::widgets::{board, variables};

/// The scout looks at every step up to this one, and then only at calls and answers.
const LAST_STEP_IN_FULL: u64 = 1_500;
const LAST_STEP_SCOUTED: u64 = 20_000;
/// It measures the panels at each of the first steps, then at each that shows something new, and only so often.
const STEPS_ALWAYS_MEASURED: u64 = 12;
const MOST_MEASUREMENTS: u32 = 120;
const COMPARED_LOOPS: u64 = 100;
const COMPARED_CHOICES: usize = 20;
/// More columns or rows than any board takes.
const AMPLE_ROOM: i32 = 1000;

#[derive(Default)]
pub struct Needs {
    scout: Option<Box<dyn Run>>,
    measurements: u32,
    /// The largest so far. Empty if a user's program has shown none.
    pub board: Board,
    pub stack: StackSize,
    /// The rows of nodes in the tree.
    pub levels: usize,
    /// For each level of the tree, the depth of its calls. A user's search may begin some calls down the stack.
    depths: Vec<usize>,
    /// In a user's file, the lines that the recursive calls have run.
    searching_lines: Option<Range<usize>>,
    /// And those that any call has.
    running_lines: Option<Range<usize>>,
    /// The columns of each variable, where they take the most.
    variables: Vec<i32>,
    pub has_answers: bool,
    pub has_cuts: bool,
    pub has_duplicates: bool,
    /// A choice on the path cannot be chosen again.
    pub uses_once: bool,
    /// Some call has other choices than the first has.
    loops_differ: bool,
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
                if scout.step() < LAST_STEP_IN_FULL { Kinds::ALL } else { Kinds::of([Kind::Call, Kind::Solution]) };
            let progress = scout.advance(LAST_STEP_SCOUTED, stop);
            let is_new = self.notice(&*scout) || scout.step() <= STEPS_ALWAYS_MEASURED;
            if progress == Progress::Still || (is_new && self.measurements < MOST_MEASUREMENTS) {
                self.measure(&*scout);
            }
            match progress {
                Progress::Still => return true,
                Progress::Moved if Instant::now() < deadline || self.decides_first_layout(&*scout) => {}
                _ => {
                    self.scout = Some(scout);
                    return progress == Progress::Waiting;
                }
            }
        }
    }

    /// Beside a large board, a stack that grew after the first picture would push the other panels about. The first
    /// steps of such a run are cheap, so they are not put off.
    fn decides_first_layout(&self, scout: &dyn Run) -> bool {
        scout.step() < LAST_STEP_IN_FULL && scout.built_in().is_some() && board::is_chess_or_sudoku(&self.board)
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
        let is_deeper = at.calls_open > self.stack.calls || levels > self.levels;
        let is_first_answer = at.is(Kind::Solution) && !self.has_answers;
        self.stack.calls = self.stack.calls.max(at.calls_open);
        self.levels = self.levels.max(levels);
        self.has_answers |= at.counts.solutions > 0;
        self.has_cuts |= at.counts.cuts > 0;
        self.has_duplicates |= run.reason() == Some(DUPLICATE);
        self.uses_once |= run.reason() == Some(USED);
        if at.is(Kind::Call) && !self.loops_differ && at.counts.calls < COMPARED_LOOPS {
            self.compare_loop(run);
        }
        let may_open_new_level = at.is(Kind::Call) && at.levels_open > self.depths.len();
        if may_open_new_level && run.call(at.depth()).is_some_and(|call| call.level == Some(self.depths.len())) {
            self.depths.push(at.depth());
        }
        let runs_new_line = self.notice_line(run);
        is_deeper || is_first_answer || runs_new_line
    }

    fn compare_loop(&mut self, run: &dyn Run) {
        let turns = run.turns(run.position().levels_open.saturating_sub(1));
        let labels: Vec<_> = turns.iter().take(COMPARED_CHOICES).map(|turn| run.short_label(turn.choice)).collect();
        if self.first_loop.is_empty() {
            self.first_loop.clone_from(&labels);
        }
        self.loops_differ = !labels.is_empty() && labels != self.first_loop;
    }

    /// True if a user's program runs a line outside those known so far.
    fn notice_line(&mut self, run: &dyn Run) -> bool {
        let at = run.position();
        let Some(line) = run.program().and_then(|program| program.line()?.checked_sub(1)) else { return false };
        if at.in_helper {
            return false;
        }
        let mut is_new = include(&mut self.running_lines, line);
        let is_known = self.searching_lines.as_ref().is_some_and(|lines| lines.contains(&line));
        if !is_known && run.call(at.depth()).is_some_and(|call| call.level.is_some()) {
            is_new |= include(&mut self.searching_lines, line);
        }
        is_new
    }

    fn measure(&mut self, run: &dyn Run) {
        self.measurements += 1;
        self.make_room_for_board(&run.board());
        let depth = run.position().depth();
        for row in StackRow::at_depths(run, depth..depth + 1) {
            self.stack.make_room_for(&row);
        }
        self.prints |= !run.printed(1).is_empty();
        let variables: Vec<_> = run.variables().iter().map(variables::columns).collect();
        if variables.iter().sum::<i32>() > self.variables.iter().sum() {
            self.variables = variables;
        }
    }

    pub fn make_room_for_board(&mut self, board: &Board) {
        let size = |board: &Board| {
            let (columns, rows) = board::size(board, AMPLE_ROOM, AMPLE_ROOM);
            let cells: usize = board.iter().map(|part| part.cells().len()).sum();
            (!board.is_empty(), rows, columns, cells)
        };
        if size(board) > size(&self.board) {
            self.board = board.clone();
        }
    }

    /// The board is a grid, and not only rows of items.
    pub fn has_grid(&self) -> bool {
        self.board.iter().any(|part| matches!(part, Part::Squares(_)))
    }

    /// What a call has left to choose from is worth writing in the tree.
    pub fn shows_what_is_left(&self) -> bool {
        !self.has_grid() && (self.loops_differ || self.uses_once)
    }

    /// The depth on the stack of the calls at this level of the tree.
    pub fn depth_of_level(&self, level: usize) -> usize {
        match (self.depths.get(level), self.depths.last()) {
            (Some(&depth), _) => depth,
            (None, Some(&deepest)) => deepest + level + 1 - self.depths.len(),
            (None, None) => level,
        }
    }

    pub fn code(&self, listing: &Listing) -> CodeSize {
        let function = if listing.is_users {
            self.searching_lines.clone().or(self.running_lines.clone()).unwrap_or(0..1)
        } else {
            listing.stepping_lines()
        };
        CodeSize::of(listing, function, self.variables.clone())
    }
}
