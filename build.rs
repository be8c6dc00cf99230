//! What cargo cannot be told in `Cargo.toml`.

use std::env;

const STACK_BYTES: usize = 8 << 20;

fn main() {
    // It does not see the folders that `include_dir!` compiles in.
    for folder in ["assets/messages", "assets/probes", "assets/problems", "puzzles"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    // Windows gives the main thread 1 or 2 MB of stack, where the limits on nesting count on the 8 of other systems.
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|linker| linker == "msvc");
        let option = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
        println!("cargo::rustc-link-arg-bins={option}{STACK_BYTES}");
    }
}
