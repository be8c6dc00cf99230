//! What the searches find, and what rules, strategies and bugs do to that.

use super::*;

/// Keeps repeats, so that an answer found twice shows.
fn in_any_order(answers: Vec<Json>) -> Vec<String> {
    let mut texts: Vec<_> = answers.iter().map(Json::to_string).collect();
    texts.sort();
    texts
}

/// The answers, without those that a later one improves on, or that a rule switched off lets come again in another
/// order.
fn final_answers(setup: &Setup) -> Vec<Json> {
    let mut found = answers(setup);
    if setup.spec.keeps_best {
        return Vec::from_iter(found.pop());
    }
    if !setup.variant.uses("same-bucket") {
        let descends = |buckets: Vec<Vec<i64>>| buckets.is_sorted_by(|one, other| one >= other);
        found.retain(|answer| descends(serde_json::from_value(answer.clone()).unwrap()));
    }
    found
}

#[test]
fn every_strategy_and_every_rule_off_finds_what_brute_force_does() {
    for spec in CATALOG {
        let mut answered = 0;
        for setup in random_setups(spec, 100) {
            let expected = in_any_order((spec.oracle.answers)(&setup.input.0));
            answered += usize::from(!expected.is_empty());
            for setup in setup.sound_variants().into_iter().map(|variant| setup.with(variant)) {
                assert_eq!(in_any_order(final_answers(&setup)), expected, "{}", describe(&setup));
            }
        }
        assert!(answered >= 20, "only {answered} inputs of {} have an answer", spec.name);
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
                assert_ne!(
                    in_any_order(final_answers(&faulty)),
                    in_any_order(final_answers(&sound)),
                    "{}",
                    describe(&faulty)
                );
            }
        }
    }
}

#[test]
fn running_at_full_speed_ends_where_single_steps_do() {
    let long_list = json!(Vec::from_iter(0..130)).to_string();
    let random = CATALOG.iter().flat_map(|spec| random_setups(spec, 10));
    for setup in random.chain([setup("permutations", &[&long_list], Variant::default())]) {
        for setup in every_variant(&setup).into_iter().map(|variant| setup.with(variant)) {
            let mut fast = setup.start().unwrap();
            let mut slow = setup.start().unwrap();
            fast.advance(20_000, Kinds::NONE);
            while slow.step() < 20_000 && slow.next_step() {}
            assert_eq!(fast.walk, slow.walk, "{}", describe(&setup));
        }
    }
}

#[test]
fn counting_finds_as_many_answers_as_the_watched_search() {
    for setup in CATALOG.iter().flat_map(|spec| random_setups(spec, 6)) {
        for variant in every_variant(&setup) {
            for limit in [None, Some(2)] {
                let setup = Setup { limit, ..setup.with(variant.clone()) };
                let Ok(mut run) = setup.start() else { continue };
                run.advance(20_000, Kinds::NONE);
                if run.walk.is_finished() {
                    let solutions = run.walk.counts.solutions;
                    let expected = if setup.spec.keeps_best { solutions.min(1) } else { solutions };
                    assert_eq!(setup.count(1).unwrap(), expected, "{}", describe(&setup));
                }
            }
        }
    }
}
