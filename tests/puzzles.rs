//! `solve sudoku` and `count sudoku` through the real binary.

pub mod support;

use std::collections::BTreeSet;
use std::io::Read;
use std::process::{Child, Stdio};

use support::{Ran, command, wait_for};

const ONE: &str = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
const TWO: &str = "85471936297163245826385471934.12.59771.59.234592347681127963845689475123435281976";
const NONE: &str = "........9...............................................................12345678.";
const REPEAT: &str = "...............................................................................55";
const FULL: &str = "987654321246173985351928746128537694634892157795461832519286473472319568863745219";
const SMALL: &str = "12..34..21..4..1";

fn start(arguments: &str, input: &str) -> Child {
    let mut words = arguments.split(' ');
    support::start(command(words.next()).args(["sudoku", "--lang", "en"]).args(words), input)
}

fn run(arguments: &str, input: &str) -> Ran {
    wait_for(start(arguments, input))
}

fn file(puzzles: &[&str]) -> String {
    puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect()
}

fn solves(solution: &str, puzzle: &str) -> bool {
    let side = puzzle.len().isqrt();
    let cells = solution.as_bytes();
    let root = side.isqrt();
    let units =
        |cell: usize| [cell / side, side + cell % side, 2 * side + cell / side / root * root + cell % side / root];
    let placed: BTreeSet<_> = (0..cells.len()).flat_map(|cell| units(cell).map(|unit| (unit, cells[cell]))).collect();
    let keeps = |(given, &digit): (u8, &u8)| digit != b'.' && (given == b'.' || given == digit);
    placed.len() == 3 * puzzle.len() && puzzle.bytes().zip(cells).all(keeps)
}

/// Puzzles that differ from their neighbours, some with several solutions. A few thousand fill several batches.
fn many(length: usize) -> Vec<String> {
    let puzzle = |index: usize| {
        let mark = |(cell, digit): (usize, u8)| match (cell * cell + 7 * index) * (index + cell + 1) % 101 {
            0..45 => b'1' + (digit - b'1' + (index % 9) as u8) % 9,
            _ => b'.',
        };
        let mut cells: Vec<u8> = FULL.bytes().enumerate().map(mark).collect();
        cells[index % 81] = b'.';
        String::from_utf8(cells).unwrap()
    };
    (0..length).map(puzzle).collect()
}

#[test]
fn one_puzzle_in_each_format() {
    assert_eq!(run(&format!("solve {ONE}"), ""), Ran::quietly(0, &format!("{FULL}\n")));
    assert_eq!(run("solve - --format json", ONE), Ran::quietly(0, &format!("[\"{FULL}\"]\n")));
    assert_eq!(run("count -", ONE), Ran::quietly(0, "1\n"));
    let grid = "1 2 | 3 4\n3 4 | 1 2\n----+----\n2 1 | 4 3\n4 3 | 2 1\n";
    assert_eq!(run("solve 12.434..21..4..1 --format grid", ""), Ran::quietly(0, grid));
    let several = run("solve - --format grid", &file(&["12.434..21..4..1", NONE, "12.434..21..4..1"]));
    assert_eq!(several, Ran::quietly(1, &format!("{grid}\nno solution\n\n{grid}")));
}

#[test]
fn no_solution_is_status_1() {
    for (arguments, out) in [("solve -", "no solution\n"), ("solve - --format json", "[]\n"), ("count -", "0\n")] {
        assert_eq!(run(arguments, NONE), Ran::quietly(1, out));
    }
}

#[test]
fn one_broken_puzzle_prints_nothing_and_names_the_place() {
    for command in ["solve -", "count -"] {
        let Ran { status, out, err } = run(command, REPEAT);
        assert_eq!((status, out.as_str(), err.lines().count()), (2, "", 1));
        assert!(["row 9", "r9c8", "r9c9"].iter().all(|fact| err.contains(fact)), "{err}");
    }
}

#[test]
fn only_one_puzzle_stopping_at_its_first_says_that_there_are_more() {
    let first = run("solve -", TWO);
    let all = run("solve - --all", TWO);
    assert!(first.status == 0 && first.err.contains("more solutions"), "{first:?}");
    let solutions: Vec<&str> = all.out.lines().collect();
    assert!(solutions.len() == 2 && solutions[0] != solutions[1] && solutions.iter().all(|line| solves(line, TWO)));
    assert_eq!((first.out.trim_end(), all.err.as_str()), (solutions[0], ""));
    assert_eq!(run("solve -", &file(&[TWO, TWO])), Ran::quietly(0, &first.out.repeat(2)));
    let json = format!("[\"{}\"]\n", solutions.join("\",\""));
    assert_eq!(run("solve - --limit 5 --format json", TWO), Ran::quietly(0, &json));
    assert_eq!(run("solve - --all --format json", &file(&[TWO, TWO])), Ran::quietly(0, &json.repeat(2)));
    assert_eq!(run("solve - --all", &file(&[TWO, ONE])), Ran::quietly(0, &file(&[&solutions.join(" "), FULL])));
}

#[test]
fn a_file_gets_a_line_for_each_puzzle_and_the_highest_status() {
    let input = file(&[ONE, NONE, REPEAT, &ONE[1..], FULL.replacen('9', "8", 1).as_str(), ONE]);
    let json = format!("[\"{FULL}\"]");
    for (arguments, [solved, unsolved, broken]) in [
        ("solve -", [FULL, "no solution", "invalid"]),
        ("solve - --all", [FULL, "no solution", "invalid"]),
        ("solve - --format json", [&json, "[]", "null"]),
        ("count -", ["1", "0", "invalid"]),
    ] {
        let Ran { status, out, err } = run(arguments, &input);
        assert_eq!((status, out), (2, file(&[solved, unsolved, broken, broken, broken, solved])));
        let complaints: Vec<&str> = err.lines().collect();
        assert_eq!(complaints.len(), 3, "{err}");
        assert!(complaints.iter().zip(3..).all(|(err, line)| err.contains(&format!("line {line}"))), "{err}");
    }
    assert_eq!(run("count - --limit 2", &file(&[TWO, NONE, &".".repeat(256), ONE])), Ran::quietly(1, "2\n0\n2\n1\n"));
}

#[test]
fn threads_change_neither_answers_nor_their_order() {
    let puzzles = many(4000);
    let input = puzzles.join("\n");
    let alone = run("solve - --threads 1", &input);
    assert_eq!((alone.status, alone.out.lines().count()), (0, puzzles.len()));
    assert!(alone.out.lines().zip(&puzzles).all(|(solution, puzzle)| solves(solution, puzzle)));
    assert_eq!(run("solve - --threads 5", &input), alone);
    let counts = run("count - --limit 3 --threads 1", &input);
    assert_eq!(counts.out.lines().collect::<BTreeSet<_>>(), BTreeSet::from(["1", "2", "3"]));
    assert_eq!(run("count - --limit 3 --threads 5", &input), counts);
}

#[test]
fn answers_longer_than_a_page_keep_their_order() {
    let puzzles = ["1", "2", "3"].map(|first| format!("{first:.<81}"));
    let ran = run("solve - --limit 4000 --threads 3", &puzzles.join("\n"));
    assert_eq!((ran.status, ran.out.lines().count()), (0, 3));
    for (line, puzzle) in ran.out.lines().zip(&puzzles) {
        let solutions: BTreeSet<&str> = line.split(' ').collect();
        assert!(solutions.len() == 4000 && solutions.iter().all(|solution| solves(solution, puzzle)));
    }
}

#[test]
fn shards_are_even_and_make_the_whole_in_order() {
    let folder = tempfile::tempdir().unwrap();
    for (length, shards) in [(1, 2), (2, 3), (2500, 3)] {
        let input = many(length).join("\n");
        let path = folder.path().join("puzzles.txt");
        std::fs::write(&path, &input).unwrap();
        let whole = run("solve -", &input).out;
        let piped = |shard| run(&format!("solve - --shard {shard}/{shards}"), &input);
        let named = |shard| {
            let mut command = std::process::Command::new(support::BINARY);
            command.args(["solve", "sudoku", "--lang", "en", "--shard", &format!("{shard}/{shards}")]).arg(&path);
            wait_for(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
        };
        let parts: Vec<Ran> = (1..=shards).map(piped).collect();
        assert_eq!(parts, (1..=shards).map(named).collect::<Vec<_>>());
        assert!(parts.iter().all(|part| part.status == 0 && part.out.lines().count().abs_diff(length / shards) <= 1));
        assert_eq!(parts.into_iter().map(|part| part.out).collect::<String>(), whole);
    }
}

#[test]
fn the_shards_of_one_count_add_up() {
    let loose = "................85..1.2.......5.7.....4...1...9.......5......73..2.1........4....";
    let count = |puzzle: &str, options: &str| run(&format!("count - {options}"), puzzle).out.trim().parse::<u64>();
    for (puzzle, sharing) in [(SMALL, 1), (loose, 2)] {
        let parts = ["--shard 1/2", "--shard 2/2"].map(|options| count(puzzle, options).unwrap());
        assert_eq!(parts.iter().filter(|&&part| part > 0).count(), sharing);
        assert_eq!(Ok(parts[0] + parts[1]), count(puzzle, "--limit 1000000"));
    }
}

#[test]
fn a_strategy_gives_the_watched_order() {
    let empty = ".".repeat(16);
    let ran = run("solve - --all --strategy first-empty", &empty);
    let solutions: Vec<&str> = ran.out.lines().collect();
    assert!(solutions.len() == 288 && solutions.is_sorted());
    assert_eq!(run("solve - --all", &empty).out.lines().collect::<BTreeSet<_>>(), BTreeSet::from_iter(solutions));
    assert_eq!(run("count - --strategy first-empty", &file(&[&empty, TWO])), Ran::quietly(0, "288\n2\n"));
}

#[test]
fn the_fast_solvers_count_what_the_watched_one_counts() {
    // A digit out of place leaves some with no solution, and some with a repeat.
    let spoiled = |(index, puzzle): (usize, String)| puzzle.replacen('.', ["1", ".", "."][index % 3], 1);
    let input = many(300).into_iter().enumerate().map(spoiled).collect::<Vec<_>>().join("\n");
    let watched = run("count - --limit 20 --strategy fewest-candidates", &input);
    assert!(["invalid", "0", "1", "2"].iter().all(|&kind| watched.out.lines().any(|line| line == kind)));
    assert_eq!(run("count - --limit 20", &input), watched);
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    let empty = ".".repeat(81);
    for input in [file(&[&empty]), file(&[&empty, &empty, &empty])] {
        let mut child = start("solve - --all --threads 2", &input);
        child.stdout.take().unwrap().read_exact(&mut [0; 1000]).unwrap();
        assert_eq!(wait_for(child), Ran::quietly(0, ""));
    }
}

#[test]
fn answers_before_an_endless_line_are_printed() {
    let input = format!("{}{}", file(&[ONE]).repeat(3000), ".".repeat(3 << 20));
    let Ran { status, out, err } = run("solve - --threads 3", &input);
    assert_eq!((status, out, err.lines().count()), (2, file(&[FULL]).repeat(3000), 1));
    assert!(err.contains("line 3001"), "{err}");
}
