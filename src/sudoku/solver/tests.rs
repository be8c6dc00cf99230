use std::cell::Cell;
use std::collections::HashSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::*;
use crate::sudoku::Size;

fn grid(line: &str) -> Grid {
    Grid::from_line(line).unwrap()
}

fn below(random: &mut ChaCha8Rng, bound: usize) -> usize {
    random.next_u32() as usize % bound
}

/// Plain backtracking, which shares nothing with the solvers.
fn plain(grid: &mut Grid, solutions: &mut HashSet<Grid>) {
    let empty = (0..grid.size().cells()).filter(|&cell| grid.cells()[cell] == 0);
    let Some(cell) = empty.min_by_key(|&cell| grid.candidates(cell).count_ones()) else {
        solutions.insert(grid.clone());
        return;
    };
    let candidates = grid.candidates(cell);
    for digit in (1..=16).filter(|digit| candidates >> (digit - 1) & 1 == 1) {
        grid.set(cell, digit);
        plain(grid, solutions);
    }
    grid.set(cell, 0);
}

fn plain_solutions(grid: &Grid) -> HashSet<Grid> {
    let mut solutions = HashSet::new();
    if grid.conflicts().is_empty() {
        plain(&mut grid.clone(), &mut solutions);
    }
    solutions
}

fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    let mut pairs = puzzle.cells().iter().zip(solution.cells());
    solution.conflicts().is_empty() && pairs.all(|(&given, &digit)| digit != 0 && (given == 0 || given == digit))
}

/// Up to `givens` digits at random, of which none repeats. Often they have no solution.
fn scattered(size: Size, givens: usize, random: &mut ChaCha8Rng) -> Grid {
    let mut grid = Grid::empty(size);
    for _ in 0..givens {
        let (cell, digit) = (below(random, size.cells()), below(random, size.side()));
        if grid.candidates(cell) >> digit & 1 == 1 {
            grid.set(cell, digit as u8 + 1);
        }
    }
    grid
}

/// A full grid with cells emptied, and now and then one overwritten.
fn random_puzzle(size: Size, random: &mut ChaCha8Rng) -> Grid {
    let mut grid = std::iter::repeat_with(|| first(&scattered(size, size.side(), random))).flatten().next().unwrap();
    for _ in 0..below(random, (size.cells() * 5 / 4).min(size.side() * 10)) {
        grid.set(below(random, size.cells()), 0);
    }
    if below(random, 3) == 0 {
        grid.set(below(random, size.cells()), below(random, size.side()) as u8 + 1);
    }
    grid
}

/// Like `count`, but fails where that would stall.
fn count_promptly(grid: &Grid, limit: u64) -> u64 {
    let (polls, mut count) = (Cell::new(0), 0);
    let outcome = search(grid, &|| polls.replace(polls.get() + 1) > 2_000, &mut |solution| {
        assert!(solves(solution, grid), "{grid}");
        count += 1;
        if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!(outcome, Ok(()), "{grid}");
    count
}

#[test]
fn every_size_gives_the_solutions_of_plain_backtracking_once_each() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for size in Size::ALL {
        let mut kinds = HashSet::new();
        for _ in 0..60 {
            let puzzle = random_puzzle(size, &mut random);
            let mut expected = plain_solutions(&puzzle);
            kinds.insert(expected.len().min(2));
            let outcome = search(&puzzle, &|| false, &mut |solution| {
                assert!(expected.remove(solution), "{puzzle} gave {solution}");
                ControlFlow::Continue(())
            });
            assert_eq!((outcome, expected.len()), (Ok(()), 0), "{puzzle}");
        }
        assert_eq!(kinds.len(), 3, "none, one and several solutions at {size:?}");
    }
}

#[test]
fn grids_that_stall_plain_search_are_decided() {
    for (line, solutions) in [
        ("...............................................................................55", 0),
        (".........................................................................23456789", 3),
        ("........9...............................................................12345678.", 0),
        (".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", 0),
        ("85471936297163245826385471934.12.59771.59.234592347681127963845689475123435281976", 2),
        ("..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9", 1),
    ] {
        assert_eq!(count_promptly(&grid(line), 3), solutions, "{line}");
    }
}

#[test]
fn sparse_grids_are_decided() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for size in Size::ALL {
        assert_eq!(count_promptly(&Grid::empty(size), 2), 2);
        for _ in 0..40 {
            let givens = below(&mut random, size.cells() * 2 / 3);
            count_promptly(&scattered(size, givens, &mut random), 2);
        }
    }
}

#[test]
fn there_are_288_grids_of_four_by_four() {
    let empty = Grid::empty(Size::ALL[0]);
    assert_eq!([0, 5, u64::MAX].map(|limit| count(&empty, limit)), [0, 5, 288]);
}

#[test]
fn an_endless_search_can_be_stopped() {
    let polls = Cell::new(0);
    let stop = || polls.replace(polls.get() + 1) == 3;
    assert_eq!(search(&Grid::empty(Size::NINE), &stop, &mut |_| ControlFlow::Continue(())), Err(Stopped));
}
