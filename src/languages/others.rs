//! Telling a source file in a language that we do not run from a file of data.

use std::io::Read;
use std::path::Path;

use crate::files;

/// The endings of well-known programming languages, and of headers and notebooks.
const ENDINGS: &str = "
    ada adb asm bas bash bat c++ cl clj cljs cob cp cppm cr cs cts cu d dart el elm erl ex exs f f90 f95 fs fsx
    gd go groovy h h++ hh hpp hs hxx ino ipynb jl jsx kt kts lean lhs lisp lua m ml mm mojo mts nim pas php pl pm
    pp pro ps1 pyi pyw pyx r rb rkt rs sc scala scm sh sml sql svelte swift tcl ts tsx v vb vba vbs vue zig zsh";

/// By its ending, or by a first line that names an interpreter.
pub fn looks_like_source(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ENDINGS.split_whitespace().any(|known| ending.eq_ignore_ascii_case(known)) || is_script(path)
}

fn is_script(path: &Path) -> bool {
    let Ok(mut file) = files::open(path) else { return false };
    let mut start = [0; 3];
    file.read_exact(&mut start).is_ok() && &start == b"#!/"
}
