//! What is refused, and the largest inputs that are not.

use super::lessons::check_step;
use super::*;

fn refusal(problem: &str, arguments: &[&str], variant: Variant) -> Option<String> {
    setup(problem, arguments, variant).start().err().map(|refusal| refusal.0)
}

#[test]
fn a_refusal_names_the_argument_and_the_cause() {
    let cases: [(&str, &[&str], &str); 9] = [
        ("combination-sum", &["[2,0]", "7"], "candidates: 0 is not allowed; each must be at least 1"),
        ("combination-sum-2", &["[2,-3]", "7"], "candidates: -3 is not allowed; each must be at least 1"),
        (
            "combination-sum",
            &["[2,3,2]", "7"],
            "candidates: 2 appears more than once; for repeated values, use combination-sum-2",
        ),
        ("subsets", &["[1,2,1]"], "nums: 1 appears more than once; for repeated values, use subsets-2"),
        ("permutations", &["[5,5]"], "nums: 5 appears more than once; for repeated values, use permutations-2"),
        ("phone-letters", &["213"], "digits: \"1\", at position 2, is not a key with letters; use 2 to 9"),
        ("phone-letters", &["2回"], "digits: \"回\", at position 2, is not a key with letters; use 2 to 9"),
        ("ip-addresses", &["19x2"], "s: \"x\", at position 3, is not a digit"),
        ("parentheses", &["501"], "n: with 501 the search could go to depth 1,002, and the limit is 1,000"),
    ];
    for (problem, arguments, expected) in cases {
        assert_eq!(refusal(problem, arguments, Variant::default()).as_deref(), Some(expected));
    }
}

#[test]
fn the_depth_limit_follows_rules_and_bugs() {
    let is_refused = |problem, target, variant| refusal(problem, &["[2,3]", target], variant).is_some();
    assert!(!is_refused("combination-sum", "2001", Variant::default()));
    assert!(is_refused("combination-sum", "2002", Variant::default()));
    assert!(!is_refused("combination-sum", "2000", without("sum-too-big")));
    assert!(is_refused("combination-sum", "2001", without("sum-too-big")));
    assert!(!is_refused("combination-sum", "9999", bug("wrong-start")));
    assert!(!is_refused("combination-sum-2", "9999", Variant::default()));
    assert!(is_refused("combination-sum-2", "9999", bug("wrong-start")));
}

#[test]
fn sums_never_overflow() {
    let (most, list) = (i64::MAX.to_string(), json!([i64::MAX - 1, i64::MAX]).to_string());
    for problem in ["combination-sum", "combination-sum-2"] {
        for variant in [Variant::default(), without("sum-too-big")] {
            assert_eq!(answers(&setup(problem, &[&list, &most], variant)), [json!([i64::MAX])]);
        }
    }
}

#[test]
fn the_largest_inputs_reach_depth_1000_and_can_be_shown() {
    let (counting, ones) = (json!(Vec::from_iter(0..1000)).to_string(), json!(vec![1; 1000]).to_string());
    let (twos, tickets) = ("2".repeat(1000), json!(vec![["JFK", "JFK"]; 1000]).to_string());
    let row = json!([vec!['2'; 1000]]).to_string();
    let cases: [(&str, &[&str]); 13] = [
        ("combinations", &["1000", "1000"]),
        ("combination-sum", &["[1]", "1000"]),
        ("combination-sum-2", &[&ones, "1000"]),
        ("phone-letters", &[&twos]),
        ("parentheses", &["500"]),
        ("palindromes", &[&twos]),
        ("subsets", &[&counting]),
        ("subsets-2", &[&ones]),
        ("subsequences", &[&ones]),
        ("permutations", &[&counting]),
        ("permutations-2", &[&ones]),
        ("itinerary", &[&tickets]),
        ("word-search", &[&row, &twos]),
    ];
    for (problem, arguments) in cases {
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
    let address = finished(&setup("ip-addresses", &[&twos], without("rest-too-long")));
    check_step(&address, "ip-addresses");
    assert_eq!((address.walk.counts.calls, address.walk.counts.solutions), (121, 0));
}
