//! The solver for many 9×9 puzzles. Each lane of a vector searches a puzzle of its own, and takes the next when done.
//!
//! The kernel propagates on all lanes at once, and `lane` guesses and backtracks in one. Until its first solution a
//! search depends on its puzzle alone, so that solution is the same for any neighbours and any width of vector. After
//! it, lanes that have run out of puzzles take over parts of the search.

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod arm;
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_feature = "neon")))]
mod intrinsics;
mod kernel;
mod lane;
mod portable;
mod schedule;
mod vector;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use schedule::{Goal, LaneSolver};

/// Those that this processor can run, the fastest first.
pub fn solvers() -> impl Iterator<Item = LaneSolver> {
    let solvers = std::iter::once(portable::SOLVER);
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    let solvers = std::iter::once(arm::SOLVER).chain(solvers);
    #[cfg(target_arch = "x86_64")]
    let solvers = x86::solvers().chain(solvers);
    solvers
}

pub fn fastest() -> LaneSolver {
    solvers().next().unwrap_or(portable::SOLVER)
}
