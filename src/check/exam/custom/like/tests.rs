use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value as Json, json};

use super::Pattern;
use crate::problem_kit::exam::Picker;
use crate::values::Type;

fn drawn(examples: Json) -> Vec<Vec<Json>> {
    let examples: Vec<Vec<Json>> = serde_json::from_value(examples).unwrap();
    let pattern = Pattern::of(&examples, &vec![Type::ANY; examples[0].len()]);
    let mut picker = Picker::new(0);
    let inputs: Vec<_> = (0..300).filter_map(|_| pattern.draw(&mut picker, 1.0)).collect();
    assert!(inputs.len() > 250, "{}", inputs.len());
    let smaller: Vec<_> = inputs.iter().take(20).flat_map(|input| pattern.smaller(input)).collect();
    let varied: Vec<_> = inputs.iter().filter_map(|input| pattern.vary(input, &mut picker)).collect();
    [inputs, smaller, varied].concat()
}

fn numbers(list: &Json) -> Vec<i64> {
    serde_json::from_value(list.clone()).unwrap()
}

#[test]
fn made_inputs_keep_ranges_order_and_distinctness() {
    let inputs = drawn(json!([[[1, 4, 9, 20], 3], [[2, 3], 1]]));
    for input in &inputs {
        let nums = numbers(&input[0]);
        assert!(nums.is_sorted_by(|one, next| one < next) && (2..=4).contains(&nums.len()), "{input:?}");
        assert!(nums.iter().all(|number| (1..=20).contains(number)), "{input:?}");
        assert!((1..=nums.len() as i64).contains(&input[1].as_i64().unwrap()), "{input:?}");
    }
    assert!(inputs.iter().any(|input| numbers(&input[0]).contains(&13)));
}

#[test]
fn made_inputs_keep_grids_rectangular_texts_in_their_alphabet_and_indexes_in_range() {
    for input in drawn(json!([[[[3, 1, 0], [0, 0, 2]], "abba"], [[[4]], "c"]])) {
        let rows = input[0].as_array().unwrap();
        assert!(rows.iter().all(|row| numbers(row).len() == numbers(&rows[0]).len()), "{input:?}");
        assert!(input[1].as_str().unwrap().chars().all(|letter| "abc".contains(letter)), "{input:?}");
    }
    for input in drawn(json!([[5, [[0, 4], [2, 1], [3, 2]]], [2, [[1, 0]]]])) {
        for edge in input[1].as_array().unwrap() {
            assert!(matches!(numbers(edge)[..], [from, to] if from.max(to) < input[0].as_i64().unwrap()), "{input:?}");
        }
    }
}

fn any_json() -> impl Strategy<Value = Json> {
    let leaf = prop_oneof![any::<i64>().prop_map(Json::from), "[a数]{0,3}".prop_map(Json::from), Just(Json::Null)];
    leaf.prop_recursive(3, 12, 4, |item| prop::collection::vec(item, 0..4).prop_map(Json::Array))
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_example_fits_its_own_pattern(values in prop::collection::vec(any_json(), 1..4)) {
        let examples: Vec<Vec<Json>> = values.into_iter().map(|value| vec![value]).collect();
        let pattern = Pattern::of(&examples, &vec![Type::ANY; examples[0].len()]);
        prop_assert!(examples.iter().all(|example| pattern.allows(example)));
        if let Some(input) = pattern.draw(&mut Picker::new(0), 0.5) {
            prop_assert!(!pattern.smaller(&input).contains(&input));
            prop_assert_ne!(pattern.vary(&input, &mut Picker::new(0)), Some(input));
        }
    }
}

#[test]
fn made_inputs_keep_marks_even_lengths_and_totals() {
    for input in drawn(json!([["19:34", "(123)", [1, 2], 3], ["23:59", "(00011)", [0, 1, 1, 0, 3, 2], 7]])) {
        let (hours, minutes) = input[0].as_str().unwrap().split_once(':').unwrap();
        assert!(("19"..="23").contains(&hours) && ("34"..="59").contains(&minutes), "{input:?}");
        let inside = input[1].as_str().unwrap().strip_prefix('(').unwrap().strip_suffix(')').unwrap();
        assert!(inside.parse::<u32>().is_ok(), "{input:?}");
        let numbers: Vec<i64> = serde_json::from_value(input[2].clone()).unwrap();
        assert_eq!((numbers.len() % 2, json!(numbers.iter().sum::<i64>())), (0, input[3].clone()));
    }
}

#[test]
fn made_inputs_keep_an_expressions_marks_an_edges_ends_and_a_grids_total() {
    let examples =
        json!([["{a,b}c{d}", [[0, 1, 10]], [[2, 0], [1, 1]]], ["e", [[1, 2, 15], [0, 2, 11]], [[1, 1], [1, 1]]]]);
    for input in drawn(examples) {
        let marks = input[0].as_str().unwrap().replace(char::is_alphabetic, "x");
        assert!(["{x,x}x{x}", "x"].contains(&&marks[..]), "{input:?}");
        for edge in input[1].as_array().unwrap().iter().map(numbers) {
            assert!(edge[0] <= 2 && edge[1] <= 2 && edge[2] >= 10, "{input:?}");
        }
        assert_eq!(input[2].as_array().unwrap().iter().flat_map(numbers).sum::<i64>(), 4);
    }
}

#[test]
fn an_expression_repeats_a_letter_only_if_an_example_does() {
    let repeats =
        |input: &Vec<Json>| "abcd".chars().any(|letter| input[0].as_str().unwrap().matches(letter).count() > 1);
    assert!(!drawn(json!([["{a,b}c{d}"], ["a{b,c}"]])).iter().any(repeats));
    assert!(drawn(json!([["{a,b}c{d}"], ["a{a,c}"]])).iter().any(repeats));
}

#[test]
fn made_inputs_keep_single_spaces_even_sums_and_a_grids_start_and_end() {
    let examples = json!([
        ["a bc a", [1, 1], [[1, 0, 0], [0, 0, 0], [0, 2, -1]]],
        ["cab b", [2, 1, 1], [[0, 1], [2, 0]]],
        ["c", [1, 2, 1, 2], [[1, 0, 0], [0, 0, 2]]]
    ]);
    let inputs = drawn(examples);
    for input in &inputs {
        assert!(input[0].as_str().unwrap().split(' ').all(|word| (1..=3).contains(&word.len())), "{input:?}");
        assert_eq!(numbers(&input[1]).iter().sum::<i64>() % 2, 0);
        let mut marks: Vec<i64> = input[2].as_array().unwrap().iter().flat_map(numbers).filter(|&it| it > 0).collect();
        marks.sort_unstable();
        assert_eq!(marks, [1, 2]);
    }
    assert!(inputs.iter().any(|input| input[2].as_array().unwrap().iter().flat_map(numbers).count() == 9));
}

#[test]
fn a_wider_pattern_grows_only_what_varies() {
    let allows = |examples: [Json; 2], input: Json| {
        Pattern::of(&examples.map(|example| vec![example]), &[Type::ANY]).widened().allows(&[input])
    };
    let flags = || [json!([1, 0]), json!([0, 1, 1])];
    assert!(allows(flags(), json!([1, 0, 1, 0, 1])) && !allows(flags(), json!([2, 0])));
    assert!([1, 12].map(|number| allows([json!(2), json!(4)], json!(number))) == [true; 2]);
    assert!(!allows([json!(2), json!(4)], json!(0)) && !allows([json!(7), json!(7)], json!(8)));
    assert!(!allows([json!("ab"), json!("ba")], json!("aba")));
    assert!(allows([json!(0), json!(1)], json!(3)) && allows([json!("19:34"), json!("23:59")], json!("00:00")));
    let rising = || [json!([1, 2]), json!([2, 3])];
    assert!(allows(rising(), json!([3, 1])) && !allows(rising(), json!([1, 1])));
}

#[test]
fn made_inputs_often_share_words_as_the_examples_do() {
    let inputs = drawn(json!([[["north", "south", "up"], "go north"], [["west"], "not west but south"]]));
    let shares_a_word = |input: &&Vec<Json>| {
        input[1]
            .as_str()
            .unwrap()
            .split(' ')
            .any(|word| word.len() > 3 && input[0].as_array().unwrap().contains(&json!(word)))
    };
    assert!(inputs.iter().filter(shares_a_word).count() >= 10);
}

#[test]
fn grids_that_hold_the_same_tiles_are_only_shuffled() {
    for input in drawn(json!([[[[1, 2, 3], [4, 0, 5]]], [[[4, 1, 2], [5, 0, 3]]]])) {
        let mut tiles: Vec<i64> = input[0].as_array().unwrap().iter().flat_map(numbers).collect();
        tiles.sort_unstable();
        assert_eq!(tiles, [0, 1, 2, 3, 4, 5]);
    }
}

#[test]
fn each_shape_is_put_into_words() {
    let examples = [
        json!([3, [1, 2], "ab", "a b", "{a,b}{c}", "19:34", [[0, 1, 10]], [2, 1], 0.5]),
        json!([3, [4], "b", "b a b", "c", "23:59", [[1, 2, 15]], [1, 1, 3], 1.5]),
    ];
    let mut types = [Type::ANY; 9];
    types[7] = Type::TREE;
    let pattern = Pattern::of(&examples.map(|example| serde_json::from_value(example).unwrap()), &types);
    let expected = [
        "3",
        "1 to 2 items, distinct, sorted, each 1 to 4",
        "1 to 2 characters of \"ab\"",
        "2 to 3 words, each 1 character of \"ab\"",
        "an example with other letters",
        "19 to 23 : 34 to 59",
        "1 item, each [0 to 2, 0 to 2, 10 to 15]",
        "a tree of 2 to 3 items, sorted, each 1 to 3",
        "as in an example",
    ];
    assert_eq!(pattern.describe(), expected);
}

#[test]
fn rows_stay_one_longer_than_another_list_and_a_tall_grid_may_become_wide() {
    let size = |list: &Json| list.as_array().unwrap().len();
    for input in drawn(json!([[[2, 5], [[3, 0, 5], [1, 2, 4]]], [[2, 3, 4], [[1, 1, 0, 4], [2, 2, 1, 9]]]])) {
        assert_eq!(size(&input[1][0]), size(&input[0]) + 1, "{input:?}");
    }
    let grids = drawn(json!([[[[0, 0, 0], [1, 0, 1], [0, 1, 1], [0, 0, 1]]], [[[1], [0]]]]));
    assert!(grids.iter().any(|input| size(&input[0][0]) > size(&input[0])));
    let squares = drawn(json!([[[[0, 0, 0], [1, 0, 1], [0, 1, 1]]], [[[1]]]]));
    assert!(squares.iter().all(|input| size(&input[0][0]) == size(&input[0])));
}
