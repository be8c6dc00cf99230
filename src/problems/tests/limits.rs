//! For each problem's own tests of what it refuses, and of the largest inputs that it does not.

use super::*;

pub fn refusal(problem: &str, arguments: &[&str], variant: Variant) -> Option<String> {
    setup(problem, arguments, variant).start().err().map(|refusal| refusal.0)
}

#[track_caller]
pub fn assert_refused(problem: &str, arguments: &[&str], message: &str) {
    assert_eq!(refusal(problem, arguments, Variant::default()).as_deref(), Some(message));
}

pub fn assert_shown_at_depth_1000(problem: &str, arguments: &[&str]) {
    let mut run = setup(problem, arguments, Variant::default()).start().unwrap();
    check_step(&run, problem);
    while run.walk.depth() < 1000 {
        assert!(run.next_solution(), "{problem}");
    }
    for _ in 0..8 {
        check_step(&run, problem);
        run.next_step();
    }
}
