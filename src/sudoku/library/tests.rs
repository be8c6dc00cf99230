use std::collections::BTreeSet;
use std::path::Path;

use super::*;
use crate::sudoku::formats;
use crate::sudoku::grader::grade;
use crate::sudoku::testing::{fitting_digits, plain_solutions, puzzles};
use crate::sudoku::verdict::judge;
use crate::words::SpokenLanguage;
use crate::words::tests::SPOKEN;

/// First-empty search. For each digit that it undoes, notes how deep that lay and how deep the search had gone.
fn first_empty(grid: &mut Grid, depth: usize, deepest: &mut usize, undone: &mut Vec<(usize, usize)>) -> bool {
    *deepest = depth.max(*deepest);
    let Some(cell) = grid.cells().iter().position(|&digit| digit == 0) else { return true };
    for digit in fitting_digits(grid, cell) {
        grid.set(cell, digit);
        if first_empty(grid, depth + 1, deepest, undone) {
            return true;
        }
        grid.set(cell, 0);
        undone.push((depth, *deepest));
    }
    false
}

fn undone(mut grid: Grid) -> Vec<(usize, usize)> {
    let mut undone = Vec::new();
    assert!(first_empty(&mut grid, 0, &mut 0, &mut undone));
    undone
}

#[test]
fn every_file_is_listed_in_both_languages_and_is_an_ordinary_puzzle_file() {
    let files: BTreeSet<_> = FILES.files().map(|file| file.path().display().to_string()).collect();
    assert_eq!(files, names().iter().map(|name| format!("{name}.txt")).collect());
    for language in SpokenLanguage::ALL {
        SPOKEN.set(Some(language));
        assert_eq!(all().into_iter().map(|puzzle| puzzle.name).collect::<Vec<_>>(), names());
    }
    for BuiltInPuzzle { name, grid, .. } in all() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("puzzles/{name}.txt"));
        let read: Vec<_> = formats::read_file(&path, &|| false).unwrap().into_iter().map(|entry| entry.grid).collect();
        assert_eq!(read, [Ok(grid)], "{name}");
    }
    assert_eq!(["", "../Cargo", "nonesuch"].map(find), [None, None, None]);
}

/// This also pins the generator: a seed must give the same puzzle on every machine and in every release.
#[test]
fn graded_puzzles_are_the_first_of_seed_one() {
    for (name, size, difficulty) in graded() {
        assert_eq!(find(&name), puzzles(size, difficulty, 1).next(), "{name}");
        assert_eq!(grade(&find(&name).unwrap()).difficulty, difficulty, "{name}");
    }
}

#[test]
fn lessons_have_as_many_solutions_as_they_say() {
    assert_eq!(LESSONS.map(|name| plain_solutions(&find(name).unwrap(), 3).len()), [1, 1, 1, 2, 0, 1]);
}

#[test]
fn newspaper_takes_the_steps_that_it_says() {
    let grid = find("newspaper").unwrap();
    let solution = plain_solutions(&grid, 1).remove(0);
    let kept = (0..81).filter(|&cell| grid.cells()[cell] == 0).map(|cell| usize::from(solution.cells()[cell]));
    // Each frame is a call and a return. One that fails tries nine digits and is undone; the others stop at the
    // right digit, and the last records the solution.
    let failed = undone(grid.clone()).len() * (2 + 9 + 1);
    let open = kept.map(|tried| 2 + tried).sum::<usize>();
    let last = 3;
    assert_eq!(failed + open + last, 50_228);
}

#[test]
fn no_backtracking_undoes_nothing() {
    let grid = find("no-backtracking").unwrap();
    assert!(grid.givens() <= 36);
    assert_eq!(undone(grid), []);
}

#[test]
fn late_dead_end_undoes_its_first_digit_after_filling_all_but_a_few_cells() {
    let grid = find("late-dead-end").unwrap();
    let (_, deepest) = undone(grid.clone()).into_iter().find(|&(depth, _)| depth == 0).unwrap();
    assert_eq!((81 - grid.givens(), deepest), (45, 41));
}

#[test]
fn two_solutions_differ_in_four_cells() {
    let both = plain_solutions(&find("two-solutions").unwrap(), 2);
    assert_eq!((0..81).filter(|&cell| both[0].cells()[cell] != both[1].cells()[cell]).count(), 4);
}

#[test]
fn no_solution_is_the_easy_puzzle_with_a_typo_that_is_found() {
    let grid = find("no-solution").unwrap();
    let meant = find("easy").unwrap();
    let wrong: Vec<usize> = (0..81).filter(|&cell| grid.cells()[cell] != meant.cells()[cell]).collect();
    let [cell] = wrong[..] else { panic!("{wrong:?}") };
    let name = Size::NINE.cell_name(cell);
    let digit = meant.cells()[cell];
    let typed = grid.cells()[cell];
    let verdict = judge(&grid, &|| false, &mut |_| ());
    assert_eq!(verdict.finding_in_words(), None);
    assert_eq!(verdict.blame()[0], format!("{name} should probably be {digit}, not {typed}."));
}
