//! Cargo does not see the folders that `include_dir!` compiles in, so name them here.

fn main() {
    for folder in ["assets/messages", "assets/probes", "assets/problems", "puzzles"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
