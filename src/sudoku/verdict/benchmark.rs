//! How long whole verdicts take, and how well typos are ranked. `docs/puzzles.md` has the command.

use std::env;
use std::time::Duration;

use super::tests::{AWKWARD, suspects, verdict};
use super::{Finding, Fix, Verdict};
use crate::sudoku::generate::Difficulty;
use crate::sudoku::random::Random;
use crate::sudoku::testing::{grid, puzzles, timed, with_typo};
use crate::sudoku::{Grid, Size};

const GOAL: Duration = Duration::from_millis(100);

/// The same puzzle with other digits, its bands, stacks, rows and columns reordered, and perhaps transposed.
fn shuffled(puzzle: &Grid, random: &mut Random) -> Grid {
    let mut lines = || -> Vec<usize> {
        let bands = random.order(3);
        bands.into_iter().flat_map(|band| random.order(3).into_iter().map(move |line| band * 3 + line)).collect()
    };
    let (rows, columns, digits, transposed) = (lines(), lines(), random.order(9), random.below(2) == 1);
    let moved = |cell: usize| {
        let (row, column) = (rows[cell / 9], columns[cell % 9]);
        let digit = puzzle.cells()[if transposed { column * 9 + row } else { row * 9 + column }];
        digit.checked_sub(1).map_or(0, |digit| digits[usize::from(digit)] as u8 + 1)
    };
    Grid::from_cells(&(0..81).map(moved).collect::<Vec<_>>()).unwrap()
}

#[derive(Default)]
struct Worst {
    time: Duration,
    grid: String,
}

impl Worst {
    fn judge(&mut self, grid: &Grid) -> Verdict {
        let (time, verdict) = timed(|| verdict(grid));
        if time > self.time {
            *self = Self { time, grid: grid.to_string() };
        }
        verdict
    }
}

fn measure(name: &str, grids: &[Grid]) -> Duration {
    let mut random = Random::new(1, 0);
    let mut worst: [Worst; 3] = Default::default();
    let [mut typos, mut first, mut with_digit, mut top_three, mut listed] = [0; 5];
    for grid in grids {
        let proper = matches!(worst[0].judge(grid).finding, Finding::One(_));
        let meant = shuffled(grid, &mut random);
        worst[1].judge(&meant);
        let Some((mistyped, typo)) = with_typo(&meant, &mut random) else { continue };
        let verdict = worst[2].judge(&mistyped);
        if let Some(suspects) = suspects(&verdict).filter(|_| proper) {
            let rank = suspects.iter().position(|suspect| suspect.cell == typo).expect("the typo is listed");
            typos += 1;
            first += usize::from(rank == 0);
            with_digit += usize::from(rank == 0 && suspects[0].fix == Fix::Digit(meant.cells()[typo]));
            top_three += usize::from(rank < 3);
            listed += suspects.len();
        }
    }
    let [given, shuffled, mistyped] = worst.each_ref().map(|worst| worst.time);
    println!("{name}: {} grids; worst {given:.1?}, shuffled {shuffled:.1?}, with a typo {mistyped:.1?}", grids.len());
    if typos > 0 {
        let [first, with_digit, top_three] = [first, with_digit, top_three].map(|count| 100 * count / typos);
        let listed = listed as f64 / typos as f64;
        println!(
            "  {typos} typos: first {first}%, with its digit {with_digit}%, in three {top_three}%; {listed:.1} suspects"
        );
    }
    let slowest = worst.iter().max_by_key(|worst| worst.time).unwrap();
    println!("  slowest {}", slowest.grid);
    slowest.time
}

/// `SUDOKU_SETS` holds paths, joined as in `PATH`, of files with a puzzle to a line. Only 9×9 puzzles count.
/// `SUDOKU_SAMPLE` is how many to take from each, evenly spread. Without sets, generated puzzles stand in.
#[test]
#[ignore = "a benchmark: see docs/puzzles.md"]
fn every_verdict_comes_in_time() {
    let sample = env::var("SUDOKU_SAMPLE").map_or(usize::MAX, |sample| sample.parse().unwrap());
    let mut worst = Duration::ZERO;
    for line in AWKWARD {
        worst = worst.max(measure(line, &vec![grid(line); 50]));
    }
    let sets = env::var_os("SUDOKU_SETS");
    for &level in Difficulty::of_size(Size::NINE).iter().filter(|_| sets.is_none()) {
        let generated: Vec<Grid> = puzzles(Size::NINE, level, 1).take(500).collect();
        worst = worst.max(measure(level.keyword(), &generated));
    }
    for path in sets.iter().flat_map(env::split_paths) {
        let text = std::fs::read_to_string(&path).unwrap();
        let all: Vec<&str> = text.lines().filter(|line| line.len() == 81).collect();
        assert!(!all.is_empty(), "no 9×9 puzzle in {}", path.display());
        let grids: Vec<Grid> = all.iter().copied().step_by(all.len().div_ceil(sample)).map(grid).collect();
        worst = worst.max(measure(&path.display().to_string(), &grids));
    }
    println!("worst of all: {worst:.1?}");
    assert!(worst < GOAL);
}
