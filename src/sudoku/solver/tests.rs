use std::cell::Cell;
use std::collections::HashSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::*;
use crate::sudoku::{Size, Unit};

/// Peter Norvig's grid with no solution.
const NORVIG: &str = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

fn grid(line: &str) -> Grid {
    Grid::from_line(line).unwrap()
}

fn below(random: &mut ChaCha8Rng, bound: usize) -> usize {
    random.next_u32() as usize % bound
}

/// Plain backtracking in the cell with the fewest candidates. It shares nothing with the solvers.
fn plain_solutions(puzzle: &Grid) -> HashSet<Grid> {
    fn backtrack(grid: &mut Grid, empty: &[(usize, [usize; 3])], used: [u16; 48], solutions: &mut HashSet<Grid>) {
        let seen = |units: [usize; 3]| used[units[0]] | used[units[1]] | used[units[2]];
        let open = empty.iter().filter(|(cell, _)| grid.cells()[*cell] == 0);
        let Some(&(cell, units)) = open.max_by_key(|(_, units)| seen(*units).count_ones()) else {
            solutions.insert(grid.clone());
            return;
        };
        for bit in (0..grid.size().side()).filter(|bit| seen(units) >> bit & 1 == 0) {
            let mut used = used;
            units.iter().for_each(|&unit| used[unit] |= 1 << bit);
            grid.set(cell, bit as u8 + 1);
            backtrack(grid, empty, used, solutions);
        }
        grid.set(cell, 0);
    }

    let mut empty = Vec::new();
    let mut used = [0; 48];
    let mut solutions = HashSet::new();
    for (cell, &digit) in puzzle.cells().iter().enumerate() {
        let units = puzzle.size().units_of(cell).map(|unit| match unit {
            Unit::Row(row) => row,
            Unit::Column(col) => 16 + col,
            Unit::Box(index) => 32 + index,
        });
        match digit {
            0 => empty.push((cell, units)),
            _ => units.iter().for_each(|&unit| used[unit] |= 1 << (digit - 1)),
        }
    }
    if puzzle.conflicts().is_empty() {
        backtrack(&mut puzzle.clone(), &empty, used, &mut solutions);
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
        let cell = below(random, size.cells());
        let digit = below(random, size.side());
        if grid.candidates(cell) >> digit & 1 == 1 {
            grid.set(cell, digit as u8 + 1);
        }
    }
    grid
}

/// A full grid with cells emptied, and now and then one overwritten.
fn random_puzzle(size: Size, random: &mut ChaCha8Rng) -> Grid {
    let mut grid = std::iter::repeat_with(|| first(&scattered(size, size.side(), random))).flatten().next().unwrap();
    for _ in 0..below(random, size.cells().min(size.side() * 10)) {
        grid.set(below(random, size.cells()), 0);
    }
    if below(random, 3) == 0 {
        grid.set(below(random, size.cells()), below(random, size.side()) as u8 + 1);
    }
    grid
}

/// Like `count`, but fails where that would stall.
fn count_promptly(grid: &Grid, limit: u64) -> u64 {
    let polls = Cell::new(0);
    let mut count = 0;
    let outcome = search(grid, &|| polls.replace(polls.get() + 1) > 200, &mut |solution| {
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
        (NORVIG, 0),
        ("85471936297163245826385471934.12.59771.59.234592347681127963845689475123435281976", 2),
        ("..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9", 1),
    ] {
        assert_eq!(count_promptly(&grid(line), 3), solutions, "{line}");
        assert_eq!(count(&grid(line), 3), solutions, "{line}");
    }
}

#[test]
fn nine_digits_do_not_fit_in_eight_places() {
    let rows = ["", "147.369.", "258.147.", "369.258."].map(|row| format!("{row:.<16}")).concat();
    assert_eq!(count_promptly(&grid(&format!("{rows:.<256}")), 1), 0);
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

#[test]
fn every_kind_of_vector_agrees_with_plain_backtracking() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let mut puzzles: Vec<Grid> = (0..500).map(|_| random_puzzle(Size::NINE, &mut random)).collect();
    puzzles.extend((0..100).map(|_| scattered(Size::NINE, 55, &mut random)));
    let expected: Vec<HashSet<Grid>> = puzzles.iter().map(plain_solutions).collect();
    assert_eq!(expected.iter().map(|solutions| solutions.len().min(3)).collect::<HashSet<_>>().len(), 4);
    for solver in lanes::solvers() {
        for limit in [1, 2, u64::MAX] {
            let mut grids = puzzles.clone();
            let counts = solver(&mut grids, Goal::Solve(limit));
            for (index, (puzzle, solutions)) in puzzles.iter().zip(&expected).enumerate() {
                assert_eq!(counts[index], Some(limit.min(solutions.len() as u64)), "{puzzle}");
                let grid = &grids[index];
                assert!(if solutions.is_empty() { grid == puzzle } else { solutions.contains(grid) }, "{puzzle}");
            }
        }
    }
}

#[test]
fn a_solution_depends_on_neither_the_vector_nor_the_other_puzzles() {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    let puzzles: Vec<Grid> = (0..200).map(|index| scattered(Size::NINE, index % 40, &mut random)).collect();
    let portable = lanes::solvers().last().unwrap();
    let mut alone = puzzles.clone();
    let counts: Vec<_> = alone.chunks_mut(1).flat_map(|puzzle| portable(puzzle, Goal::Solve(1))).collect();
    for solver in lanes::solvers() {
        let mut together = puzzles.clone();
        assert_eq!(solver(&mut together, Goal::Solve(1)), counts);
        assert_eq!(together, alone);
    }
}

#[test]
fn sizes_can_be_mixed() {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    let puzzles: Vec<Grid> = (0..90).map(|_| random_puzzle(Size::ALL[below(&mut random, 6)], &mut random)).collect();
    let mut grids = puzzles.clone();
    let counts = solve_all(&mut grids, 2);
    for ((puzzle, grid), count) in puzzles.iter().zip(&grids).zip(counts) {
        assert_eq!(count, plain_solutions(puzzle).len().min(2) as u64, "{puzzle}");
        assert!(if count == 0 { grid == puzzle } else { solves(grid, puzzle) }, "{puzzle}");
    }
}

#[test]
fn a_puzzle_that_outlasts_the_lanes_is_left_as_it_was() {
    let puzzle = grid(NORVIG);
    for solver in lanes::solvers() {
        let mut grids = [puzzle.clone()];
        assert_eq!((solver(&mut grids, Goal::Solve(2)), &grids[0]), (vec![None], &puzzle));
    }
    assert_eq!(count(&puzzle, 2), 0);
}

#[test]
fn the_parts_of_a_split_share_out_the_solutions() {
    let mut random = ChaCha8Rng::seed_from_u64(6);
    for round in 0..120 {
        let puzzle = random_puzzle(Size::ALL[round % 4], &mut random);
        let mut expected = plain_solutions(&puzzle);
        for solution in split(&puzzle, round % 20).iter().flat_map(plain_solutions) {
            assert!(expected.remove(&solution), "{puzzle}");
        }
        assert!(expected.is_empty(), "{puzzle}");
    }
}

#[test]
fn patterns_count_what_plain_backtracking_finds() {
    let mut random = ChaCha8Rng::seed_from_u64(9);
    for size in Size::ALL.into_iter().filter(|size| size.side() <= patterns::LONGEST_SIDE) {
        let mut most = 0;
        for _ in 0..20 {
            let puzzle = random_puzzle(size, &mut random);
            if !puzzle.has_repeat() {
                let expected = plain_solutions(&puzzle).len() as u64;
                assert_eq!(patterns::count(&puzzle, u64::MAX), expected, "{puzzle}");
                assert_eq!(patterns::count(&puzzle, 3), expected.min(3), "{puzzle}");
                most = most.max(expected);
            }
        }
        assert!(most > 1, "{size:?}");
    }
}

#[test]
fn sparse_grids_are_counted_whole_or_up_to_a_limit() {
    let sparse = grid(".................1..2..3........5.2..1..6...7.....9......18..3....7.......5...2..");
    assert_eq!(count(&sparse, u64::MAX), 135_464);
    for grid in [sparse, Grid::empty(Size::NINE), Grid::empty(Size::ALL[1])] {
        assert_eq!(count(&grid, 2000), 2000);
    }
}
