use std::collections::BTreeSet;

use super::*;
use crate::languages::Token;
use crate::problem_kit::Setup;
use crate::problem_kit::{Arguments, Variant, Watched};
use crate::problems::CATALOG;
use crate::run::{Kind, Pattern};

/// Every variant of every problem on its example, to the end and under limits.
fn setups() -> Vec<Setup> {
    let mut setups = Vec::new();
    for spec in CATALOG {
        let sound = Setup::example(spec, Variant::default()).unwrap().sound_variants();
        let bugs = spec.bugs.iter().map(|bug| Variant { bug: Some(bug.name), ..Variant::default() });
        for variant in sound.into_iter().chain(bugs) {
            let setup = Setup::example(spec, variant).unwrap();
            let limits = [Some(1), Some(2), None].into_iter().take(if setup.has_boolean_bug() { 1 } else { 3 });
            setups.extend(limits.map(|limit| Setup { limit, ..setup.clone() }));
        }
    }
    setups
}

fn each_listing(check: impl Fn(&Setup, &Listing, &str)) {
    for setup in setups() {
        for dialect in Dialect::ALL {
            let name = format!("{} {:?} {:?} in {}", setup.spec.name, setup.variant, setup.limit, dialect.name());
            check(&setup, &Listing::uncoloured(&setup, dialect), &name);
        }
    }
}

fn setup(problem: &str, arguments: &[&str], bug: Option<&'static str>, limit: Option<u64>) -> Setup {
    let spec = CATALOG.iter().find(|spec| spec.name == problem).unwrap();
    let input = Arguments::from_arguments(spec, arguments).unwrap();
    Setup { spec, input, variant: Variant { bug, ..Variant::default() }, limit }
}

/// For each step, the running line after the one above it.
fn lines_run(setup: &Setup, dialect: Dialect) -> Vec<String> {
    let listing = Listing::of(setup, dialect);
    let mut run = setup.start().unwrap();
    let mut lines = Vec::new();
    while run.next_step() {
        let index = listing.line_of(&*Watched::of(run.clone())).unwrap();
        lines.push(format!("{} {}", listing.lines[index - 1].text.trim(), listing.lines[index].text.trim()));
    }
    lines
}

#[test]
fn each_step_has_one_line_and_only_its_breakpoint_stops_there() {
    each_listing(|setup, listing, name| {
        let patterns: Vec<_> = (0..listing.lines.len()).map(|index| listing.patterns(index)).collect();
        let mut run = setup.start().unwrap();
        assert_eq!(listing.line_of(&*Watched::of(run.clone())), None, "{name}");
        while run.next_step() && run.step() < 3_000 {
            let watched = Watched::of(run.clone());
            let stops = |index: &usize| Pattern::any(&patterns[*index], &*watched);
            let stopped: Vec<_> = (0..patterns.len()).filter(stops).collect();
            assert_eq!(stopped.len(), 1, "{name}, step {}: {:?}", run.step(), run.reason());
            assert_eq!(listing.line_of(&*Watched::of(run.clone())), Some(stopped[0]), "{name}");
            let word = match run.walk.event.kind {
                Kind::Call => "backtrack(",
                Kind::Solution if setup.has_boolean_bug() => "return",
                Kind::Solution => "results",
                Kind::Reject => "continue",
                Kind::Cut => "break",
                Kind::Return => "return",
                _ => "",
            };
            assert!(listing.lines[stopped[0]].text.contains(word), "{name}, step {}", run.step());
        }
    });
}

#[test]
fn a_line_is_faulty_only_under_a_bug() {
    each_listing(|setup, listing, name| {
        assert_eq!(listing.lines.iter().any(|line| line.faulty), setup.variant.bug.is_some(), "{name}");
    });
}

#[test]
fn each_problem_names_an_input_for_its_programs_to_be_run_on() {
    for spec in CATALOG {
        assert!(template::file(spec.name, None, Dialect::Python).starts_with("#: check "), "{}", spec.name);
    }
}

#[test]
fn each_variant_and_limit_reads_differently() {
    let setups = setups();
    for dialect in Dialect::ALL {
        let text = |setup| Listing::uncoloured(setup, dialect).source();
        let texts: BTreeSet<_> = setups.iter().map(|setup| (setup.spec.name, text(setup))).collect();
        assert_eq!(texts.len(), setups.len());
    }
}

#[test]
fn lines_are_short_and_keep_no_tag() {
    each_listing(|_, listing, name| {
        for line in &listing.lines {
            assert!(line.text.len() <= 60, "{name}: {}", line.text);
            assert!(!line.text.contains("#:") && !line.text.contains("//:"), "{name}: {}", line.text);
        }
    });
}

#[test]
fn a_return_leaves_by_the_base_case_or_after_the_loop_or_as_true() {
    let last = |limit| lines_run(&setup("queens", &["1"], None, limit), Dialect::Python)[4..].to_vec();
    let record = "results.append([draw(c) for c in queens])";
    let undo = "backtrack(row + 1) queens.pop()";
    assert_eq!(last(None), [&format!("{record} return"), undo, "taken.remove(col) return"]);
    assert_eq!(last(Some(1)), [&format!("{record} return True"), "if backtrack(row + 1): return True"]);
    assert_eq!(last(Some(2))[0], format!("{record} return len(results) == 2"));
    assert_eq!(last(Some(2))[2], "taken.remove(col) return False");
}

#[test]
fn a_call_without_answer_or_loop_leaves_by_its_own_return() {
    let lines = lines_run(&setup("ip-addresses", &[""], None, None), Dialect::Python);
    assert_eq!(lines[1], "if len(path) == 4 or start == len(s): return");
    // Subsets have no base case.
    let last = |limit| lines_run(&setup("subsets", &["[]"], None, limit), Dialect::Python).remove(2);
    assert_eq!(last(None), "path.pop() return");
    assert_eq!(last(Some(1)), "if len(results) == 1: return True");
}

#[test]
fn the_variables_beside_a_listing_are_in_it() {
    each_listing(|setup, listing, name| {
        let words = listing.lines.iter().flat_map(|line| line.text.split(|c: char| !c.is_alphanumeric()));
        let words = words.collect::<BTreeSet<_>>();
        let mut run = setup.start().unwrap();
        while run.next_step() && run.step() < 20 {
            for (variable, _) in run.problem.variables(run.moment()) {
                assert!(words.contains(variable), "{name}: {variable}");
            }
        }
    });
}

#[test]
fn text_stays_text_in_a_program() {
    let setup = setup("palindromes", &["é\"\\?\n\u{202e}a"], None, None);
    assert!(program(&setup, Dialect::Python).contains(r#"s = "é\"\\?\012\U0000202ea""#));
    assert!(program(&setup, Dialect::Cpp).contains(r#"s = U"é\"\\\?\012\U0000202ea";"#));
}

#[test]
fn cpp_types_are_as_plain_as_the_input_allows() {
    let first_line =
        |problem, input| Listing::of(&setup(problem, &[input], None, None), Dialect::Cpp).lines.remove(0).text;
    assert_eq!(first_line("subsets", "[1]"), "vector<int> nums;");
    assert_eq!(first_line("subsets", "[-3000000000]"), "vector<long long> nums;");
    assert_eq!(first_line("palindromes", "a"), "string s;");
    assert_eq!(first_line("palindromes", "回"), "u32string s;");
}

#[test]
fn each_reason_has_its_own_line() {
    let lines = lines_run(&setup("queens", &["2"], None, None), Dialect::Python);
    assert_eq!(lines[3..5], ["if col in taken: continue", "if on_diagonal(row, col): continue"]);
}

#[test]
fn a_forgotten_undo_runs_the_missing_line() {
    let lines = lines_run(&setup("queens", &["1"], Some("no-undo"), None), Dialect::Cpp);
    assert_eq!(lines[5], "queens.pop_back(); // taken.erase(col);");
}

#[test]
fn a_listing_is_coloured_whole_in_its_own_language() {
    for dialect in Dialect::ALL {
        let listing = Listing::of(&setup("queens", &["4"], Some("no-undo"), Some(1)), dialect);
        for line in &listing.lines {
            assert_eq!(line.tokens().map(|(_, text)| text).collect::<String>(), line.text);
            assert!(!line.faulty || line.tokens().any(|(token, _)| token == Token::Comment), "{}", line.text);
        }
        assert!(listing.lines.iter().flat_map(Line::tokens).any(|piece| piece == (Token::Function, "backtrack")));
    }
}

#[test]
fn the_languages_go_round() {
    assert_eq!([Dialect::Python, Dialect::Cpp].map(Dialect::next), [Dialect::Cpp, Dialect::Python]);
}
