//! What is shown and said at each step.

use std::collections::HashSet;

use unicode_width::UnicodeWidthStr;

use super::*;
use crate::run::{Cell, Part, Role};
use crate::search::{Choice, Kind};
use crate::words::SpokenLanguage;
use crate::words::tests::SPOKEN;

/// The cells of each part that has any, with its title and focus.
fn rows(run: &BuiltIn) -> Vec<(String, Vec<Cell>, usize)> {
    let row = |part| match part {
        Part::Strip(strip) => Some((strip.title, strip.cells, strip.focus)),
        Part::Squares(squares) => Some((String::new(), squares.cells, squares.focus)),
        Part::Graph(graph) => Some((String::new(), graph.cells, graph.focus)),
        Part::Bar(bar) => Some((bar.title, bar.cells, 0)),
        Part::Meter(_) | Part::Note(_) => None,
    };
    run.board().into_iter().filter_map(row).collect()
}

/// Asks for all that a screen would, and checks what must hold at any step.
pub fn check_step(run: &BuiltIn, name: &str) {
    let moment = run.moment();
    let problem = &run.problem;
    let step = run.step();
    let rows = rows(run);
    for (title, cells, focus) in &rows {
        assert!(*focus < cells.len().max(1), "{name}, step {step}: the focus is outside {title:?}");
        // A skip is a choice that leaves nothing on the path.
        if title == "path" && !name.contains("include-exclude") {
            let on_path = cells.iter().filter(|cell| !matches!(cell.role, Role::Undone | Role::Given));
            let standing: String = moment.standing().into_iter().map(|choice| problem.short_label(choice)).collect();
            assert_eq!(on_path.map(|cell| cell.text()).collect::<String>(), standing, "{name}, step {step}");
        }
    }
    let cells =
        || rows.iter().flat_map(|(_, cells, _)| cells).filter(|cell| cell.content != crate::run::Content::NoCandidate);
    let shows = |role| cells().any(|cell| cell.role == role);
    let is_duplicate = moment.reason == Some("duplicate");
    assert_eq!(shows(Role::Duplicate), is_duplicate, "{name}, step {step}");
    assert_eq!(
        shows(Role::Rejected) || shows(Role::Cut),
        moment.reason.is_some() && !is_duplicate,
        "{name}, step {step}"
    );
    assert_eq!(shows(Role::Undone), moment.kind == Kind::Undo, "{name}, step {step}");
    assert!(moment.kind != Kind::Place || shows(Role::Current), "{name}, step {step}");
    assert!(moment.shows_answer() || !shows(Role::Answer), "{name}, step {step}");

    assert!(moment.kind == Kind::Return || problem.explain(moment).is_some(), "{name}, step {step} has no sentence");
    assert!(run.sentence().width() <= 160, "{name}, step {step}: {}", run.sentence());
    let variables = problem.variables(moment);
    assert!(variables.iter().all(|(_, value)| (1..=80).contains(&value.width())), "{name}, step {step}: {variables:?}");
    for (depth, frame) in run.walk.frames.iter().enumerate().rev().take(2) {
        assert!(problem.arguments(depth, frame).width() <= 32, "{name}, step {step}");
        assert_eq!(run.loops(depth..depth + 1)[0].len(), (frame.first..frame.end).len(), "{name}, step {step}");
    }
    if moment.kind == Kind::Place {
        let label = problem.node_label(&run.walk.path());
        assert!((1..=20).contains(&label.chars().count()), "{name}, step {step}: {label}");
    }
}

fn walk(setup: &Setup, mut visit: impl FnMut(&BuiltIn)) {
    let mut run = setup.start().unwrap();
    let name = describe(setup);
    let mut placed: HashSet<Choice> = HashSet::new();
    loop {
        check_step(&run, &name);
        visit(&run);
        let moment = run.moment();
        if let Some(culprit) = run.problem.culprit(moment) {
            assert!(moment.reason.is_some() && placed.contains(&culprit), "{name}, step {}", run.step());
        }
        placed.extend(moment.choice_of(Kind::Place));
        // Brute force takes millions of steps on its example.
        if !run.next_step() || run.step() > 20_000 {
            return;
        }
    }
}

fn walk_the_examples(language: SpokenLanguage) {
    SPOKEN.set(Some(language));
    for spec in CATALOG {
        assert!(spec.title().width() <= 32 && spec.about().width() > 80 && spec.cost().width() > 40, "{}", spec.name);
        for variant in every_variant(&Setup::example(spec, Variant::default()).unwrap()) {
            let setup = Setup::example(spec, variant).unwrap();
            walk(&setup, |run| assert!(run.sentence().width() <= 79, "{}: {}", describe(&setup), run.sentence()));
        }
    }
}

#[test]
fn every_step_of_every_example_can_be_shown_in_english() {
    walk_the_examples(SpokenLanguage::English);
}

#[test]
fn every_step_of_every_example_can_be_shown_in_chinese() {
    walk_the_examples(SpokenLanguage::Chinese);
}

#[test]
fn every_step_on_random_inputs_can_be_shown() {
    for spec in CATALOG {
        for (setup, limit) in random_setups(spec, 20).into_iter().zip([None, Some(2)].into_iter().cycle()) {
            for variant in every_variant(&setup) {
                walk(&Setup { limit, ..setup.with(variant) }, |_| ());
            }
        }
    }
}

#[test]
fn each_bug_is_pointed_out_in_a_sentence() {
    for spec in CATALOG {
        for known in spec.bugs {
            let setup = Setup::example(spec, bug(known.name)).unwrap();
            let mut said = false;
            walk(&setup, |run| said |= run.step() > 0 && run.sentence().contains("bug"));
            assert!(said, "{}", describe(&setup));
        }
    }
}

/// The standard example at its first rejection for this reason.
fn first_rejection(problem: &str, variant: Variant, reason: &str) -> BuiltIn {
    let mut run = Setup::example(spec(problem), variant).unwrap().start().unwrap();
    while run.reason() != Some(reason) {
        assert!(run.next_step());
    }
    run
}

fn roles(run: &BuiltIn, title: &str) -> Vec<Role> {
    rows(run).into_iter().filter(|row| row.0 == title).flat_map(|row| row.1).map(|cell| cell.role).collect()
}

#[test]
fn a_cut_names_its_values_and_rules_out_the_rest() {
    let run = first_rejection("combination-sum", Variant::default(), "sum-too-big");
    assert_eq!(run.sentence(), "6 + 2 would pass the target 7, and so would all after it.");
    assert_eq!(roles(&run, "nums"), [Role::Cut, Role::Out, Role::Out, Role::Out]);
    assert_eq!(roles(&run, "path"), [Role::Placed, Role::Placed, Role::Culprit]);
}

#[test]
fn a_repeat_in_the_same_loop_looks_different_from_one_further_up_the_path() {
    let used = first_rejection("permutations-2", Variant::default(), "used");
    assert_eq!(roles(&used, "nums"), [Role::Rejected, Role::Plain, Role::Plain]);
    assert_eq!(roles(&used, "path"), [Role::Culprit]);

    let twin = first_rejection("subsets-2", Variant::default(), "duplicate");
    assert_eq!(roles(&twin, "nums"), [Role::Placed, Role::Plain, Role::Duplicate]);
    assert_eq!(twin.problem.culprit(twin.moment()), Some(1));

    let across = first_rejection("subsets-2", bug("skip-across-levels"), "duplicate");
    assert_eq!(roles(&across, "nums"), [Role::Placed, Role::Culprit, Role::Duplicate]);
}

#[test]
fn return_true_leaves_the_answer_on_the_board() {
    let run = finished(&Setup::example(spec("word-search"), Variant::default()).unwrap());
    assert_eq!(roles(&run, "path"), [Role::Answer; 4]);
}
