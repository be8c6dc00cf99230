//! `cargo test --release rewinding_at -- --ignored --nocapture`

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::*;

const SLOW: &str = "sudoku ..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
const FAR: u64 = 800_000_000;

/// From the key to the finished picture, with the tree showing.
fn time(user: &mut User, name: &str) -> Duration {
    let started = Instant::now();
    user.presses(name).picture();
    started.elapsed()
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    println!("{what}: median {:.1?}, 99th percentile {:.1?}", times[times.len() / 2], times[times.len() * 99 / 100]);
}

#[test]
#[ignore = "a benchmark"]
fn rewinding_at_step_800_million() {
    let mut user = User::watches(SLOW).sized(160, 48);
    assert_eq!(user.goes_to(FAR).sees("Tree").step(), FAR);
    report("a step back", (0..2000).map(|_| time(&mut user, "Left")).collect());
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let jump = |_| {
        let step = random.next_u64() % FAR;
        let taken = time(user.goes_to(FAR).presses("g").types(&step.to_string()), "Enter");
        assert_eq!(user.step(), step);
        taken
    };
    report("a jump back", (0..1000).map(jump).collect());
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!(
        "peak memory: {}",
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim()
    );
}
