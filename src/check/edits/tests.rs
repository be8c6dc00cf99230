use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value as Json, json};

use super::rule::Edits;
use super::{Edit, all, for_broken_laws, rules, traps};
use crate::check::code::{self, Code, Entry};
use crate::languages::idioms::Tier;
use crate::languages::tree::{Construct, Node, Tree};
use crate::languages::{Language, Source};
use crate::values::Type;
use crate::words::has_message;

/// An example that has no `solve` of its own takes the place of BODY in one of these.
fn setting(language: Language) -> &'static str {
    match language {
        Language::Python => {
            "def solve(nums, target, s, board):
    found, path, used, seen = [[0]], [0], [False], set()
    print(found, path, used, seen)
    def search(start, total):
        BODY
    search(0, 0)
"
        }
        Language::Cpp => {
            "vector<int> nums, path; vector<bool> used; string s; vector<string> board; int target;
void search(int start, int total) {
    BODY
}
void solve() { search(0, 0); }
"
        }
        Language::C => {
            "int *nums, *path; bool* used; char* s; char** board; int target;
void search(int start, int total) {
    BODY
}
void solve() { search(0, 0); }
"
        }
        Language::JavaScript => {
            "function solve(nums, target, s, board) {
    const found = [[0]], path = [0], used = [false];
    console.log(found, path, used);
    function search(start, total) {
        BODY
    }
    search(0, 0);
}
"
        }
        Language::Java => {
            "class Solution {
    int[] nums; List<Integer> path; String s; char[][] board; int target;
    void search(int start, int total) {
        BODY
    }
    void solve() { search(0, 0); }
}
"
        }
    }
}

fn literals() -> Vec<Json> {
    vec![json!(255), json!("start"), json!(["abc", "def", "ghi"])]
}

/// The example with the wrong side of each `«wrong → right»`, or with the right side.
fn version(example: &str, language: Language, is_right: bool) -> String {
    let mut text = String::new();
    for piece in example.split(['«', '»']) {
        text += piece.split_once(" → ").map_or(piece, |(wrong, right)| if is_right { right } else { wrong });
    }
    if text.contains("solve(") {
        return text;
    }
    let setting = setting(language);
    let indent = setting.lines().find_map(|line| line.strip_suffix("BODY")).unwrap();
    setting.replace("BODY", &text.replace('\n', &format!("\n{indent}")))
}

/// `None` if the text is not in this language.
fn with_code<T>(text: &str, language: Language, work: impl FnOnce(&Code) -> T) -> Option<T> {
    let source = Source::new(Path::new(&format!("example.{}", language.extension())), text).ok()?;
    if source.tree.root_node().has_error() {
        return None;
    }
    let tree = Tree::of(source);
    let names = Node::root(&tree).descendants().find(|node| node.is(Construct::Function))?.text();
    let argument_types = match names {
        _ if names.starts_with("def solve(s)") => vec![Type::TEXT],
        _ if names.starts_with("def solve(board") => vec![Type::INT_LISTS, Type::INT, Type::INT],
        _ => vec![Type::INTS, Type::INT, Type::TEXT, Type::CHAR_GRID],
    };
    Some(work(&code::read(&tree, &Entry { is_whole_program: false, name: "solve".into(), line: 1, argument_types })?))
}

fn mends(example: &str, language: Language, propose: &dyn Fn(&Code, Node, &mut Edits)) -> bool {
    let wrong = version(example, language, false);
    let right = version(example, language, true);
    let literals = literals();
    let is_mended = |code: &Code| {
        let mut edits = Edits::new(code, &literals, "", Tier::Common, "");
        code.nodes.iter().for_each(|&node| propose(code, node, &mut edits));
        edits.found.iter().any(|edit| edit.apply(&wrong) == right)
    };
    with_code(&wrong, language, is_mended) == Some(true)
}

#[test]
fn every_rule_mends_its_example() {
    let is_mended = |example, propose| Language::ALL.into_iter().any(|language| mends(example, language, propose));
    let failing: Vec<&str> = rules::all().filter(|it| !is_mended(it.example, &it.propose)).map(|it| it.name).collect();
    assert!(failing.is_empty(), "{failing:?}");
}

#[test]
fn every_trap_mends_its_example() {
    let mut failing = Vec::new();
    for language in Language::ALL {
        for trap in language.idioms().traps {
            let propose = |code: &Code, node: Node, edits: &mut Edits| traps::propose(trap, code, node, edits);
            if !mends(trap.example, language, &propose) {
                failing.push((language.name(), trap.name));
            }
        }
    }
    assert!(failing.is_empty(), "{failing:?}");
}

#[test]
fn every_mistake_has_its_name_its_sentence_and_its_lesson() {
    let of_traps = Language::ALL.into_iter().flat_map(|it| it.idioms().traps).map(|trap| trap.mistake);
    let narrowed = ["wrong-test", "wrong-base-case", "wrong-loop-range", "wrong-call"];
    let mistakes: BTreeSet<&str> = rules::all().map(|rule| rule.mistake).chain(of_traps).chain(narrowed).collect();
    for mistake in mistakes {
        for id in [format!("mistake-{mistake}"), format!("mistake-{mistake}-why"), format!("mistake-{mistake}-lesson")]
        {
            assert!(has_message(&id), "{id}");
        }
    }
}

#[test]
fn one_slip_that_is_made_twice_is_mended_at_once() {
    let example = "if «start → total» in seen: return\nseen.add(«start → total»)";
    let wrong = version(example, Language::Python, false);
    let edits: Vec<Edit> = with_code(&wrong, Language::Python, |code| all(code, &[])).unwrap();
    let right = version(example, Language::Python, true);
    assert!(edits.iter().any(|edit| edit.is_made_twice && edit.apply(&wrong) == right));
}

#[test]
fn a_count_that_a_call_starts_for_itself_needs_no_undo() {
    let text = version("ways = 0\nfor x in nums:\n    ways += search(1, x)\nsearch(1, 1)", Language::Python, true);
    let laws = with_code(&text, Language::Python, for_broken_laws).unwrap();
    assert!(laws.iter().all(|edit| edit.mistake != "missing-undo"), "{laws:?}");
}

#[test]
fn a_list_of_unknown_type_is_not_taken_for_a_number() {
    let text = "def solve(a, b, c, d, unknown):\n    return unknown[0]\n";
    let edits: Vec<Edit> = with_code(text, Language::Python, |code| all(code, &[])).unwrap();
    assert!(!edits.is_empty() && edits.iter().all(|edit| !edit.apply(text).contains("unknown + 1")));
}

/// A broken law is reported even where no fix is found, so right code must break none.
#[test]
fn the_right_samples_break_no_law() {
    let mut read = 0;
    let mut broken = Vec::new();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/learners")).unwrap() {
        let path = file.unwrap().path();
        if !path.to_string_lossy().contains(".fixed.") {
            continue;
        }
        let source = Source::read(&path).unwrap();
        let request = crate::traced::EntryRequest {
            catalog: crate::problems::known(),
            problem: None,
            function: None,
            kind: crate::traced::EntryKind::Either,
            has_arguments: true,
        };
        let entry = crate::traced::EntryPoint::find(&source, &request).unwrap();
        let tree = Tree::of(source);
        let Some(code) = code::read(&tree, &Entry::of(&entry)) else { continue };
        broken.extend(for_broken_laws(&code).iter().map(|edit| (path.clone(), edit.rule)));
        read += 1;
    }
    assert!(read > 20 && broken.is_empty(), "{broken:?}");
}
