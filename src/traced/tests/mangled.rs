//! Half-typed code is the usual case. `PROPTEST_CASES=100000 cargo test mangled` is a long run.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::traced::EntryRequest;

const PYTHON: &str = "import sys\nT = f()\n@cache\ndef f(a: List[int], *b, c=1):\n    return f(a)\nclass Solution:\n    \
                      @staticmethod\n    def subsets(nums): pass\nclass Solution: pass\nif __name__ == '':\n    print(T)\n";
const SAMPLES: [(&str, &str); 5] = [
    ("a.py", PYTHON),
    ("a.cpp", include_str!("../../../tests/programs/everything.cpp")),
    ("a.java", include_str!("../../../tests/programs/Everything.java")),
    ("a.c", include_str!("../../../tests/programs/everything.c")),
    ("a.js", include_str!("../../../tests/programs/everything.js")),
];
const PIECES: [&str; 16] =
    ["{", "}", "(", ")", ";", "[", "\"", "/*", "\n", "回", "this ", "return ", "for (", "class Solution ", "else ", ""];

/// All that is done with a text before a toolchain sees it. No line may move.
fn digest(name: &str, text: &str) {
    let Ok(source) = Source::new(Path::new(name), text) else { return };
    let outline = source.language.outline(&source);
    if let Ok(entry) = EntryPoint::choose(
        &source,
        &outline,
        &EntryRequest {
            catalog: crate::problems::known(),
            problem: None,
            function: None,
            kind: crate::traced::EntryKind::Either,
            has_arguments: false,
        },
    ) {
        let _ = entry.arguments(&["1", "[2]"]);
    }
    crate::languages::tests::assert_no_line_moves(&source);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(100, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn mangled_code_causes_no_panic_and_keeps_its_lines(
        sample in 0..SAMPLES.len(),
        cuts in prop::collection::vec((any::<prop::sample::Index>(), 0..30usize, 0..PIECES.len()), 1..8),
    ) {
        let name = SAMPLES[sample].0;
        let mut text = SAMPLES[sample].1.to_owned();
        for (place, length, piece) in cuts {
            let start = text.floor_char_boundary(place.index(text.len() + 1));
            text.replace_range(start..text.floor_char_boundary(start + length), PIECES[piece]);
        }
        digest(name, &text);
    }
}

#[test]
fn nesting_is_followed_up_to_a_limit_that_is_named() {
    let files = [
        ("a.cpp", "void f() {", "}"),
        ("a.java", "class A { void f() {", "} }"),
        ("a.c", "void f() {", "}"),
        ("a.js", "function f() {", "}"),
    ];
    for (name, head, tail) in files {
        let nested = |depth| format!("{head}\n{} f(); {tail}", "if (a) ".repeat(depth));
        assert!(Source::new(Path::new(name), nested(490)).is_ok());
        digest(name, &nested(490));
        let refusal = Source::new(Path::new(name), nested(5000)).unwrap_err();
        assert_eq!(refusal.0, format!("{name}: line 2 is nested more than 500 deep"));
    }
}
