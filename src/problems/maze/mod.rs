//! Maze: a way from S to E that enters no cell twice.

mod bugs;
mod flood;
mod forms;
mod keep_connected;
mod spec;

use std::cell::RefCell;
use std::rc::Rc;

use crate::problem_kit::notation::list;
use crate::problem_kit::{Answer, Moment, Watchable};
use crate::run::{Board, Cell, Content, Part, Role, Squares};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
use flood::Flood;
pub use spec::SPEC;

/// Up, right, down, left.
const STEPS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];

/// Cells are numbered row after row. A choice is `cell * 4 + direction`: a step out of that cell.
#[derive(Clone)]
struct Maze {
    cells: Rc<[u8]>,
    cols: usize,
    /// The cell that each step leads to, unless that is off the grid.
    targets: Rc<[Option<u32>]>,
    here: usize,
    path: Vec<usize>,
    marked: Vec<bool>,
    keeps_connected: bool,
    /// Room for that strategy to work in. It holds nothing between two tests, so checkpoints share it.
    flood: Rc<RefCell<Flood>>,
}

impl Problem for Maze {
    #[inline]
    fn call(&self) -> Call {
        let first = self.here as Choice * 4;
        if self.cells[self.here] == b'E' {
            Call { answer: true, choices: first..first }
        } else {
            Call::over(first..first + 4)
        }
    }

    #[inline]
    fn test(&self, step: Choice, _first: Choice) -> Test {
        match self.target(step) {
            None => Test::Reject("outside"),
            Some(cell) if self.cells[cell] == b'#' => Test::Reject("wall"),
            Some(cell) if self.marked[cell] => Test::Reject("visited"),
            Some(cell) if self.keeps_connected && !self.reaches_exit(cell) => Test::Reject("cut-off"),
            Some(_) => Test::Fits,
        }
    }

    #[inline]
    fn place(&mut self, step: Choice) {
        self.here = self.spot(step);
        self.marked[self.here] = true;
        self.path.push(self.here);
    }

    #[inline]
    fn undo(&mut self, step: Choice) {
        self.path.pop();
        self.marked[self.here] = false;
        self.here = origin(step);
    }

    /// The cell stepped into. A step off the grid stays where it is.
    #[inline]
    fn spot(&self, step: Choice) -> usize {
        self.target(step).unwrap_or(origin(step))
    }
}

#[inline]
fn origin(step: Choice) -> usize {
    step as usize / 4
}

impl Maze {
    /// The row and the column that a step leads to, which may be off the grid.
    fn heads_for(&self, step: Choice) -> (isize, isize) {
        let [row, col] = self.row_and_col(origin(step));
        let (down, across) = STEPS[step as usize % 4];
        (row as isize + down, col as isize + across)
    }

    #[inline]
    fn target(&self, step: Choice) -> Option<usize> {
        self.targets[step as usize].map(|cell| cell as usize)
    }

    fn row_and_col(&self, cell: usize) -> [usize; 2] {
        [cell / self.cols, cell % self.cols]
    }

    fn name(&self, cell: usize) -> String {
        let [row, col] = self.row_and_col(cell);
        format!("({row},{col})")
    }
}

impl Watchable for Maze {
    fn label(&self, step: Choice) -> String {
        let (row, col) = self.heads_for(step);
        format!("{row},{col}")
    }

    fn short_label(&self, step: Choice) -> String {
        ARROWS[step as usize % 4].into()
    }

    fn node_label(&self, path: &[Choice]) -> String {
        path.last().map(|&step| self.label(step)).unwrap_or_default()
    }

    fn arguments(&self, _depth: usize, frame: &Frame) -> String {
        let [row, col] = self.row_and_col(origin(frame.first));
        format!("{row}, {col}")
    }

    fn answer(&self) -> Answer<'_> {
        Answer::Squares(self.path.iter().map(|&cell| self.row_and_col(cell)).collect())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let mut variables = Vec::new();
        if let Some(frame) = moment.frame {
            let [row, col] = self.row_and_col(origin(frame.first));
            variables.extend([("row", row.to_string()), ("col", col.to_string())]);
        }
        if let Some(step) = moment.choice {
            let (row, col) = self.heads_for(step);
            variables.extend([("r", row.to_string()), ("c", col.to_string())]);
        }
        variables.push(("path", list(self.path.iter().map(|&cell| self.name(cell)))));
        variables
    }

    fn board(&self, moment: Moment) -> Board {
        let cell = |(spot, &mark): (usize, &u8)| {
            let was_entered = moment.walk.heat.get(spot).is_some_and(|&times| times > 0);
            let role = if self.marked[spot] { moment.role_of_standing() } else { Role::Given };
            match mark {
                b'#' => Cell::of(Content::Wall, Role::Out),
                b'.' if self.marked[spot] => Cell::new('•', role),
                b'.' if was_entered => Cell::new('×', Role::Out),
                b'.' => Cell::default(),
                _ => Cell::new(char::from(mark), role),
            }
            .at(spot)
        };
        let mut cells: Vec<_> = self.cells.iter().enumerate().map(cell).collect();
        for step in moment.standing().into_iter().skip(1) {
            cells[origin(step)].content = Content::Text(self.short_label(step));
        }
        if let Some(step) = moment.choice {
            let cell = &mut cells[self.spot(step)];
            cell.role = moment.role_of_choice();
            // The step that is turned down or taken back has the arrow that it has in the stack.
            if moment.kind != Kind::Place {
                cell.content = Content::Text(self.short_label(step));
            }
        }
        let squares =
            Squares { cols: self.cols, cells, numbered_from: Some(0), focus: self.here, ..Squares::default() };
        vec![Part::Squares(squares), Part::Note(t!("maze-note"))]
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let here = self.name(self.here);
        let Some(frame) = moment.frame else { return Some(t!("maze-start", cell = here)) };
        let cell = moment.choice.map(|step| format!("({})", self.label(step))).unwrap_or(here);
        Some(match (moment.kind, moment.reason) {
            (Kind::Call, _) if frame.answer => t!("maze-call-exit", cell = cell),
            (Kind::Call, _) => t!("maze-call", cell = cell),
            (Kind::Solution, _) => {
                t!("maze-solution", number = moment.walk.counts.solutions, steps = self.path.len() - 1)
            }
            (Kind::Place, _) => t!("maze-place", cell = cell),
            (Kind::Undo, _) => t!("maze-undo", cell = cell),
            (_, Some("outside")) => t!("maze-outside", cell = cell),
            (_, Some("wall")) => t!("maze-wall", cell = cell),
            (_, Some("visited")) => t!("maze-visited", cell = cell),
            (_, Some(_)) => t!("maze-cut-off", cell = cell),
            _ if moment.is_dead_end() => t!("maze-dead-end", cell = cell),
            _ => return None,
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        let cell = self.spot(moment.rejected_for("visited")?);
        moment.walk.path().into_iter().find(|&step| self.spot(step) == cell)
    }
}

#[cfg(test)]
mod tests;
