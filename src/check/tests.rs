use std::path::Path;

use serde_json::json;

use super::*;
use crate::problem_kit::Arguments;
use crate::problem_kit::exam::Judge;
use crate::problems::{CATALOG, find};
use crate::traced::{EntryRequest, Response, Source};

const NO_FUNCTION: &EntryPoint = &EntryPoint {
    function: None,
    problem: None,
    signatures: Vec::new(),
    matched: crate::traced::Match::None,
    notes: Vec::new(),
};

fn tasks() -> impl Iterator<Item = Task<'static>> {
    CATALOG.iter().flat_map(|&problem| problem.exams.iter().map(move |exam| Task { problem, exam, entry: NO_FUNCTION }))
}

fn judged(problem: &str, input: &str, value: Json) -> Option<Symptom> {
    let task = tasks().find(|task| task.problem.name == problem).unwrap();
    let case = task.case(Arguments::from_line(find(problem, &[]).unwrap(), input).unwrap()).unwrap();
    task.judge(&case, Response::Returned { value, arguments: Vec::new() })
}

#[test]
fn every_exam_keeps_to_its_constraints_and_passes_our_own_answers() {
    for task in tasks() {
        let exam = task.exam;
        let name = task.exam.signature.function;
        let cases = task.cases(0);
        for line in exam.edge_cases {
            assert!(Arguments::from_line(task.problem, line).is_ok(), "{name}: {line}");
        }
        assert!(cases.len() > exam.edge_cases.len(), "{name}");
        for case in &cases {
            assert!((exam.allows)(&case.input.0), "{name}: {:?}", case.input);
            assert_eq!(
                task.judge(case, Response::Returned { value: task.expected(case), arguments: Vec::new() }),
                None,
                "{name}"
            );
            for answer in case.answers.iter().take(5).filter(|_| task.lists_answers()) {
                assert_eq!((exam.broken_rule)(&case.input.0, answer), None, "{name}: {answer}");
            }
        }
        if exam.judge == Judge::Exists {
            let solvable = cases.iter().filter(|case| !case.answers.is_empty()).count();
            assert!(solvable.min(cases.len() - solvable) > cases.len() / 8, "{name}: {solvable} of {}", cases.len());
        }
    }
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

#[test]
fn only_code_that_computes_and_prints_is_harmless() {
    let is_harmless = |file: &str, text: &str| {
        let source = Source::new(Path::new(file), text).unwrap();
        let entry = EntryPoint::find(
            &source,
            &EntryRequest { catalog: crate::problems::known(), problem: None, function: None, has_arguments: false },
        )
        .unwrap();
        Code::read(&source, &entry).unwrap().is_harmless()
    };
    let python = |line: &str| is_harmless("a.py", &format!("def totalNQueens(n):\n    {line}\n    return 0\n"));
    assert!(python("open = n; print(open)") && python("from collections import deque"));
    assert!(!python("open('log', 'w')") && !python("import shutil") && !python("from os import remove"));
    let cpp = |line: &str| is_harmless("a.cpp", &format!("int totalNQueens(int n) {{ {line}; return 0; }}"));
    assert!(cpp("int open = n; cout << open") && cpp("list<int> all; all.remove(n)"));
    assert!(!cpp("ofstream log(\"log\")") && !cpp("remove(\"log\")") && !cpp("std::system(\"ls\")"));
    let java = |line: &str| {
        is_harmless("A.java", &format!("class Solution {{ int totalNQueens(int n) {{ {line}; return 0; }} }}"))
    };
    assert!(java("System.out.println(n)") && !java("new File(\"log\").delete()"));
}

#[test]
fn a_diff_keeps_to_the_file_as_it_was_saved() {
    let diff = |name, saved: &[u8]| diff::unified(name, saved, "# 好\nx = 1\n", "# 好\nx = 2\n");
    assert_eq!(
        diff("my file.py", "\u{feff}# 好\r\nx = 1\r\n".as_bytes()),
        "--- my file.py\t\n+++ my file.py\t\n@@ -1,2 +1,2 @@\n \u{feff}# 好\r\n-x = 1\r\n+x = 2\r\n"
    );
    assert_eq!(diff("gbk.py", b"# \xba\xc3\nx = 1\n"), "--- gbk.py\n+++ gbk.py\n@@ -2 +2 @@\n-x = 1\n+x = 2\n");
}
