//! A program can write anything into its log. None of it may make the reader panic or hang.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::{of_log, shown, steps};
use crate::run::{Ending, Run};

const LOGS: [&str; 4] = [
    "C 2 subsets|O 1 [1,2]|V nums @1|L 3|O 2 []|V res @2|L 4|O 3 []|V path @3|L 13|N 6 dfs|V start 0|L 7|+ 2 @3|L 9|\
     + 3 1|L 10|N 6 dfs|V start 1|L 7|+ 2 @3|P \"a\\n\"|W start 5|R 8|V x (1,{2,3})|U x|L 11|- 3 0|R 8|R 14 @2|= [[]]|\
     X returned",
    "C 1 main|O 1 [\"..\",\"..\"]|G g @1|G n 2|L 2|C 3 put|V r 0|L 4|S 1 0 \"Q.\"|C 3 put|V r 1|L 4|S 1 1 \".Q\"|\
     C 9 ok|R 9 true|L 5|S 1 1 \"..\"|R 6 true|L 5|O 1 [[1,0],[0,2],..7]|S 1 0,1 ?\"x\"|X failed {\"code\":\"exception\",\"details\":[\"boom\"],\"line\":5}",
    "C 1 f|V n 4|L 2|N 3 g|V s \"\"|O 9 []|V p @9|L 4|Y [1]|N 3 g|V s \"a\"|O 8 [@9]|V p @8|L 4|Y {1:\"a\"}|Z 4|L 5|\
     K 3 g|M g (1) 2|F V s {\"a\":1}|O 7 {,}|V t @7|L 6|O 7 {(0,1)}|G count 0|L 7|G count 1|R 7 1|X limit depth",
    "C 1 solve|O 1 [[1,0,0,0],[0,0,0,0],[0,0,2,0],[0,0,0,0]]|V b @1|O 2 [0,0,0]|V q @2|L 2|S 1 0,1 3|S 2 0 1|C 1 solve|\
     V b @1|V q @2|L 2|S 1 0,2 4|S 2 1 2|L 3|S 1 0,2 0|S 2 1 0|R 3 false|R 3 true|X limit time",
];
const PIECES: [&str; 16] =
    ["\n", " ", "[", "]", "{", ",", "@1", "@3", "\"", "\\", "..", "0", "-1", "999", "18446744073709551615", "\u{1b}回"];

fn mangled(seed: u64) -> Vec<u8> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut below = |bound: usize| random.next_u64() as usize % bound;
    let lines_of = |log: &str| -> Vec<Vec<u8>> { log.split('|').map(Vec::from).collect() };
    let mut lines = lines_of(LOGS[below(LOGS.len())]);
    for _ in 0..=below(12) {
        let at = below(lines.len());
        let other = below(lines.len());
        let column = below(lines[at].len() + 1);
        match below(7) {
            0 => lines.swap(at, other),
            1 => lines.insert(at, lines[other].clone()),
            2 => lines[at].truncate(column),
            3 => lines[at].insert(column, below(256) as u8),
            4 => {
                let foreign = lines_of(LOGS[below(LOGS.len())]);
                lines.insert(at, foreign[below(foreign.len() - 1)].clone());
            }
            kind => {
                let end = (column + kind - 5).min(lines[at].len());
                lines[at].splice(column..end, PIECES[below(PIECES.len())].bytes());
            }
        }
    }
    lines.join(&b'\n').into_iter().chain([b'\n']).collect()
}

/// `MANGLED_LOGS=1000000` makes it a long run.
#[test]
fn a_mangled_log_is_read_to_an_end_and_alike_however_it_is_cut_into_pieces() {
    let count = std::env::var("MANGLED_LOGS").map_or(300, |count| count.parse().unwrap());
    for seed in 0..count {
        let log = mangled(seed);
        let mut run = of_log(&log, 4096);
        while run.next_step() {
            assert!(!shown(&run).is_empty());
        }
        assert!(run.position().ending.is_some(), "seed {seed}");
        let in_bytes = steps(of_log(&log, 1)).count() as u64;
        assert_eq!(in_bytes, run.cursor().step(), "seed {seed}: {}", String::from_utf8_lossy(&log));
    }
}

#[test]
fn lists_that_hold_each_other_stay_small() {
    let mut log = String::from("C 1 f\nO 0 []\nV a @0\nL 2\n");
    log += &"+ 0 @0\n".repeat(50);
    for id in 1..40 {
        log += &format!("L 3\nO {id} [@{0},@{0},@{0}]\nV a @{id}\n", id - 1);
    }
    let last = steps(of_log(log.as_bytes(), 4096)).last().unwrap();
    assert_eq!(last.cursor().step(), 41);
    assert!(last.variables()[0].value.len() < 20_000);
}

#[test]
fn the_reader_holds_the_limits_that_a_probe_forgets() {
    let ending = |log: String| {
        let mut run = of_log(log.as_bytes(), 1 << 16);
        while run.next_step() {}
        (run.position().ending, run.sentence())
    };
    let (deep, sentence) = ending("C 1 f\n".repeat(1100));
    assert!(deep == Some(Ending::Limit) && sentence.starts_with("Endless recursion"), "{sentence}");
    let (loud, sentence) = ending(format!("C 1 f\n{}", format!("P \"{}\"\n", "x".repeat(1 << 20)).repeat(17)));
    assert!(loud == Some(Ending::Limit) && sentence.contains("16 MiB"), "{sentence}");
}
