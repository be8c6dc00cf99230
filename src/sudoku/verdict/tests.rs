use std::cell::Cell;
use std::collections::BTreeSet;

use super::finding::MOST_COUNTED;
use super::typos::FixOutcome;
use super::*;
use crate::sudoku::grader::Difficulty;
use crate::sudoku::library;
use crate::sudoku::random::Random;
use crate::sudoku::testing::{grid, plain_solutions, puzzles, size, with_typo};
use crate::sudoku::{Grid, Shift, Size, solver};
use crate::words::SpokenLanguage;
use crate::words::tests::SPOKEN;

const REPEAT: &str = "...............................................................................55";
const LAST_ROW: &str = ".........................................................................23456789";
const NO_CANDIDATE: &str = "........9...............................................................12345678.";
/// Peter Norvig's, on which singles and guessing take minutes.
const IMPOSSIBLE: &str = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
const TWO: &str = "85471936297163245826385471934.12.59771.59.234592347681127963845689475123435281976";
const SLOW: &str = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
const PRINTED: &str = "8..5.24.1........9.4...1.6..23.5....57..6..23....2.51..5.8...9.6........3.47.9..2";
const AWKWARD: [&str; 6] = [REPEAT, LAST_ROW, NO_CANDIDATE, IMPOSSIBLE, TWO, SLOW];

fn verdict(grid: &Grid) -> Verdict {
    judge(grid, &|| false, &mut |_| ())
}

fn suspects(verdict: &Verdict) -> Option<&[Suspect]> {
    matches!(verdict.finding, Finding::Unsolvable(_)).then_some(&verdict.suspects)
}

fn said(grid: &Grid) -> Vec<String> {
    let verdict = verdict(grid);
    [vec![verdict.headline()], details(&verdict)].concat()
}

fn newspaper() -> Grid {
    library::find("newspaper").unwrap()
}

fn stopped_after(polls: usize, grid: &Grid) -> Verdict {
    let asked = Cell::new(0);
    judge(grid, &|| asked.replace(asked.get() + 1) >= polls, &mut |_| ())
}

#[test]
fn a_repeat_is_named_without_a_search() {
    assert_eq!(said(&grid(REPEAT)), ["conflict", "5 is twice in row 9, at r9c8 and r9c9."]);
    assert_eq!(stopped_after(0, &grid(REPEAT)).finding, verdict(&grid(REPEAT)).finding);
}

#[test]
fn a_lone_last_row_has_several_solutions_that_differ_in_every_other_row() {
    assert_eq!(said(&grid(LAST_ROW)), ["several solutions: over 1,000", "They differ in 72 cells."]);
}

#[test]
fn a_plain_cause_is_named_without_a_search() {
    let verdict = stopped_after(0, &grid(NO_CANDIDATE));
    assert_eq!((verdict.headline(), &details(&verdict)[0]), ("no solution".into(), &"r9c9 has no candidate.".into()));
    assert_eq!(said(&grid("12.....3........"))[..2], ["no solution", "3 has no place in row 1."]);
}

#[test]
fn a_hidden_impossibility_is_proved() {
    let verdict = verdict(&grid(IMPOSSIBLE));
    assert!(verdict.inquiry == Inquiry::Complete && verdict.finding == Finding::Unsolvable(None));
}

#[test]
fn a_search_cut_short_says_that_it_does_not_know() {
    let verdict = stopped_after(0, &grid(IMPOSSIBLE));
    assert_eq!(
        (&verdict.finding, verdict.inquiry, verdict.headline().as_str()),
        (&Finding::Unknown, Inquiry::Stopped, "not known")
    );
}

#[test]
fn two_solutions_are_counted_and_their_cells_named() {
    assert_eq!(said(&grid(TWO))[..2], ["several solutions: 2", "They differ at r4c3 r4c6 r5c3 r5c6."]);
    assert!(plain_solutions(&grid(TWO), 2).contains(verdict(&grid(TWO)).solution().unwrap()));
}

#[test]
fn the_puzzle_built_against_plain_search_has_one_solution() {
    assert_eq!(said(&grid(SLOW)), ["one solution"]);
    assert_eq!(verdict(&grid(SLOW)).solution(), plain_solutions(&grid(SLOW), 1).first());
}

#[test]
fn a_wrong_digit_that_repeats_nothing_turns_one_solution_into_none() {
    assert_eq!(said(&newspaper()), ["one solution"]);
    let verdict = verdict(&newspaper().with(2, 2));
    assert_eq!(verdict.headline(), "no solution");
    assert!(verdict.suspects.iter().any(|suspect| (suspect.cell, suspect.fix) == (2, Fix::Digit(4))));
}

#[test]
fn two_typos_are_not_blamed_on_one() {
    let mistyped = newspaper().with(2, 1).with(78, 3).with(40, 5);
    assert_eq!(said(&mistyped).last().unwrap(), "No single given is to blame: at least two are wrong.");
}

#[test]
fn a_digit_typed_a_cell_early_is_moved_back() {
    let mistyped = grid(SLOW).with(14, 0).with(13, 3);
    assert_eq!(said(&mistyped)[1], "The 3 at r2c5 probably belongs at r2c6.");
}

#[test]
fn a_skipped_or_doubled_cell_is_seen_as_a_shift() {
    let rest_pulled = grid(PRINTED).shifted(Shift::Pull, 21..81);
    let slips = [
        (
            grid(&PRINTED.replace("57..6..23", "57.6..23.")),
            "Row 5 looks shifted: from r5c4 on, move it a cell to the right.",
        ),
        (
            grid(&PRINTED.replace(".23.5....", ".233.5...")),
            "Row 4 looks shifted: from r4c4 on, move it a cell to the left.",
        ),
        (rest_pulled, "The grid looks shifted: from r3c5 in row 3 on, all digits belong one cell to the right."),
    ];
    for (mistyped, advice) in slips {
        let verdict = verdict(&mistyped);
        let Suspect { cell, fix, .. } = verdict.suspects[0];
        assert_eq!((details(&verdict).last().unwrap().as_str(), fix.applied(&mistyped, cell)), (advice, grid(PRINTED)));
    }
}

#[test]
fn a_typo_that_leaves_several_solutions_gets_guesses_that_leave_one() {
    let mistyped = grid(PRINTED).with(57, 3);
    let verdict = verdict(&mistyped);
    assert!(verdict.headline().starts_with("several solutions") && details(&verdict)[1].starts_with("A guess: "));
    assert!(verdict.suspects.iter().any(|suspect| suspect.fix.applied(&mistyped, suspect.cell) == grid(PRINTED)));
    assert!(
        verdict.suspects.iter().all(|suspect| solver::count(&suspect.fix.applied(&mistyped, suspect.cell), 2) == 1)
    );
}

#[test]
fn a_search_for_suspects_that_was_stopped_says_so() {
    let mistyped = newspaper().with(2, 2);
    let stopped = (0..40).map(|polls| stopped_after(polls, &mistyped));
    let last_words =
        stopped.filter(|verdict| verdict.inquiry == Inquiry::Stopped).filter_map(|verdict| details(&verdict).pop());
    let last_words: BTreeSet<String> = last_words.collect();
    assert!(last_words.len() >= 2 && last_words.iter().all(|words| words.contains("stopped")), "{last_words:?}");
}

#[test]
fn counts_and_differing_cells_equal_those_of_plain_search() {
    let mut random = Random::new(1, 0);
    let mut past_the_limit = 0;
    for mut puzzle in puzzles(size(6), Difficulty::Easy, 4).take(30) {
        let mut givens = random.order(36).into_iter().filter(|&cell| puzzle.cells()[cell] != 0).collect::<Vec<_>>();
        givens.split_off(7 + random.below(3)).into_iter().for_each(|cell| puzzle.set(cell, 0));
        let all = plain_solutions(&puzzle, usize::MAX);
        let Finding::Several { example, count, differing } = verdict(&puzzle).finding else { panic!("{puzzle}") };
        let varies = |&cell: &usize| all.iter().any(|other| other.cells()[cell] != example.cells()[cell]);
        assert_eq!((count, differing), (all.len().min(1001) as u64, (0..36).filter(varies).collect()), "{puzzle}");
        assert!(all.contains(&example));
        past_the_limit += usize::from(count > MOST_COUNTED);
    }
    assert!((1..30).contains(&past_the_limit));
}

#[test]
fn the_suspects_are_the_givens_whose_removal_helps_and_hold_the_typo() {
    let mut random = Random::new(2, 0);
    let mut unsolvable = 0;
    let mut first = 0;
    for (side, count) in [(4, 20), (6, 5), (8, 10), (9, 20), (12, 2), (16, 1)] {
        for puzzle in puzzles(size(side), Difficulty::usual(size(side)), 5).take(count) {
            for (mistyped, typo) in (0..4).filter_map(|_| with_typo(&puzzle, &mut random)) {
                let verdict = verdict(&mistyped);
                assert_eq!(suspects(&verdict).is_some(), solver::count(&mistyped, 1) == 0);
                let Some(suspects) = suspects(&verdict) else { continue };
                let helps = |&cell: &usize| solver::count(&mistyped.with(cell, 0), 1) == 1;
                let listed: BTreeSet<usize> = suspects.iter().map(|suspect| suspect.cell).collect();
                assert_eq!(listed, (0..side * side).filter(helps).collect(), "{mistyped}");
                assert!(
                    suspects.iter().any(|suspect| suspect.cell == typo && suspect.outcome == FixOutcome::OneSolution),
                    "{mistyped}"
                );
                for &Suspect { cell, fix, outcome, .. } in suspects {
                    let fixed = match fix {
                        Fix::Digit(digit) => mistyped.with(cell, digit),
                        _ => panic!("the givens of {mistyped} are symmetric, so none has slipped"),
                    };
                    assert_eq!(
                        solver::count(&fixed, 2),
                        if outcome == FixOutcome::OneSolution { 1 } else { 2 },
                        "{mistyped}"
                    );
                }
                unsolvable += 1;
                first += usize::from(suspects[0].cell == typo);
            }
        }
    }
    assert!(unsolvable > 100 && first * 2 > unsolvable, "first in {first} of {unsolvable}");
}

#[test]
fn easy_slips_go_both_ways() {
    let easy = [(1, 7), (7, 1), (4, 5), (2, 5), (8, 11), (2, 9), (1, 6)]
        .map(|(a, b)| typos::easily_confused(&Grid::empty(size(16)), a, b));
    assert_eq!(easy, [true, true, true, true, true, false, false]);
}

#[test]
fn the_headline_comes_before_the_details() {
    for (line, headline) in [(IMPOSSIBLE, "no solution"), (LAST_ROW, "several solutions: 2 or more")] {
        let mut early = Vec::new();
        judge(&grid(line), &|| false, &mut |verdict| early.push(verdict));
        assert_eq!((early[0].headline().as_str(), early[0].inquiry), (headline, Inquiry::UnderWay));
        assert!(suspects(&early[0]).is_none_or(<[_]>::is_empty));
    }
}

#[test]
fn wherever_it_is_stopped_only_the_headline_holds_a_phrase_and_that_is_true() {
    let phrases = |text: &str| -> Vec<&str> {
        let all = ["one solution", "several solutions", "no solution", "conflict"];
        all.into_iter().filter(|phrase| text.to_lowercase().contains(phrase)).collect()
    };
    for grid in AWKWARD.map(grid).into_iter().chain([newspaper().with(2, 2), Grid::empty(Size::NINE)]) {
        let truth = phrases(&verdict(&grid).headline());
        assert_eq!(truth.len(), 1);
        for polls in [0, 1, 2, 5, 20, 60, usize::MAX] {
            let verdict = stopped_after(polls, &grid);
            assert_eq!(
                phrases(&verdict.headline()),
                if verdict.finding == Finding::Unknown { &[][..] } else { &truth }
            );
            assert!(phrases(&details(&verdict).join(" ")).is_empty(), "{verdict:?}");
            SPOKEN.set(Some(SpokenLanguage::Chinese));
            assert!(details(&verdict).iter().chain([&verdict.headline()]).all(|text| !text.is_ascii()));
            SPOKEN.set(None);
        }
    }
}

#[test]
fn where_two_digits_mend_a_cell_both_are_named() {
    let typed = grid("003020600900305001001806400008102900500000008006708200002609500800203009005010300");
    let advice = "r5c1 should probably be 1, not 5. It could also be 7: check your source.";
    assert!(said(&typed).iter().any(|sentence| sentence == advice), "{:?}", said(&typed));
}

fn details(verdict: &Verdict) -> Vec<String> {
    verdict.finding_in_words().into_iter().chain(verdict.blame()).collect()
}
