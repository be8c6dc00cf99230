use std::cell::Cell;

use super::*;
use crate::sudoku::solver;
use crate::sudoku::testing::{plain_solutions, puzzles, size};

fn kinds() -> impl Iterator<Item = (Size, Difficulty)> {
    Size::ALL.into_iter().flat_map(|size| Difficulty::of_size(size).iter().map(move |&level| (size, level)))
}

#[test]
fn every_kind_has_one_solution_and_symmetric_givens() {
    for (size, difficulty) in kinds() {
        for puzzle in puzzles(size, difficulty, 2).take(if size.side() <= 9 { 4 } else { 1 }) {
            assert_eq!((puzzle.size(), puzzle.check(), solver::count(&puzzle, 2)), (size, Ok(()), 1), "{puzzle}");
            assert!(size.side() > 9 || plain_solutions(&puzzle, 2).len() == 1, "{puzzle}");
            let given = || puzzle.cells().iter().map(|&digit| digit != 0);
            assert!(given().eq(given().rev()), "{puzzle}");
        }
    }
}

#[test]
fn seeds_give_the_same_puzzles_everywhere() {
    let third = |side, difficulty, seed| puzzles(size(side), difficulty, seed).nth(2).unwrap().to_string();
    assert_eq!(
        [third(4, Difficulty::Easy, 0), third(6, Difficulty::Expert, u64::MAX), third(9, Difficulty::Hard, 42)],
        [
            "...332.12.144...",
            ".4....1..4..4..62..62..4..5..1....6.",
            ".8.72...5.29.3..4.5..1.....295........7...6........574.....2..6.4..7.13.8...14.9."
        ]
    );
}

#[test]
fn without_a_seed_puzzles_differ() {
    let fresh = || Generator::new(Size::NINE, Difficulty::Easy, None).unwrap().puzzle(0, &|| false).unwrap();
    assert_ne!(fresh(), fresh());
}

#[test]
fn a_difficulty_that_the_size_lacks_is_refused() {
    let refusal = Generator::new(size(4), Difficulty::Hard, None).err().unwrap();
    assert_eq!(refusal.0, "no 4×4 puzzle is hard: singles solve them all, so choose easy or a larger size");
    assert_eq!([4, 6].map(|side| Difficulty::usual(size(side))), [Difficulty::Easy, Difficulty::Medium]);
}

#[test]
fn stopping_ends_the_work_at_once_and_keeps_the_series() {
    let generator = Generator::new(size(12), Difficulty::Medium, Some(3)).unwrap();
    let asked = Cell::new(0);
    assert_eq!(generator.puzzle(0, &|| asked.replace(asked.get() + 1) >= 20), Err(Stopped));
    assert_eq!(asked.get(), 21);
    assert_eq!(generator.puzzle(0, &|| false).ok(), puzzles(size(12), Difficulty::Medium, 3).next());
}
