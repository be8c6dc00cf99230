use std::collections::BTreeSet;

use super::*;
use crate::sudoku::grader::{self, Conclusion, Difficulty, Technique};
use crate::sudoku::testing::{grid, size};
use crate::sudoku::{Alphabet, Grid, digit_bit, digits_in, formats, library, saving, solver};
use crate::words::SpokenLanguage;
use crate::words::tests::SPOKEN;

fn started(name: &str) -> (Attempt, Grid) {
    let puzzle = library::find(name).unwrap();
    (puzzle.clone().into(), solver::first(&puzzle).unwrap())
}

/// Takes every hint that is a deduction, and checks each against the solution.
fn follow_hints(
    attempt: &mut Attempt,
    solution: &Grid,
    mut see: impl FnMut(&Attempt, &Hint),
) -> Vec<grader::Deduction> {
    let mut taken = Vec::new();
    while let Some(hint) = Hint::find(attempt, solution) {
        see(attempt, &hint);
        let Hint::Deduction(deduction) = hint else { break };
        attempt.make(&deduction.conclusion);
        for cell in attempt.cells() {
            let digit = attempt.position().cells()[cell];
            let right = solution.cells()[cell];
            let is_open = digit == 0 && attempt.candidates(cell) >> (right - 1) & 1 == 1;
            assert!(digit == right || is_open, "{deduction:?} in {}", attempt.givens);
        }
        taken.push(deduction);
    }
    taken
}

fn reopened(attempt: &Attempt) -> Attempt {
    let text = saving::text_of(attempt, formats::Format::Sdk);
    let [entry] = &formats::read_text(&text).unwrap()[..] else { panic!("{text}") };
    sdk::read(&text, entry.grid.clone().unwrap()).unwrap()
}

#[test]
fn hints_are_the_steps_of_the_rating_and_finish_all_but_expert_puzzles() {
    for name in ["easy-4x4", "hard-6x6", "hard-8x8", "medium", "hard", "expert", "hard-12x12"] {
        let (mut attempt, solution) = started(name);
        let taken = follow_hints(&mut attempt, &solution, |_, _| ());
        assert_eq!(taken, grader::deductions(&attempt.givens).collect::<Vec<_>>(), "{name}");
        assert_eq!(attempt.is_solved(), name != "expert");
    }
}

#[test]
fn every_technique_has_its_words_and_its_evidence() {
    let mut seen = BTreeSet::new();
    for language in SpokenLanguage::ALL {
        SPOKEN.set(Some(language));
        for line in RARE {
            let solution = solver::first(&grid(line)).unwrap();
            follow_hints(&mut grid(line).into(), &solution, |attempt, hint| {
                let Hint::Deduction(deduction) = hint else { return };
                let evidence = Evidence::of(deduction, attempt.position());
                let reason = hint.reason(attempt);
                assert_eq!(reason.is_ascii(), language == SpokenLanguage::English, "{reason}");
                assert!(!hint.where_to_look(attempt).contains("r1c"));
                if let Conclusion::Remove(removals) = &deduction.conclusion {
                    assert!(removals.iter().all(|&(cell, _)| reason.contains(&size(9).cell_name(cell))), "{reason}");
                    assert!(evidence.culprits.len() >= 2 && evidence.ruled_out == *removals);
                }
                seen.insert(deduction.technique);
            });
        }
    }
    assert_eq!(seen, Technique::ALL.into());
}

/// Generated puzzles that between them need every technique.
const RARE: &[&str] = &[
    "..1.5....2....1.3...4762.8...8..57.4.2.....6.5.96..8...8.5472...1.2....8....8.3..",
    "4.8.....1...4...7....9..35..37....1..1..8..4..5....78..26..9....8...3...9.....5.6",
    "....6...7.137948...86.....5...64......1...7......12...2.....36...945627.4...3....",
];

#[test]
fn a_hidden_single_is_explained_by_the_digits_that_rule_out_the_other_cells() {
    let (mut attempt, solution) = started("newspaper");
    let hint = Hint::find(&mut attempt, &solution).unwrap();
    assert_eq!(hint.where_to_look(&attempt), "Look at box 2: one of its cells can be filled.");
    assert_eq!(
        hint.reason(&attempt),
        "In box 2, only r1c6 can take the 8. The 8s at r3c3 and r5c4 rule out other empty cells."
    );
}

#[test]
fn a_mistake_comes_before_any_hint_and_its_digit_is_not_given_away() {
    let (mut attempt, solution) = started("newspaper");
    attempt.write(2, 2);
    let hint = Hint::find(&mut attempt, &solution).unwrap();
    assert_eq!(hint, Hint::Mistake(2));
    assert!(!(hint.where_to_look(&attempt) + &hint.reason(&attempt)).contains('4'));
}

#[test]
fn where_logic_runs_out_the_hint_is_a_cell_with_two_candidates() {
    let (mut attempt, solution) = started("expert");
    follow_hints(&mut attempt, &solution, |_, _| ());
    let Some(Hint::Guess(cell)) = Hint::find(&mut attempt, &solution) else { panic!() };
    assert_eq!(attempt.candidates(cell).count_ones(), 2);
}

#[test]
fn wrong_marks_mislead_no_hint_and_right_ones_are_not_taught_again() {
    let (mut attempt, solution) = started("hard");
    for cell in attempt.cells().filter(|&cell| solution.cells()[cell] != 1 && cell % 2 == 0) {
        if !attempt.is_given(cell) {
            attempt.toggle_mark(cell, 1);
        }
    }
    follow_hints(&mut attempt, &solution, |_, _| ());
    assert!(attempt.is_solved());

    let (mut attempt, solution) = started("medium");
    while let Some(Hint::Deduction(deduction)) = Hint::find(&mut attempt, &solution) {
        attempt.make(&deduction.conclusion);
        assert_ne!(Hint::find(&mut reopened(&attempt), &solution), Some(Hint::Deduction(deduction)));
    }
}

#[test]
fn progress_is_read_back_in_every_alphabet() {
    let sparse = Grid::empty(size(16)).with(0, 3).with(20, 4);
    for puzzle in
        [library::find("easy-12x12").unwrap(), library::find("easy-16x16").unwrap(), sparse, grid("1...............")]
    {
        for alphabet in Alphabet::ALL {
            let mut attempt = Attempt::from(puzzle.clone().written_in(alphabet));
            assert_eq!(reopened(&attempt).givens.alphabet(), attempt.givens.alphabet());
            let empty: Vec<usize> = attempt.cells().filter(|&cell| !attempt.is_given(cell)).collect();
            attempt.write(empty[0], 1);
            [1, puzzle.size().side() as u8].into_iter().for_each(|digit| attempt.toggle_mark(empty[1], digit));
            let back = reopened(&attempt);
            assert_eq!((&back, back.givens.alphabet()), (&attempt, attempt.givens.alphabet()));
        }
    }
}

#[test]
fn sadmans_own_progress_opens_and_a_misfit_is_named() {
    let text = include_str!("../../../tests/samples/sections.sdk");
    let givens = formats::read_text(text).unwrap()[0].grid.clone().unwrap();
    let attempt = sdk::read(&text.replace('\n', "\r\n"), givens.clone()).unwrap();
    assert_eq!((attempt.filled().count(), attempt.position().cells()[0], attempt.marks(4)), (12, 5, 0b1_0100_1000));
    let refusal = |from, to| sdk::read(&text.replace(from, to), givens.clone()).unwrap_err().0;
    assert_eq!(refusal("348.6.2.5", "398.6.2.5"), "[State] does not fit the puzzle at r2c2");
    assert_eq!(refusal("348.6.2.5", "348.6.2."), "[State] is not 9 rows of 9 cells");
}

#[test]
fn correcting_a_given_keeps_the_work() {
    let (mut attempt, _) = started("newspaper");
    attempt.write(2, 4);
    attempt.write(3, 6);
    attempt.toggle_mark(5, 8);
    let corrected = attempt.with_givens(attempt.givens.with(0, 0).with(3, 2));
    assert_eq!((&corrected.position().cells()[..4], corrected.marks(5)), (&[0, 3, 4, 2][..], 1 << 7));
}

/// An expert puzzle where logic runs out, with the cell to guess at and a candidate there that is wrong.
fn stuck() -> (Attempt, Grid, usize, u8) {
    let (mut attempt, solution) = started("expert");
    follow_hints(&mut attempt, &solution, |_, _| ());
    let Some(Hint::Guess(cell)) = Hint::find(&mut attempt, &solution) else { panic!() };
    let wrong = digits_in(attempt.candidates(cell)).find(|&digit| digit != solution.cells()[cell]).unwrap();
    (attempt, solution, cell, wrong)
}

#[test]
fn backtracking_restores_digits_and_marks_and_crosses_the_guess_off() {
    let (mut attempt, _) = started("newspaper");
    attempt.write(10, 7);
    attempt.toggle_mark(3, 2);
    attempt.toggle_mark(3, 6);
    let before = attempt.clone();
    attempt.guess(2, 2);
    attempt.write(5, 8);
    attempt.guess(6, 1);
    assert_eq!([10, 2, 5, 6].map(|cell| attempt.depth_of(cell)), [0, 1, 1, 2]);
    assert_eq!(attempt.marks(3), digit_bit(6));
    assert_eq!(reopened(&attempt), attempt);

    attempt.backtrack();
    assert_eq!((attempt.digit(5), attempt.digit(6), attempt.crossed_off(6)), (8, 0, digit_bit(1)));
    assert_eq!(reopened(&attempt), attempt);
    attempt.backtrack();
    assert_eq!((attempt.position(), attempt.marks(3)), (before.position(), before.marks(3)));
    assert_eq!((attempt.crossed_off(2), attempt.crossed_off(6)), (digit_bit(2), 0));
    assert_eq!(attempt.candidates(2), digit_bit(1) | digit_bit(4));
    assert_eq!(attempt.backtrack(), None);
}

#[test]
fn a_digit_that_is_rubbed_out_under_a_guess_stays_out() {
    let (mut attempt, _) = started("newspaper");
    attempt.write(10, 2);
    attempt.guess(2, 4);
    attempt.write(10, 7);
    assert_eq!(attempt.depth_of(10), 1);
    attempt.backtrack();
    assert_eq!(attempt.digit(10), 0);
}

#[test]
fn hints_and_guesses_alone_finish_a_puzzle_and_a_right_guess_never_fails() {
    let hardest = grid("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
    for puzzle in [library::find("expert").unwrap(), library::find("expert-8x8").unwrap(), hardest] {
        let solution = solver::first(&puzzle).unwrap();
        let mut attempt = Attempt::from(puzzle);
        let mut backtracks = 0;
        while let Some(hint) = Hint::find(&mut attempt, &solution) {
            match hint {
                Hint::Deduction(deduction) => attempt.make(&deduction.conclusion),
                Hint::Guess(cell) => {
                    let is_right = |&digit: &u8| digit == solution.cells()[cell];
                    attempt.guess(cell, digits_in(attempt.candidates(cell)).min_by_key(is_right).unwrap());
                }
                Hint::GuessFailed(_) => {
                    assert!(attempt.guesses().iter().any(|guess| guess.digit != solution.cells()[guess.cell]));
                    attempt.backtrack();
                    backtracks += 1;
                }
                slip => panic!("{slip:?} in {attempt:?}"),
            }
        }
        assert!(*attempt.position() == solution && backtracks > 0);
    }
}

#[test]
fn a_slip_is_not_blamed_on_a_right_guess() {
    let (mut attempt, solution, cell, wrong) = stuck();
    attempt.guess(cell, solution.cells()[cell]);
    let other = attempt.position().empty_cells().next().unwrap();
    attempt.write(other, solution.cells()[other] % 9 + 1);
    assert_eq!(Hint::find(&mut attempt, &solution), Some(Hint::Mistake(other)));
    attempt.backtrack();
    assert_eq!(attempt.candidates(cell), digit_bit(wrong));
    assert_eq!(Hint::find(&mut attempt, &solution), Some(Hint::CrossedOffTooSoon(cell)));
}

#[test]
fn guesses_that_do_not_fit_the_puzzle_are_refused() {
    let (mut attempt, _) = started("newspaper");
    attempt.guess(2, 4);
    let text = sdk::write(&attempt, Alphabet::Usual);
    for item in ["r1c3=2", "r1c1=5", "r1c3=A", "r1c10=4", "r1c3=", "r1c3=4 r1c3=4"] {
        assert!(sdk::read(&text.replace("r1c3=4", item), attempt.givens.clone()).is_err(), "{item}");
    }
}

/// `PUZZLES=FILE cargo test --release hints_on_a_file -- --ignored --nocapture`, for a proper puzzle on each line.
#[test]
#[ignore = "needs a file of puzzles"]
fn hints_on_a_file() {
    let text = std::fs::read_to_string(std::env::var("PUZZLES").unwrap()).unwrap();
    let mut hints = 0;
    let mut finished = 0;
    let mut at_two = 0;
    for puzzle in text.lines().map(grid) {
        let mut attempt = Attempt::from(puzzle.clone());
        let see = |attempt: &Attempt, hint: &Hint| {
            at_two += usize::from(
                matches!(*hint, Hint::Guess(cell) if attempt.position().candidates(cell).count_ones() == 2),
            );
        };
        hints += follow_hints(&mut attempt, &solver::first(&puzzle).unwrap(), see).len();
        assert_eq!(attempt.is_solved(), grader::grade(&puzzle).difficulty != Difficulty::Expert, "{puzzle}");
        finished += usize::from(attempt.is_solved());
    }
    println!("{} puzzles, {hints} hints, {finished} finished, {at_two} left at two candidates", text.lines().count());
}
