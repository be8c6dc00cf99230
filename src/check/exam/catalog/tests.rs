use std::fs;
use std::path::PathBuf;

use serde_json::{Value as Json, json};

use super::CatalogExam;
use super::cases::InputMaker;
use crate::check::exam::{Exam, Input, Outcome, Symptom};
use crate::check::examiner::Examiner;
use crate::check::grading::grade;
use crate::job::Cancel;
use crate::languages::Language;
use crate::problem_kit::exam::Judge;
use crate::problem_kit::{Arguments, Spec};
use crate::problems::{self, CATALOG};
use crate::traced::{Prepared, Submission};

/// The exam's samples are in `tests/samples/exams`, under this number.
const NUMBERS: &[(&str, &[u32])] =
    &[("queens", &[51, 52]), ("equal-subsets", &[698, 473]), ("word-break", &[140, 139])];

struct Samples {
    problem: &'static Spec,
    index: usize,
    path: PathBuf,
}

fn all_samples() -> Vec<Samples> {
    let mut all = Vec::new();
    for &problem in CATALOG {
        for index in 0..problem.exams.len() {
            let listed = NUMBERS.iter().find(|(name, _)| *name == problem.name);
            let number = listed.map_or_else(|| problem.number().unwrap(), |(_, numbers)| numbers[index]);
            all.push(Samples { problem, index, path: format!("tests/samples/exams/{number}.py").into() });
        }
    }
    all
}

impl Samples {
    fn submission(&self, function: &str) -> Submission {
        let problem = Some(problems::known_as(self.problem));
        Submission {
            problem,
            function: Some(function.into()),
            ..Submission::of_file(self.path.clone(), problems::known())
        }
    }

    fn exam(&self) -> CatalogExam {
        let submission = self.submission("right");
        let entry = submission.entry(&crate::languages::Source::read(&self.path).unwrap()).unwrap();
        let wanted = &self.problem.exams[self.index].signature;
        CatalogExam::all_for(&entry).into_iter().find(|exam| exam.task.spec.signature == *wanted).unwrap()
    }

    fn prepared(&self, function: &str) -> Prepared {
        self.submission(function).prepare(&Cancel::never()).unwrap()
    }
}

fn input_of(problem: &Spec, line: &str, params: usize) -> Input {
    let values = Arguments::from_line(problem, line).unwrap();
    Input::Arguments(values.0.iter().take(params).map(|value| value.to_json()).collect())
}

fn giving(result: Json) -> Outcome {
    Outcome { arguments: vec![result.clone()], returned: result, printed: String::new() }
}

fn judged(problem: &str, line: &str, result: Json) -> Option<Symptom> {
    let samples = all_samples().into_iter().find(|samples| samples.problem.name == problem).unwrap();
    let input = input_of(samples.problem, line, samples.problem.params.len());
    let exam = samples.exam();
    exam.judge(&exam.case_for(&input).unwrap(), giving(result)).unwrap()
}

#[test]
fn no_listed_input_is_dropped_as_out_of_bounds_or_too_large() {
    let mut dropped = Vec::new();
    for samples in all_samples() {
        let exam = samples.exam();
        let task = exam.task;
        let cases = exam.cases(0);
        let pruning: Vec<String> = task.spec.pruning_tests.iter().map(|test| (test.input)()).collect();
        let lines = task.spec.edge_cases.iter().chain(task.spec.corners).copied();
        for line in lines.chain(pruning.iter().map(String::as_str)) {
            let input = input_of(task.problem, line, task.spec.signature.params.len());
            if cases.iter().all(|case| case.input != input) {
                dropped.push(format!("{}: {line}", task.problem.name));
            }
        }
        let mut maker = InputMaker::new(task, 0);
        maker.corners();
        // The second time, only the random ones are new.
        if task.spec.large.is_some() && maker.corners().len() < 2 {
            dropped.push(format!("{}: nearly every large input", samples.path.display()));
        }
    }
    assert!(dropped.is_empty(), "{dropped:#?}");
}

#[test]
fn our_answers_keep_the_rules_and_a_yes_is_about_as_common_as_a_no() {
    for samples in all_samples() {
        let exam = samples.exam();
        let cases = exam.cases(0);
        if exam.lists_answers() {
            for case in &cases {
                for answer in case.expected.as_array().unwrap().iter().take(3) {
                    assert_eq!(exam.broken_rule(case, answer), None, "{}: {answer}", exam.title());
                }
            }
        }
        if exam.task.spec.judge == Judge::Exists {
            let yes = cases.iter().filter(|case| case.expected == true).count();
            assert!(yes.min(cases.len() - yes) > cases.len() / 8, "{}: {yes} of {}", exam.title(), cases.len());
        }
    }
}

/// The right samples share nothing with our own searches, so this also tests every expected result.
#[test]
fn every_exam_passes_its_right_sample_and_fails_the_wrong_and_the_slow() {
    if !Language::of_extension("py").unwrap().is_installed() {
        return;
    }
    let cancel = Cancel::never();
    let mut misjudged = Vec::new();
    for samples in all_samples() {
        let exam = samples.exam();
        let cases = exam.cases(0);
        let text = fs::read_to_string(&samples.path).unwrap();
        let mut names: Vec<&str> =
            text.lines().filter_map(|line| line.strip_prefix("def ")?.split('(').next()).collect();
        names.retain(|name| ["right", "wrong_", "slow_"].iter().any(|kind| name.starts_with(kind)));
        assert!(names.len() >= 3, "{}", samples.path.display());
        for name in names {
            let mut examiner = Examiner::new(&exam, &samples.prepared(name).program, &cancel);
            let symptom = grade(&mut examiner, &cases).unwrap().failed.map(|failed| failed.symptom);
            let is_as_named = match &symptom {
                None => name.starts_with("right"),
                Some(Symptom::Slow) => name.starts_with("slow_") || name.contains("hangs"),
                Some(Symptom::Crash { .. }) => false,
                Some(_) => name.starts_with("wrong_"),
            };
            if !is_as_named {
                misjudged.push(format!("{} {name}: {:.200}", samples.path.display(), format!("{symptom:?}")));
            }
        }
    }
    assert!(misjudged.is_empty(), "{misjudged:#?}");
}

#[test]
fn a_fix_is_confirmed_on_many_times_as_many_inputs_all_fresh() {
    let exam = all_samples().into_iter().find(|samples| samples.problem.name == "combination-sum-2").unwrap().exam();
    let cases = exam.cases(0);
    let (fresh, large): (Vec<_>, Vec<_>) =
        exam.confirmation_cases(0).unwrap().into_iter().partition(|case| case.is_small());
    let small = cases.iter().filter(|case| case.is_small()).count();
    assert!(fresh.len() >= 20 * small, "{} after {small}", fresh.len());
    assert!(fresh.iter().all(|case| cases.iter().all(|old| old.input != case.input)));
    assert_eq!(large.len(), cases.len() - small);
}

#[test]
fn order_counts_only_where_it_does_on_leetcode() {
    assert_eq!(judged("subsets", "[1,2]", json!([[2, 1], [2], [], [1]])), None);
    assert_eq!(judged("permutations", "[1,2]", json!([[2, 1], [1, 2]])), None);
    assert_eq!(
        judged("subsequences", "[1,2]", json!([[2, 1]])),
        Some(Symptom::Answers { missing: vec![json!([1, 2])], extra: vec![json!([2, 1])], repeated: vec![] })
    );
    assert_eq!(
        judged("combinations", "2 2", json!([[1, 2], [2, 1], [2, 1]])),
        Some(Symptom::Answers { missing: vec![], extra: vec![], repeated: vec![json!([2, 1])] })
    );
}

#[test]
fn a_sudoku_with_several_solutions_takes_any() {
    let rows = |rows: [&str; 4]| json!(rows.map(|row| Vec::from_iter(row.chars())));
    let puzzle = "1234............";
    assert_eq!(judged("sudoku", puzzle, rows(["1234", "3412", "2143", "4321"])), None);
    assert_eq!(judged("sudoku", puzzle, rows(["1234", "4321", "2143", "3412"])), None);
    assert!(judged("sudoku", puzzle, rows(["1234", "2143", "3412", "4321"])).is_some());
    assert!(judged("sudoku", puzzle, rows(["2143", "3412", "1234", "4321"])).is_some());
}
