//! `rate`, `generate` on several threads, and `--digits`.

pub mod support;

use serde_json::{Value, json};
use support::{run, run_on};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");

fn line_of(puzzle: &str) -> String {
    run(&format!("convert {puzzle}")).out
}

fn records(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_puzzle_gets_a_line_and_the_worst_sets_the_status() {
    let file = ["slow", "hard", "two-solutions", "no-solution"].map(line_of).concat();
    let rated = run_on("rate - --format json", &file);
    let [slow, hard, two, none] = &records(&rated.out)[..] else { panic!("{rated:?}") };
    assert_eq!(
        (rated.status, &slow["givens"], &slow["minimal"], &hard["difficulty"]),
        (1, &json!(17), &json!(true), &json!("hard"))
    );
    assert_eq!(*two, json!({"puzzle": line_of("two-solutions").trim(), "givens": 34, "solutions": 2}));
    assert_eq!((&none["solutions"], run("rate hard").status), (&json!(0), 0));

    let broken = run_on("rate -", &format!("{file}11{}\n", ".".repeat(79)));
    assert_eq!((broken.status, broken.out.lines().last()), (2, Some("invalid")));
    assert!(broken.err.contains("line 5") && broken.out.contains("  several solutions, 34 givens\n"), "{broken:?}");
}

#[test]
fn the_steps_lead_to_the_solution_and_remove_nothing_of_it() {
    let rating = &records(&run("rate hard --steps --format json").out)[0];
    let mut grid = line_of("hard").into_bytes();
    let solution = run("solve sudoku hard").out.into_bytes();
    let moves = |step: &Value, key: &str| -> Vec<(usize, u8)> {
        let each = step[key].as_array().unwrap().iter().map(|name| name.as_str().unwrap().as_bytes());
        each.map(|name| (usize::from((name[1] - b'1') * 9 + name[3] - b'1'), name[5])).collect()
    };
    for step in rating["steps"].as_array().unwrap() {
        assert!(rating["techniques"].as_array().unwrap().contains(&step["technique"]));
        assert!(moves(step, "remove").iter().all(|&(cell, digit)| solution[cell] != digit), "{step}");
        moves(step, "place").into_iter().for_each(|(cell, digit)| grid[cell] = digit);
    }
    assert_eq!(grid, solution);
}

#[test]
fn threads_and_shards_change_no_line() {
    let generate =
        |threads| run(&format!("generate --size 6 --difficulty easy --seed 3 --count 40 --threads {threads}")).out;
    let puzzles = generate(1);
    assert_eq!((puzzles.lines().count(), &generate(3)), (40, &puzzles));
    let rate = |options: &str| run_on(&format!("rate - {options}"), &puzzles).out;
    assert_eq!(rate("--shard 1/2") + &rate("--shard 2/2 --threads 3"), rate("--threads 1"));
}

#[test]
fn a_change_of_alphabet_is_mentioned_and_can_be_refused() {
    for (name, range) in [("size16-0-to-F.txt", "0-F"), ("size16-numbers.txt", "1-16")] {
        let file = format!("'{SAMPLES}/{name}'");
        for command in ["convert", "solve sudoku"] {
            let usual = run(&format!("{command} {file}"));
            assert!(usual.err.contains(range) && usual.err.lines().count() == 1, "{usual:?}");
            let formats = if command == "convert" {
                &["line", "grid", "sdk", "ss", "csv", "json"][..]
            } else {
                &["line", "grid"]
            };
            for format in formats {
                let same = run(&format!("{command} {file} --digits same --format {format}"));
                let read_back = run_on("convert -", &same.out);
                assert_eq!((same.err.as_str(), &read_back.out), ("", &usual.out), "{}", same.out);
                assert!(read_back.err.contains(range), "{}", same.out);
            }
        }
    }
    assert_eq!(run(&format!("convert '{SAMPLES}/size16-1-to-G.txt'")).err, "");
    assert_eq!(run("solve queens 4 --digits same").status, 2);
}
