//! The problem's spec: its names, input and variants, and how a search is built from them.

use super::{JUMPS, Tour, bugs, forms};
use crate::problem_kit::{Arguments, Bug, Family, Param, ParamType, Spec, Value, Variant, Watchable};
use crate::words::{Refusal, refusal};

const LARGEST: i64 = 30;

pub static SPEC: Spec = Spec {
    name: "knights-tour",
    aliases: &["knight's-tour", "knight-tour"],
    family: Family::More,
    params: &[Param { name: "n", aliases: &[], shape: ParamType::Number { least: 1, most: LARGEST } }],
    options: &[
        Param { name: "row", aliases: &[], shape: ParamType::Number { least: 0, most: LARGEST - 1 } },
        Param { name: "col", aliases: &[], shape: ParamType::Number { least: 0, most: LARGEST - 1 } },
    ],
    example: &["5"],
    stops_at_first: true,
    strategies: &["loop", "fewest-exits"],
    quickest: Some("fewest-exits"),
    bugs: &[Bug { name: "no-undo", example: &["5"] }],
    build,
    forms: forms::FORMS,
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let [n, row, col] = match input.0[..] {
        [Value::Number(n)] => [n, 0, 0],
        [Value::Number(n), Value::Number(row), Value::Number(col)] => [n, row, col],
        _ => return Err(Arguments::mismatch()),
    }
    .map(|number| number as usize);
    if row >= n || col >= n {
        return Err(refusal!("knights-tour-off-board", row = row, col = col, last = n - 1));
    }
    let moves_from = |square: usize| {
        let on_board = |line: usize, by| line.checked_add_signed(by).filter(|&line| line < n);
        JUMPS
            .iter()
            .filter_map(|&(down, across)| Some(on_board(square / n, down)? * n + on_board(square % n, across)?))
            .collect()
    };
    let start = row * n + col;
    let search = Tour {
        n,
        moves: (0..n * n).map(moves_from).collect(),
        path: vec![start],
        visited: (0..n * n).map(|square| square == start).collect(),
        takes_fewest_exits: variant.strategy.is_some(),
    };
    Ok(bugs::plant(search, variant.bug))
}
