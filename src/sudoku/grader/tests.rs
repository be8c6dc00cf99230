use super::*;
use crate::sudoku::solver;
use crate::sudoku::testing::{grid, plain_solutions, puzzles, size};

/// An empty grid's notes, where each of `narrowed` leaves some cells only some digits.
fn notes_with(narrowed: &[(&[usize], u16)]) -> Notes {
    let mut notes = Notes::new(&Grid::empty(Size::NINE));
    for &(cells, digits) in narrowed {
        notes.strike(cells.iter().copied(), !digits);
    }
    notes
}

/// The cells in which a technique strikes out the digit 1.
fn ones_struck(technique: Technique, narrowed: &[(&[usize], u16)]) -> Vec<usize> {
    let mut notes = notes_with(narrowed);
    let before = notes.candidates;
    assert!(technique(&mut notes));
    (0..81).filter(|&cell| before[cell] & !notes.candidates[cell] & 1 != 0).collect()
}

#[test]
fn singles_are_naked_or_hidden() {
    let mut notes = notes_with(&[(&[40], 0b100), (&[0, 1, 2, 3, 5, 6, 7, 8], !1)]);
    assert!(techniques::singles(&mut notes));
    assert_eq!((notes.grid.cells()[40], notes.grid.cells()[4], notes.grid.givens()), (3, 1, 2));
}

#[test]
fn locked_candidates_point_and_claim() {
    let (rest_of_row, rest_of_box) = ([3, 4, 5, 6, 7, 8], [9, 10, 11, 18, 19, 20]);
    assert_eq!(ones_struck(techniques::locked_candidates, &[(&rest_of_box, !1)]), rest_of_row);
    assert_eq!(ones_struck(techniques::locked_candidates, &[(&rest_of_row, !1)]), rest_of_box);
}

#[test]
fn subsets_are_naked_or_hidden() {
    assert_eq!(ones_struck(techniques::subsets::<2>, &[(&[0, 8], 0b11)]), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(ones_struck(techniques::subsets::<2>, &[(&[1, 2, 3, 4, 5, 6, 7], !0b110)]), [0, 8]);
    let triple: [(&[usize], u16); 3] = [(&[0], 0b011), (&[4], 0b110), (&[8], 0b101)];
    assert!(!techniques::subsets::<2>(&mut notes_with(&triple)));
    assert_eq!(ones_struck(techniques::subsets::<3>, &triple), [1, 2, 3, 5, 6, 7]);
    assert_eq!(ones_struck(techniques::subsets::<3>, &[(&[1, 2, 3, 5, 6, 7], !0b1110)]), [0, 4, 8]);
}

#[test]
fn fish_swim_along_rows_and_columns() {
    for (technique, lines) in [(techniques::fish::<2> as Technique, &[0, 4][..]), (techniques::fish::<3>, &[0, 4, 8])] {
        let cells = |in_row: bool, in_column: bool| -> Vec<usize> {
            (0..81).filter(|at| (lines.contains(&(at / 9)), lines.contains(&(at % 9))) == (in_row, in_column)).collect()
        };
        assert_eq!(ones_struck(technique, &[(&cells(true, false), !1)]), cells(false, true));
        assert_eq!(ones_struck(technique, &[(&cells(false, true), !1)]), cells(true, false));
    }
}

#[test]
fn an_xy_wing_strikes_where_both_wings_see() {
    assert_eq!(ones_struck(techniques::xy_wing, &[(&[0], 0b110), (&[4], 0b011), (&[36], 0b101)]), [40]);
}

#[test]
fn no_technique_ever_strikes_out_the_solution() {
    let mut fired = [false; TECHNIQUES.len()];
    for (side, count) in [(6, 5), (8, 10), (9, 20), (12, 3), (16, 1)] {
        for puzzle in puzzles(size(side), Difficulty::Hard, 7).take(count) {
            let (solution, mut notes) = (solver::first(&puzzle).unwrap(), Notes::new(&puzzle));
            // Hardest first, so that each has the most chances to go wrong.
            while let Some(used) = TECHNIQUES.iter().rposition(|(_, technique)| technique(&mut notes)) {
                fired[used] = true;
            }
            assert_eq!(notes.grid, solution, "{puzzle}");
        }
    }
    assert_eq!(fired, [true; TECHNIQUES.len()]);
}

/// Every full 4×4 grid is one of these two, shuffled.
#[test]
fn singles_solve_every_four_by_four_puzzle() {
    let all = plain_solutions(&Grid::empty(size(4)), usize::MAX);
    assert_eq!(all.len(), 288);
    for full in ["1234341221434321", "1234341223414123"].map(grid) {
        let differing = |other: &Grid| {
            (0..16).filter(|&at| other.cells()[at] != full.cells()[at]).map(|at| 1u16 << at).sum::<u16>()
        };
        let rivals: Vec<u16> = all.iter().filter(|&other| *other != full).map(differing).collect();
        for givens in (0..=u16::MAX).filter(|givens| rivals.iter().all(|rival| rival & givens != 0)) {
            let mut puzzle = full.clone();
            members(!givens).for_each(|cell| puzzle.set(cell, 0));
            assert_eq!(grade(&puzzle), Difficulty::Easy, "{puzzle}");
        }
    }
}
