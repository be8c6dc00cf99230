//! The problem's spec: its names, input and variants, and how a search is built from them.

use super::brute_force::BruteForce;
use super::chessboard::Chessboard;
use super::fewest_candidates::FewestCandidates;
use super::forward_check::ForwardCheck;
use super::{Queens, bugs, exam, forms};
use crate::problem_kit::{Arguments, Bug, Family, FastCount, Param, ParamType, Spec, Value, Variant, Watchable};
use crate::values::{BoardKind, DisplayHints};
use crate::words::{Refusal, refusal};

pub static SPEC: Spec = Spec {
    name: "queens",
    leetcode: &[(51, "n-queens"), (52, "n-queens-ii")],
    family: Family::Boards,
    params: &[Param { name: "n", aliases: &[], shape: ParamType::Number { least: 1, most: 64 } }],
    options: &[
        Param { name: "given", aliases: &[], shape: ParamType::Squares },
        Param { name: "distinct", aliases: &[], shape: ParamType::Switch },
    ],
    example: &["8"],
    exams: &[exam::EXAM, exam::TOTAL],
    forms: forms::FORMS,
    strategies: &["row-by-row", "forward-check", "fewest-candidates", "brute-force"],
    quickest: Some("fewest-candidates"),
    keeps_default_strategy: true,
    bugs: &[Bug { name: "no-undo", example: &["4"] }],
    build,
    fast_count: |input| match input.0[..] {
        [Value::Number(n)] => Some(FastCount::Queens { n: n as usize, distinct: false }),
        [Value::Number(n), Value::Squares(ref given), Value::Switch(distinct)] if given.is_empty() => {
            Some(FastCount::Queens { n: n as usize, distinct })
        }
        _ => None,
    },
    answers_are_boards: true,
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    hints: DisplayHints { board: Some(BoardKind::Queens), ..DisplayHints::NONE },
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let (board, distinct) = match input.0[..] {
        [Value::Number(n)] => (Chessboard::new(n as usize), false),
        [Value::Number(n), Value::Squares(ref given), Value::Switch(distinct)] => {
            (board_with(n as usize, given)?, distinct)
        }
        _ => return Err(Arguments::mismatch()),
    };
    Ok(match variant.strategy {
        Some("forward-check") => Box::new(Queens::<ForwardCheck>::new(board, distinct)),
        Some("fewest-candidates") => Box::new(Queens::<FewestCandidates>::new(board, distinct)),
        Some("brute-force") => Box::new(Queens::<BruteForce>::new(board, distinct)),
        _ => bugs::plant(Queens::new(board, distinct), variant.bug),
    })
}

fn board_with(n: usize, given: &[[usize; 2]]) -> Result<Chessboard, Refusal> {
    let mut board = Chessboard::new(n);
    let name = |[row, col]: [usize; 2]| format!("{row},{col}");
    for (index, &square @ [row, col]) in given.iter().enumerate() {
        if row >= n || col >= n {
            return Err(refusal!("queens-given-off-board", square = name(square), last = n - 1));
        }
        let attacks = |other: &&[usize; 2]| {
            let [r, c] = **other;
            **other != square && (r == row || c == col || r.abs_diff(row) == c.abs_diff(col))
        };
        if let Some(&other) = given[..index].iter().find(attacks) {
            return Err(refusal!("queens-given-attacked", one = name(other), other = name(square)));
        }
        board.give(row, col);
    }
    Ok(board)
}
