//! How a user's solution is examined.

use crate::problem_kit::Value;
use crate::problem_kit::exam::{Exam, Judge, Picker, constraints};
use crate::values::{Signature, Type};

pub const EXAM: Exam = Exam {
    signature: Signature {
        function: "exist",
        params: &[("board", Type::CHAR_GRID), ("word", Type::TEXT)],
        returns: Type::BOOL,
    },
    judge: Judge::Exists,
    fixed: &[],
    allows: |input| {
        matches!(input, [Value::Letters(rows), Value::Text(word)]
            if (1..=6).contains(&rows.len()) && (1..=6).contains(&rows[0].len()) && constraints::text(word, 15, 'A'..='z'))
    },
    edge_cases: &[
        r#"[["A"]] "A""#,
        r#"[["A"]] "a""#,
        r#"[["A"]] "AA""#,
        r#"[["A","B"]] "ABA""#,
        r#"[["A","B","C","E"],["S","F","E","S"],["A","D","E","E"]] "ABCESEEEFS""#,
    ],
    random,
    broken_rule: |_, _| None,
};

/// The word is read off a walk. Half of the walks cheat as a faulty search might, so their words are only nearly there.
fn random(picker: &mut Picker, size: usize) -> Vec<Value> {
    let height = 1 + picker.below(size.min(4));
    let width = 1 + picker.below(size.min(5));
    let alphabet = picker.one_of(&["AB", "AAB", "ABC", "ABCDEFGH"]);
    let rows: Vec<Vec<char>> = (0..height).map(|_| picker.text(width, alphabet).chars().collect()).collect();
    let mut walk = vec![(picker.below(height), picker.below(width))];
    let cheats_at = picker.one_in(2).then(|| picker.below(size));
    for turn in 0..size {
        let (row, col) = walk[turn];
        let squares = (0..height).flat_map(|row| (0..width).map(move |col| (row, col)));
        let is_fair = |to: &(usize, usize)| to.0.abs_diff(row) + to.1.abs_diff(col) == 1 && !walk.contains(to);
        let next: Vec<_> = squares.filter(|to| is_fair(to) != (cheats_at == Some(turn))).collect();
        if next.is_empty() {
            break;
        }
        walk.push(picker.one_of(&next));
    }
    let word = walk.iter().map(|&(row, col)| rows[row][col]).collect();
    vec![Value::Letters(rows), Value::Text(word)]
}
