//! How a user's solution is examined.

use crate::problem_kit::Value;
use crate::problem_kit::exam::{ExamSpec, Judge, Picker};
use crate::values::{Signature, Type};

const LONGEST_WORD: usize = 15;

pub const EXAM: ExamSpec = ExamSpec {
    signature: Signature {
        function: "exist",
        params: &[("board", Type::CHAR_GRID), ("word", Type::TEXT)],
        returns: Type::BOOL,
    },
    judge: Judge::Exists,
    allows: |input| {
        matches!(input, [Value::Letters(rows), Value::Text(word)]
            if (1..=6).contains(&rows.len()) && (1..=6).contains(&rows[0].len()) && (1..=LONGEST_WORD).contains(&word.len())
&& word.chars().chain(rows.concat()).all(|letter| letter.is_ascii_alphabetic()))
    },
    edge_cases: &[
        r#"[["A"]] "A""#,
        r#"[["A"]] "a""#,
        r#"[["A"]] "AA""#,
        r#"[["A","B"]] "ABA""#,
        r#"[["A","B","C","E"],["S","F","E","S"],["A","D","E","E"]] "ABCESEEEFS""#,
    ],
    random,
    // On the first three, a search that remembers where it has failed gives up too soon, in whatever order it turns.
    corners: &[
        "CAAA,ACAA,AAAA,AABA AAAACAAAAAABAAC",
        "AAAA,AABC,AABB,AAAB AAAAAAABBCBAAB",
        "ACCA,AAAB,BAAA,AAAA,AACA BAAAAABAAACCAAA",
        "AACBAA,AAAAAA,AAAAAA,ABAAAA,AAAAAA,AAAAAA BAAAAAC",
        "abcdef,ghijkl,mnopqr,stuvwx,yzABCD,EFGHIJ JDxrlfedcbagmsy",
        "abcdef,ghijkl,mnopqr,stuvwx,yzABCD,EFGHIJ EFGHIJDCBAzysts",
        "aaaaaa,bcdefg,bcdefg,bcdefg,bcdefg,aaaaaZ ZaaaaabbbbaaaaZ",
    ],
    large: Some(|picker| {
        let alphabet = picker.one_of(&["AB", "abZ", "AAb"]);
        board_and_word(picker, [6, 6], alphabet, LONGEST_WORD - 1)
    }),
    ..ExamSpec::PLAIN
};

fn random(picker: &mut Picker, size: usize) -> Vec<Value> {
    let height = 1 + picker.below(size.min(4));
    let width = 1 + picker.below(size.min(5));
    let alphabet = picker.one_of(&["AB", "AAB", "ABC", "ABCDEFGH", "aA", "azZ"]);
    board_and_word(picker, [height, width], alphabet, size)
}

/// The word is read off a walk. Half of the walks cheat as a faulty search might, so their words are only nearly there.
fn board_and_word(picker: &mut Picker, [height, width]: [usize; 2], alphabet: &str, moves: usize) -> Vec<Value> {
    let rows: Vec<Vec<char>> = (0..height).map(|_| picker.text(width, alphabet).chars().collect()).collect();
    let mut walk = vec![(picker.below(height), picker.below(width))];
    let cheats_at = picker.one_in(2).then(|| picker.below(moves));
    for turn in 0..moves {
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
