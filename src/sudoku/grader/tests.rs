use super::grade::find;
use super::*;
use crate::sudoku::Grid;
use crate::sudoku::random::Random;
use crate::sudoku::testing::{grid, plain_solutions, puzzles, size};
use crate::sudoku::{Size, Unit, members, solver};
use Technique::*;

/// An empty grid's notes, where each of `narrowed` leaves some cells only some digits.
fn notes_with(narrowed: &[(&[usize], u16)]) -> Notes {
    let mut notes = Notes::new(&Grid::empty(Size::NINE));
    for &(cells, digits) in narrowed {
        cells.iter().for_each(|&cell| notes.strike(cell, !digits));
    }
    notes
}

/// The cells from which a technique removes the digit 1.
fn ones_struck(technique: Technique, narrowed: &[(&[usize], u16)]) -> Vec<usize> {
    let Conclusion::Remove(removals) = find(technique, &notes_with(narrowed)).unwrap().conclusion else { panic!() };
    let mut cells: Vec<_> = removals.into_iter().filter(|(_, digits)| digits & 1 == 1).map(|(cell, _)| cell).collect();
    cells.sort();
    cells
}

#[test]
fn a_hidden_single_comes_before_a_naked_one() {
    let mut notes = notes_with(&[(&[40], 0b100), (&[0, 1, 2, 3, 5, 6, 7, 8], !1)]);
    let [first, second] = [(); 2].map(|()| notes.advance(Difficulty::Easy).unwrap());
    assert_eq!(first.within.iter().collect::<Vec<_>>(), [Unit::Row(0)]);
    assert_eq!((first.technique, first.conclusion), (HiddenSingle, Conclusion::Place { cell: 4, digit: 1 }));
    assert_eq!((second.technique, second.conclusion), (NakedSingle, Conclusion::Place { cell: 40, digit: 3 }));
    assert_eq!(notes.advance(Difficulty::Hard), None);
}

#[test]
fn locked_candidates_point_and_claim() {
    let rest_of_row = [3, 4, 5, 6, 7, 8];
    let rest_of_box = [9, 10, 11, 18, 19, 20];
    assert_eq!(ones_struck(LockedCandidates, &[(&rest_of_box, !1)]), rest_of_row);
    assert_eq!(ones_struck(LockedCandidates, &[(&rest_of_row, !1)]), rest_of_box);
}

#[test]
fn subsets_are_naked_or_hidden() {
    assert_eq!(ones_struck(NakedPair, &[(&[0, 8], 0b11)]), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(ones_struck(HiddenPair, &[(&[1, 2, 3, 4, 5, 6, 7], !0b110)]), [0, 8]);
    let triple: [(&[usize], u16); 3] = [(&[0], 0b011), (&[4], 0b110), (&[8], 0b101)];
    assert_eq!(find(NakedPair, &notes_with(&triple)), None);
    assert_eq!(ones_struck(NakedTriple, &triple), [1, 2, 3, 5, 6, 7]);
    assert_eq!(ones_struck(HiddenTriple, &[(&[1, 2, 3, 5, 6, 7], !0b1110)]), [0, 4, 8]);
}

#[test]
fn fish_swim_along_rows_and_columns() {
    for (technique, lines) in [(XWing, &[0, 4][..]), (Swordfish, &[0, 4, 8])] {
        let cells = |in_row: bool, in_column: bool| -> Vec<usize> {
            (0..81).filter(|at| (lines.contains(&(at / 9)), lines.contains(&(at % 9))) == (in_row, in_column)).collect()
        };
        assert_eq!(ones_struck(technique, &[(&cells(true, false), !1)]), cells(false, true));
        assert_eq!(ones_struck(technique, &[(&cells(false, true), !1)]), cells(true, false));
    }
}

#[test]
fn an_xy_wing_strikes_where_both_wings_see() {
    assert_eq!(ones_struck(XyWing, &[(&[0], 0b110), (&[4], 0b011), (&[36], 0b101)]), [40]);
}

#[test]
fn deductions_agree_with_the_solution_and_with_the_grade() {
    for (side, count) in [(6, 1), (8, 2), (9, 8), (12, 1), (16, 1)] {
        for puzzle in puzzles(size(side), Difficulty::Hard, 7).take(count) {
            let solution = solver::first(&puzzle).unwrap();
            let mut position = puzzle.clone();
            let mut used = Vec::new();
            let is_right = |&(cell, digits): &(usize, u16)| digits >> (solution.cells()[cell] - 1) & 1 == 1;
            for deduction in deductions(&puzzle) {
                match deduction.conclusion {
                    Conclusion::Place { cell, digit } => position.set(cell, digit),
                    Conclusion::Remove(removals) => assert!(!removals.iter().any(is_right), "{puzzle}"),
                }
                used.push(deduction.technique);
            }
            let techniques = Technique::ALL.into_iter().filter(|technique| used.contains(technique)).collect();
            assert_eq!((position, grade(&puzzle)), (solution, Grade { difficulty: Difficulty::Hard, techniques }));
        }
    }
}

#[test]
fn a_rating_counts_solutions_and_finds_a_spare_given() {
    use crate::sudoku::rating::{Rating, rate_all};

    let mut random = Random::new(1, 0);
    for side in [4, 6, 9] {
        // Each given in turn is taken out if it can be. So the last is minimal, and those before it are not.
        let mut sparser = vec![puzzles(size(side), Difficulty::Easy, 3).next().unwrap()];
        let mut several = Vec::new();
        for cell in random.order(side * side) {
            let last = sparser.last().unwrap();
            match last.with(cell, 0) {
                same if same == *last => {}
                proper if solver::count(&proper, 2) == 1 => sparser.push(proper),
                open => several.push(open),
            }
        }
        let minimal =
            rate_all(&sparser).into_iter().map(|rating| matches!(rating, Rating::Proper { minimal: true, .. }));
        assert!(minimal.eq((1..=sparser.len()).map(|number| number == sparser.len())));
        assert_eq!(rate_all(&several), vec![Rating::Several; several.len()]);
    }
    assert_eq!(rate_all(&[grid("12.....3........")]), [Rating::NoSolution]);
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
            assert_eq!(grade(&puzzle).difficulty, Difficulty::Easy, "{puzzle}");
        }
    }
}
