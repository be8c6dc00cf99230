mod code;
mod ids;

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use super::*;

thread_local! {
    /// Lets one test speak Chinese while the others go on in English.
    pub static SPOKEN: Cell<Option<SpokenLanguage>> = const { Cell::new(None) };
}

fn name_at(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').next().unwrap()
}

/// Each message's id, with the values that it uses.
fn messages(language: SpokenLanguage) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut found: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for source in language.sources() {
        assert!(FluentResource::try_new(source.into()).map_err(|(_, errors)| println!("{errors:?}")).is_ok());
        let mut id = "";
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
                id = name_at(line);
                assert!(found.insert(id, BTreeSet::new()).is_none(), "{id} is defined twice");
            }
            for value in line.split('$').skip(1) {
                found.get_mut(id).unwrap().insert(name_at(value));
            }
        }
    }
    found
}

#[test]
#[should_panic = "no message no-such-id"]
fn an_id_never_passes_for_a_message() {
    t!("no-such-id");
}

#[test]
#[should_panic = "message cli-cannot-write"]
fn a_missing_value_never_passes() {
    t!("cli-cannot-write");
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_values() {
    let english = messages(SpokenLanguage::English);
    let chinese = messages(SpokenLanguage::Chinese);
    let ids: BTreeSet<_> = english.keys().chain(chinese.keys()).collect();
    let unequal: Vec<_> = ids.into_iter().filter(|id| english.get(*id) != chinese.get(*id)).collect();
    assert!(unequal.is_empty(), "{unequal:?}");
}

#[test]
fn numbers_are_grouped_and_control_characters_are_written_out() {
    assert_eq!([0u64, 999, 1000, 830_103_484].map(grouped), ["0", "999", "1,000", "830,103,484"]);
    assert_eq!(printable("a\u{1b}[2J\n回\u{202e}"), "a\\u{1b}[2J\\n回\\u{202e}");
}

#[test]
fn a_number_is_read_as_people_type_it() {
    assert_eq!(["1,000", "1_000", "1 000", "１，０００"].map(ungrouped), [Some(1000); 4]);
    assert_eq!(["", "-1", "1.5", "1k"].map(ungrouped), [None; 4]);
}

#[test]
fn a_text_is_shortened_by_its_width() {
    assert_eq!([0, 1, 4, 5, 6].map(|columns| shortened("回溯法", columns)), ["", "…", "回…", "回溯…", "回溯法"]);
    assert_eq!(shortened("e\u{301}e\u{301}e\u{301}", 2), "e\u{301}…");
    assert_eq!(without_middle("backtracking", 7), "bac…ing");
    assert_eq!(excerpt(&"a".repeat(99)), "a".repeat(32) + "...");
}
