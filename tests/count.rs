//! `count` of the problems that are counted by searching, through the real binary.

pub mod support;

use support::run;

/// Most of these are long enough to be split between threads.
#[test]
fn threads_do_not_change_a_count() {
    // Each "aaaaaaaaaaaa" is cut in 233 ways. Taking "abb" leads to a dead end, which the memo must keep to itself.
    let two_runs = "word-break aaaaaaaaaaaabbcaaaaaaaaaaaa a,aa,bbc,abb";
    for (search, expected) in [
        ("parentheses 11", 58_786),
        ("permutations 1,2,3,4,5,6,7,8", 40_320),
        ("subsets 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16", 65_536),
        ("combinations 18 9", 48_620),
        ("maze S....,.....,.....,.....,....E", 8512),
        // The textbook's search meets too many dead ends here, and gives way to the quickest.
        ("knights-tour 5", 304),
        (two_runs, 233 * 233),
        ("queens 9 --strategy forward-check --limit 1000", 352),
        ("parentheses 500 --limit 50000", 50_000),
        ("permutations 1,2,3,4,5,6,7,8 --bug no-undo", 1),
    ] {
        for threads in [1, 3] {
            let ran = run(&format!("count {search} --threads {threads}"));
            assert_eq!((ran.status, ran.out), (0, format!("{expected}\n")), "{search} on {threads}: {}", ran.err);
        }
    }
}

#[test]
fn a_count_that_has_no_parts_refuses_a_shard() {
    for search in ["subsets 1,2", "queens 8 --distinct", "queens 8 --given 0,0"] {
        let ran = run(&format!("count {search} --shard 1/2 --lang en"));
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{search}");
        assert!(ran.err.contains("--shard applies only to sudoku"), "{}", ran.err);
    }
}
