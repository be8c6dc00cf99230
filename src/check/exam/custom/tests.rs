use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

use super::case_files::{self, read_list};
use super::compare::{Order, same_output, same_value};
use super::like::Pattern;
use crate::problem_kit::exam::Picker;
use crate::values::{Type, read_result};

#[test]
fn spaces_never_count_and_order_only_when_asked() {
    assert!(same_output("1 2\n3\n", " 1  2\r\n3", Order::Same));
    assert!(!same_output("1 2\n3\n", "3\n1 2\n", Order::Same) && same_output("1 2\n3\n", "3\n\n1 2\n", Order::Any));
    assert!(!same_output("1 2\n", "2 1\n", Order::Any) && !same_output("1\n1\n2\n", "1\n2\n2\n", Order::Any));
    assert!(same_value(&json!([[1, 2], [3]]), &json!([[3], [1, 2]]), Order::Any));
    assert!(!same_value(&json!([[1, 2]]), &json!([[2, 1]]), Order::Any));
    assert!(
        same_value(&json!(0.3), &json!(0.1 + 0.2), Order::Same) && !same_value(&json!(true), &json!(2), Order::Same)
    );
}

#[test]
fn a_folder_is_read_as_judges_keep_it() {
    let folder = tempfile::tempdir().unwrap();
    let files: [(&str, &[u8]); 8] = [
        ("1.in", b"\xef\xbb\xbf1\r\n"),
        ("1.ans", b"right"),
        ("1.out", b"the learner's own"),
        ("2.IN", b"\xff\xfe2\0\n\0"),
        ("2.OUT", b"two"),
        ("secret/group/3.in", b"3"),
        ("invalid_output/4.in", b"4"),
        ("invalid_output/4.ans", b"wrong"),
    ];
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let cases = case_files::read(folder.path()).unwrap();
    let read: Vec<_> = cases.iter().map(|case| (case.input.as_str(), case.output.as_deref())).collect();
    assert_eq!(read, [("1\n", Some("right")), ("2\n", Some("two")), ("3", None)]);
}

#[test]
fn a_list_of_cases_names_the_line_that_is_out_of_place() {
    let read = |text| read_list(Path::new("t.txt"), text);
    let cases = read("input:\n[1]\n2\noutput:\n3\n\nInput: n = 4\noutput:\n\n").unwrap();
    let parts: Vec<_> = cases.iter().map(|case| (case.input.trim(), case.output.as_deref().map(str::trim))).collect();
    assert_eq!(parts, [("[1]\n2", Some("3")), ("n = 4", None)]);
    assert!(read("input:\n1\noutput:\n2\noutput:\n3\n").unwrap_err().0.contains("t.txt:5"));
}

const PIECES: [&str; 16] = [
    "input:",
    "output:",
    "\n",
    "\r\n",
    "[",
    "]",
    ",",
    "null",
    "\"",
    "a = ",
    "-9223372036854775808",
    "1.5e400",
    "19:34",
    "{(",
    "回",
    " ",
];

fn mangled_text() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(&PIECES[..]), 0..24).prop_map(|pieces| pieces.concat())
}

// `PROPTEST_CASES=100000 cargo test mangled` is a long run.
proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() })]

    #[test]
    fn mangled_cases_and_outputs_are_read_or_refused(text in mangled_text(), other in mangled_text()) {
        for case in read_list(Path::new("cases.txt"), &format!("input:{text}")).unwrap_or_default() {
            prop_assert!(case.name.starts_with("cases.txt:"));
        }
        for ty in [Type::ANY, Type::TREE, Type::INT_LISTS, Type::TEXT, Type::FLOAT] {
            let Ok(result) = read_result(&text, ty) else { continue };
            prop_assert!(same_value(&result, &result, Order::Any));
            let pattern = Pattern::of(&[vec![result.clone()], vec![read_result(&other, ty).unwrap_or(result)]], &[ty]);
            if let Some(input) = pattern.draw(&mut Picker::new(0), 1.0) {
                prop_assert!(pattern.allows(&input));
            }
        }
        prop_assert_eq!(same_output(&text, &other, Order::Any), same_output(&other, &text, Order::Any));
    }
}
