//! How a user's solution is examined.

use serde_json::{Value as Json, json};

use crate::problem_kit::Value;
use crate::problem_kit::exam::{ExamSpec, Judge, rules};
use crate::values::{Signature, Type};
use crate::words::t;

pub const EXAM: ExamSpec = ExamSpec {
    signature: Signature { function: "solveNQueens", params: &[("n", Type::INT)], returns: Type::TEXT_LISTS },
    judge: Judge::Sequences,
    allows: |input| matches!(input, [Value::Number(1..=9)]),
    edge_cases: &["1"],
    random: |_, size| vec![Value::Number(size as i64)],
    broken_rule,
    corners: &["7", "8", "9"],
    literals: || vec![json!("Q"), json!(".")],
    ..ExamSpec::PLAIN
};

pub const TOTAL: ExamSpec = ExamSpec {
    signature: Signature { function: "totalNQueens", returns: Type::INT, ..EXAM.signature },
    judge: Judge::Count,
    title: Some("queens-count-title"),
    ..EXAM
};

fn broken_rule(input: &[Value], answer: &Json) -> Option<String> {
    let &[Value::Number(n)] = input else { return None };
    let rows: Vec<String> = rules::read(answer)?;
    let mut cols: Vec<usize> = Vec::new();
    for (row, text) in rows.iter().enumerate() {
        let queens: Vec<usize> = text.match_indices('Q').map(|(col, _)| col).collect();
        let &[col] = &queens[..] else { return Some(t!("rule-queens-in-row", row = row, queens = queens.len())) };
        if let Some(other) = cols.iter().position(|&other| other == col) {
            return Some(t!("rule-queens-column", row = row, other = other));
        }
        if let Some(other) = (0..row).find(|&other| cols[other].abs_diff(col) == row - other) {
            return Some(t!("rule-queens-diagonal", row = row, other = other));
        }
        cols.push(col);
    }
    let is_square = rows.len() as i64 == n && rows.iter().all(|row| row.len() == rows.len());
    (!is_square).then(|| t!("rule-board-size", side = n))
}
