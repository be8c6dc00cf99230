//! What is asked of each puzzle, and how the answer is printed.

use std::io::{self, Write};
use std::ops::ControlFlow;

use super::chunks::Chunk;
use super::printout::Printout;
use super::solutions::search;
use crate::cli::arguments::digits::{Digits, alphabet_for};
use crate::cli::outcome::{Outcome, Status};
use crate::problem_kit::Variant;
use crate::sudoku::formats::{self, Entry, Format};
use crate::sudoku::{Grid, Size, solver};
use crate::words::Refusal;

/// A puzzle with this many solutions may have any number.
const QUICK_COUNT: u64 = 1 << 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionFormat {
    Line,
    Grid,
    Json,
}

#[derive(Clone, Copy)]
pub struct Query<'a> {
    /// `None` asks only how many solutions there are.
    pub print: Option<SolutionFormat>,
    pub digits: Option<Digits>,
    pub limit: u64,
    /// With one, the search that the player shows stands in for the fast solver.
    pub variant: Option<&'a Variant>,
}

impl Query<'_> {
    pub fn wants_first(self) -> bool {
        self.print.is_some() && self.limit == 1
    }

    /// Whether a count and one solution are all it takes, which the solver finds for many puzzles at once.
    fn goes_in_bulk(self) -> bool {
        self.variant.is_none() && (self.print.is_none() || self.limit == 1)
    }

    pub fn is_quick(self, puzzle: &Grid) -> bool {
        self.goes_in_bulk() && puzzle.size().side() <= Size::NINE.side()
    }

    /// Prints solutions as they are found, and tells whether there was one.
    /// `gap` goes between those of `SolutionFormat::Line`, and `tell` hears how many there are so far.
    pub fn answer(self, puzzle: &Grid, gap: u8, out: &mut impl Write, tell: &mut dyn FnMut(u64)) -> io::Result<bool> {
        let mut text = Vec::new();
        let mut count = 0;
        let mut written = Ok(());
        if self.print.is_none() && self.variant.is_none() {
            count = solver::count(puzzle, self.limit);
        } else {
            search(puzzle, self.variant, &mut |solution| {
                let gap = if count == 0 { None } else { Some(gap) };
                self.write_solution(&solution.clone().written_in(puzzle.alphabet()), gap, &mut text);
                written = out.write_all(&text);
                text.clear();
                count += 1;
                tell(count);
                if count < self.limit && written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
        }
        written?;
        self.write_end(count, &mut text);
        out.write_all(&text).map(|()| count > 0)
    }

    /// `grids` is only room to work in, kept from chunk to chunk.
    pub fn answer_chunk(self, chunk: Chunk, grids: &mut Vec<Grid>, printout: &mut Printout) -> Outcome {
        // For each entry, the line of its grid in `grids`, or why it has none.
        let mut lines = Vec::new();
        grids.clear();
        chunk.for_each(|entry| match entry.grid {
            Ok(grid) => {
                grids.push(grid);
                lines.push(Ok(entry.line));
            }
            Err(refusal) => lines.push(Err(refusal)),
        });
        let counts = self.count_the_quick(grids);
        let mut status = Status::Done;
        let mut index = 0;
        for line in lines {
            let is_after_another = printout.begin_puzzle();
            if is_after_another && self.print == Some(SolutionFormat::Grid) {
                printout.text().push(b'\n');
            }
            status = status.max(match line {
                Ok(line) => {
                    let count = counts.get(index).copied().flatten();
                    let status = self.print_answer(&grids[index], line, count, printout)?;
                    index += 1;
                    status
                }
                Err(refusal) => self.refuse(refusal, printout),
            });
        }
        Ok(status)
    }

    /// With a `count`, the puzzle was solved in bulk, and `grid` is its first solution if it has one.
    #[inline]
    fn print_answer(self, grid: &Grid, line: u64, count: Option<u64>, printout: &mut Printout) -> Outcome {
        // A solution proves that no given is repeated, which takes longer to check than to solve.
        let is_solved = count.is_some_and(|count| count > 0);
        if !is_solved && let Err(refusal) = (Entry { line, title: None, grid: Ok(grid.clone()) }).checked() {
            return Ok(self.refuse(refusal, printout));
        }
        let Some(count) = count else {
            printout.print_so_far()?;
            return Ok(Status::of_answers(self.answer(grid, b' ', printout, &mut |_| {})?));
        };
        if is_solved {
            self.write_solution(grid, None, printout.text());
        }
        self.write_end(count, printout.text());
        Ok(Status::of_answers(is_solved))
    }

    fn refuse(self, refusal: Refusal, printout: &mut Printout) -> Status {
        printout.refuse(refusal, self.print == Some(SolutionFormat::Json));
        Status::BadInput
    }

    /// Solves in bulk. A puzzle that may take long is left as it is, with no count, so that no answer waits for it.
    fn count_the_quick(self, grids: &mut [Grid]) -> Vec<Option<u64>> {
        if !grids.iter().all(|grid| self.is_quick(grid)) {
            return Vec::new();
        }
        if self.limit <= QUICK_COUNT {
            return solver::solve_all(grids, self.limit).into_iter().map(Some).collect();
        }
        let counts = solver::solve_all(&mut grids.to_vec(), QUICK_COUNT);
        counts.into_iter().map(|count| (count < QUICK_COUNT).then_some(count)).collect()
    }

    /// `gap` is `None` for a puzzle's first solution. The last line is left open, for `write_end` or the next.
    fn write_solution(self, solution: &Grid, gap: Option<u8>, text: &mut Vec<u8>) {
        let Some(print) = self.print else { return };
        match (print, gap) {
            (SolutionFormat::Json, None) => text.extend(b"[\""),
            (SolutionFormat::Json, Some(_)) => text.extend(b"\",\""),
            (SolutionFormat::Grid, Some(_)) => text.extend(b"\n\n"),
            _ => text.extend(gap),
        }
        let format = if print == SolutionFormat::Grid { Format::Grid } else { Format::Line };
        match alphabet_for(solution, self.digits) {
            same if same == solution.alphabet() => formats::write(solution, format, text),
            other => formats::write(&solution.clone().written_in(other), format, text),
        }
        text.pop();
    }

    fn write_end(self, count: u64, text: &mut Vec<u8>) {
        match (self.print, count) {
            (None, 0..10) => text.push(b'0' + count as u8),
            (None, _) => text.extend(count.to_string().bytes()),
            (Some(SolutionFormat::Json), 0) => text.extend(b"[]"),
            (Some(SolutionFormat::Json), _) => text.extend(b"\"]"),
            (Some(_), 0) => text.extend(b"no solution"),
            (Some(_), _) => {}
        }
        text.push(b'\n');
    }
}
