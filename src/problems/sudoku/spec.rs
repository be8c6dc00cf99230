//! The problem's spec: its names, input and variants, and how a search is built from them.

use super::exact_cover::ExactCover;
use super::fewest_candidates::FewestCandidates;
use super::grid_search::Sudoku;
use super::only_candidates::OnlyCandidates;
use super::{bugs, exam, forms};
use crate::problem_kit::{Arguments, Bug, Family, Param, ParamType, Spec, Value, Variant, Watchable};
use crate::values::{BoardKind, DisplayHints};
use crate::words::Refusal;

const NEWSPAPER: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

pub static SPEC: Spec = Spec {
    name: "sudoku",
    leetcode: &[(37, "sudoku-solver")],
    family: Family::Boards,
    params: &[Param { name: "board", aliases: &["puzzle"], shape: ParamType::Puzzle }],
    example: &[NEWSPAPER],
    exams: &[exam::EXAM],
    forms: forms::FORMS,
    stops_at_first: true,
    strategies: &["first-empty", "fewest-candidates", "exact-cover", "only-candidates"],
    quickest: Some("exact-cover"),
    keeps_default_strategy: true,
    bugs: &[
        Bug { name: "no-undo", example: &[NEWSPAPER] },
        Bug { name: "ignore-result", example: &["easy-4x4"] },
        Bug { name: "no-return-false", example: &[NEWSPAPER] },
    ],
    boolean_bugs: &["ignore-result", "no-return-false"],
    build,
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    hints: DisplayHints { board: Some(BoardKind::Sudoku), ..DisplayHints::NONE },
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    // When a player has begun the puzzle, the search starts from the player's grid. A second grid then holds the
    // original givens, so that they can be shown apart from the player's digits.
    let (start, givens) = match &input.0[..] {
        [Value::Puzzle(givens)] => (givens, givens),
        [Value::Puzzle(position), Value::Puzzle(givens)] => (position, givens),
        _ => return Err(Arguments::mismatch()),
    };
    start.check()?;
    Ok(match variant.strategy {
        Some("fewest-candidates") => Box::new(Sudoku::<FewestCandidates>::new(start, givens)),
        Some("exact-cover") => Box::new(Sudoku::<ExactCover>::new(start, givens)),
        Some("only-candidates") => Box::new(Sudoku::<OnlyCandidates>::new(start, givens)),
        _ => bugs::plant(Sudoku::new(start, givens), variant.bug),
    })
}
