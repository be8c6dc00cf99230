//! The problem's spec: its names, input and variants, and how a search is built from them.

use std::rc::Rc;

use super::{Puzzle, WordSearch, bugs, exam, forms};
use crate::problem_kit::{Arguments, Bug, Family, Param, ParamType, Spec, Value, Variant, Watchable};
use crate::search::Choice;
use crate::words::Refusal;

const EELS: &[&str] = &[r#"[["E","E","T"],["L","S","A"]]"#, "EELS"];

pub static SPEC: Spec = Spec {
    name: "word-search",
    leetcode: &[(79, "word-search")],
    family: Family::Boards,
    params: &[
        Param { name: "board", aliases: &["grid"], shape: ParamType::Letters },
        Param { name: "word", aliases: &[], shape: ParamType::Text },
    ],
    example: EELS,
    exams: &[exam::EXAM],
    forms: forms::FORMS,
    stops_at_first: true,
    bugs: &[Bug { name: "no-undo", example: EELS }],
    build,
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let [Value::Letters(board), Value::Text(word)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    let letters = board.concat();
    let rows = board.len();
    let cols = board.first().map_or(0, Vec::len);
    let mut moves: Vec<_> = (0..letters.len()).collect();
    let mut around: Vec<_> = Vec::new();
    for square in 0..letters.len() {
        let row = square / cols;
        let col = square % cols;
        let first = moves.len() as Choice;
        let neighbours = [(row.wrapping_sub(1), col), (row, col + 1), (row + 1, col), (row, col.wrapping_sub(1))];
        moves.extend(
            neighbours.iter().filter(|&&(row, col)| row < rows && col < cols).map(|(row, col)| row * cols + col),
        );
        around.push(first..moves.len() as Choice);
    }
    let used = vec![None; letters.len()];
    let puzzle = Rc::new(Puzzle { letters, cols, word: word.chars().collect(), moves, around });
    Ok(bugs::plant(WordSearch { puzzle, path: Vec::new(), used }, variant.bug))
}
