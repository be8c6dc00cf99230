//! What the searches find, and what rules, strategies and bugs do to that.

use super::*;

/// Keeps repeats, so that an answer found twice shows.
fn in_any_order(answers: Vec<Json>) -> Vec<String> {
    let mut texts: Vec<_> = answers.iter().map(Json::to_string).collect();
    texts.sort();
    texts
}

#[test]
fn every_strategy_and_every_rule_off_finds_what_brute_force_does() {
    for spec in CATALOG {
        let mut answered = 0;
        for setup in oracle::random(spec, 100) {
            let expected = in_any_order((spec.oracle.answers)(&setup.input.0));
            answered += usize::from(!expected.is_empty());
            for setup in setup.sound_variants().into_iter().map(|variant| setup.with(variant)) {
                assert_eq!(in_any_order(answers(&setup)), expected, "{}", describe(&setup));
            }
        }
        assert!(answered >= 20, "only {answered} inputs of {} have an answer", spec.name);
    }
}

#[test]
fn the_first_itinerary_is_the_least() {
    for setup in oracle::random(spec("itinerary"), 100) {
        let least = (setup.spec.oracle.answers)(&setup.input.0).into_iter().next();
        assert_eq!(answers(&Setup { limit: Some(1), ..setup }), Vec::from_iter(least));
    }
}

#[test]
fn each_rule_saves_calls_on_the_standard_example() {
    for spec in CATALOG {
        let calls = |variant| finished(&Setup::example(spec, variant).unwrap()).walk.counts.calls;
        for rule in spec.rules {
            assert!(calls(without(rule)) > calls(Variant::default()), "{} {rule}", spec.name);
        }
    }
}

#[test]
fn pruning_combinations_of_16_from_20_saves_a_million_calls() {
    let calls = |variant| finished(&setup("combinations", &["20", "16"], variant)).walk.counts.calls;
    assert_eq!([Variant::default(), without("too-few-left")].map(calls), [20_349, 1_047_225]);
}

#[test]
fn each_bug_does_harm_on_its_example() {
    for spec in CATALOG {
        for known in spec.bugs {
            let faulty = Setup::example(spec, bug(known.name)).unwrap();
            let sound = faulty.with(Variant::default());
            if known.name == "no-copy" {
                // The steps are the same. The harm is that every recorded answer ends up as the empty path.
                assert_eq!(finished(&faulty).walk, finished(&sound).walk, "{}", describe(&faulty));
                assert!(answers(&sound).iter().any(|answer| *answer != json!([])), "{}", describe(&faulty));
            } else {
                assert_ne!(in_any_order(answers(&faulty)), in_any_order(answers(&sound)), "{}", describe(&faulty));
            }
        }
    }
}

#[test]
fn running_at_full_speed_ends_where_single_steps_do() {
    let long_list = json!(Vec::from_iter(0..130)).to_string();
    let random = CATALOG.iter().flat_map(|spec| oracle::random(spec, 10));
    for setup in random.chain([setup("permutations", &[&long_list], Variant::default())]) {
        for setup in every_variant(&setup).into_iter().map(|variant| setup.with(variant)) {
            let (mut fast, mut slow) = (setup.start().unwrap(), setup.start().unwrap());
            fast.advance(20_000, Kinds::NONE);
            while slow.step() < 20_000 && slow.next_step() {}
            assert_eq!(fast.walk, slow.walk, "{}", describe(&setup));
        }
    }
}

fn calls_to_first_answer(problem: &str, argument: &str, strategy: &'static str) -> u64 {
    let variant = Variant { strategy: Some(strategy), ..Variant::default() };
    let mut run = Setup { limit: Some(1), ..setup(problem, &[argument], variant) }.start().unwrap();
    run.advance(10_000_000, Kinds::NONE);
    assert_eq!(run.walk.counts.solutions, 1, "{problem} {argument}");
    run.walk.counts.calls
}

#[test]
fn fewest_candidates_places_up_to_64_queens_in_a_few_thousand_calls() {
    let calls = |n: u32| (calls_to_first_answer("queens", &n.to_string(), "fewest-candidates"), n);
    let (most, n) = (4..=64).map(calls).max().unwrap();
    assert!(most < 7_000, "{n} queens take {most} calls");
}

#[test]
fn exact_cover_solves_the_slow_sudoku_in_under_a_thousand_calls() {
    let calls = calls_to_first_answer("sudoku", "slow", "exact-cover");
    assert!(calls < 1_000, "{calls} calls");
}
