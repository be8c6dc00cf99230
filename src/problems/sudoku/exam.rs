//! How a user's solution is examined.

use serde_json::{Value as Json, json};

use crate::problem_kit::Value;
use crate::problem_kit::exam::{ExamSpec, Judge, Picker, rules};
use crate::sudoku::{Grid, solver};
use crate::values::{Signature, Type};
use crate::words::t;

const SOLVED: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

pub const EXAM: ExamSpec = ExamSpec {
    signature: Signature { function: "solveSudoku", params: &[("board", Type::CHAR_GRID)], returns: Type::NOTHING },
    judge: Judge::Filled,
    allows: |input| matches!(input, [Value::Puzzle(grid)] if grid.cells().len() == 81 && grid.givens() < 81 && solver::count(grid, 2) == 1),
    edge_cases: &[
        ".34678912672195348198342567859761423426853791713924856961537284287419635345286179",
        "53467891267219534819834256785976142342685379171392485696153728428741963534528617.",
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    ],
    random,
    broken_rule,
    // Each needs a guess, and plain backtracking soon solves it from whichever corner it starts.
    corners: &[
        ".7....4.5...86.1....9.2..8..6..84..1.815.364.4..69..7..9..3.2....8.56...7.3....6.",
        "...9..238....271...4....79.19.3...2.3...7...1.2...8.43.19....7...759....253..1...",
        ".9..651..85........342....6.7..4......96.23......9..1.6....874........83..731..2.",
        "2....6....6..932..4.35.....3.....85.98.....64.45.....9.....81.3..832..9....6....2",
        "1....8.9.2..7...38..7....2.59.3.........5.........9.46.3....8..97...6..1.6.1....9",
    ],
    literals: || vec![json!(9), json!(3), json!("."), json!("123456789")],
    ..ExamSpec::PLAIN
};

/// A solved grid with its digits, rows and columns shuffled, and some of its cells emptied.
fn random(picker: &mut Picker, size: usize) -> Vec<Value> {
    let mut lines = || -> Vec<usize> {
        let bands = picker.shuffled(&[0, 3, 6]);
        bands.into_iter().flat_map(|band| picker.shuffled(&[band, band + 1, band + 2])).collect()
    };
    let rows = lines();
    let cols = lines();
    let digits = picker.distinct(9, 1..=9);
    let solved = |cell: usize| usize::from(SOLVED.as_bytes()[rows[cell / 9] * 9 + cols[cell % 9]] - b'1');
    let mut cells: Vec<u8> = (0..81).map(|cell| digits[solved(cell)] as u8).collect();
    for cell in picker.distinct(6 + 5 * size, 0..=80) {
        cells[cell as usize] = 0;
    }
    Grid::from_cells(&cells).map(|grid| Value::Puzzle(Box::new(grid))).into_iter().collect()
}

fn broken_rule(input: &[Value], answer: &Json) -> Option<String> {
    let [Value::Puzzle(puzzle)] = input else { return None };
    let size = puzzle.size();
    let line = rules::read::<Vec<Vec<char>>>(answer).map(|rows| String::from_iter(rows.concat()));
    let Some(grid) = line.and_then(|line| Grid::from_line(&line)).filter(|grid| grid.size() == size) else {
        return Some(t!("rule-no-grid"));
    };
    let changed = (0..size.cells()).find(|&cell| ![0, grid.cells()[cell]].contains(&puzzle.cells()[cell]));
    let empty = grid.cells().iter().position(|&digit| digit == 0);
    (changed.map(|cell| t!("rule-given-changed", cell = size.cell_name(cell))))
        .or_else(|| {
            let conflict = *grid.conflicts().first()?;
            Some(t!("rule-digit-twice", digit = conflict.digit, unit = conflict.unit.name()))
        })
        .or_else(|| empty.map(|cell| t!("rule-cell-empty", cell = size.cell_name(cell))))
}
