use serde_json::json;

use super::*;
use crate::problems::CATALOG;
use crate::traced::Match;
use crate::values::{DisplayHints, KnownProblem, Signature, Type};

/// The function and the problem, or the refusal.
fn found(name: &str, text: &str) -> String {
    entry(name, text).map_or_else(
        |refusal| refusal.0,
        |it| format!("{} {}", it.function.map_or("program".into(), |it| it.name), it.problem.map_or("-", |it| it.name)),
    )
}

fn read(name: &str, text: &str, typed: &[&str]) -> String {
    entry(name, text).unwrap().arguments(typed).map_or_else(|refusal| refusal.0, |values| json!(values).to_string())
}

#[test]
fn a_problems_function_comes_first_then_a_whole_program_then_the_one_that_nothing_calls() {
    let cases = [
        ("a.py", "def subsets_with_dup(a): pass\nprint(subsets_with_dup([1]))", "subsets_with_dup subsets-2"),
        ("a.py", "def f(n): return f(n)\nf(3)", "program -"),
        ("a.py", "def g(n): pass\ndef f(n): return f(n) + g(n)", "f -"),
        ("a.py", "def make(): pass\nTABLE = make()\ndef f(n): return TABLE[make()]", "f -"),
        ("a.py", "def f(): pass\ndef g(): pass", "a.py: say with --function which one to call: f, g"),
        ("a.py", "def f(n): return n\ndef g(n):\n def go(i): return go(i)\n return go(n)", "g -"),
        ("a.js", "function f(n) {}\nfunction g(n) { const go = (i) => go(i); return go(n); }", "g -"),
        ("a.py", "fact = lambda n: n and n * fact(n - 1)", "fact -"),
        ("a.py", "def subsets(self, nums): pass", "subsets subsets"),
        ("a.py", "def main(): pass\nthreading.Thread(target=main).start()", "program -"),
        ("a.py", "x = 1", "a.py: it has no function to call, and is not a whole program"),
        ("a.cpp", "int partition(int a[], int lo, int hi) { return 0; }\nint main() {}", "program -"),
        ("a.cpp", "void permute(string s) {}\nint main() {}", "program -"),
        ("a.cpp", "void solveNQueens(int n) {}\nint totalNQueens(int n) { solveNQueens(n); }", "totalNQueens queens"),
        ("a.cc", "struct S { S() {} bool operator<(S) {} int f(int); };\nint S::f(int n) { return n; }", "f -"),
        ("a.java", "class A { static int f(int n) { return n; } public static void main(String[] a) {} }", "program -"),
        ("a.java", "List<String> generateParenthesis(int n) { return null; }", "generateParenthesis parentheses"),
    ];
    for (name, text, expected) in cases {
        assert_eq!(found(name, text), expected, "{text}");
    }
}

#[test]
fn a_shared_name_is_not_enough_for_a_match() {
    let zeros = "def solve_sudoku(grid):\n  return grid[0][0] == 0";
    let cases = [
        ("a.py", "def permute(nums): pass", Match::Exact),
        ("a.py", "class Solution:\n  def permute(self, s): pass", Match::Exact),
        ("a.py", "def permute(nums: list) -> list[list[int]]: pass", Match::Exact),
        ("a.py", "def permute(nums) -> List[int]: pass", Match::Compatible),
        ("a.py", "def permute(s): pass", Match::Compatible),
        ("a.py", "def permute(s: str): pass", Match::NameOnly),
        ("a.py", "def permute(nums) -> int: pass", Match::NameOnly),
        ("a.py", "def permute(a, left, right): pass", Match::None),
        ("a.py", "def solve_sudoku(grid):\n  return grid[0][0] == '.'", Match::Exact),
        ("a.py", zeros, Match::Compatible),
        ("a.cpp", "bool solveSudoku(vector<vector<int>>& g) { return 0; }", Match::Compatible),
        ("a.cpp", "vector<vector<int>> solveNQueens(int n) { return {}; }", Match::NameOnly),
        ("a.cpp", "static long long totalNQueens(int n) { return 0; }", Match::Exact),
        ("a.java", "class Solution { void solveNQueens(int n) {} }", Match::NameOnly),
    ];
    for (name, text, expected) in cases {
        let entry = entry(name, text).unwrap();
        assert_eq!(entry.matched, expected, "{text}");
        assert_eq!(entry.signatures.is_empty(), expected < Match::Compatible, "{text}");
    }
    assert!(read("a.py", zeros, &["newspaper"]).starts_with("[[[5,3,0,"));
    assert_eq!(found("a.py", "def permute(x): pass\nprint(permute('abc'))"), "program -");
    assert_eq!(found("a.py", "def permute(s): pass\nprint(permute(input()))"), "program -");
}

#[test]
fn signatures_that_differ_only_in_their_result_are_told_apart_by_it_or_both_kept() {
    const WORDS: &[(&str, Type)] = &[("s", Type::TEXT)];
    static ALL: Signature = Signature { function: "split", params: WORDS, returns: Type::TEXTS };
    static ANY: Signature = Signature { function: "split", params: WORDS, returns: Type::BOOL };
    let catalog = Vec::leak(vec![KnownProblem {
        name: "split",
        signatures: vec![&ALL, &ANY],
        param_names: vec!["s"],
        example: &[],
        hints: DisplayHints::NONE,
        read_arguments: Box::new(|_| Ok(Vec::new())),
    }]);
    for (name, text, expected) in [
        ("a.py", "def split(s): pass", &[&ALL, &ANY][..]),
        ("a.py", "def split(s) -> bool: pass", &[&ANY]),
        ("a.cpp", "vector<string> split(string s) { return {}; }", &[&ALL]),
        ("a.java", "class Solution { public boolean split(String s) { return true; } }", &[&ANY]),
    ] {
        let entry = Submission::of_file(name.into(), catalog).entry(&source(name, text)).unwrap();
        assert_eq!(entry.signatures, expected, "{text}");
    }
}

#[test]
fn the_last_of_several_solutions_is_taken_and_that_is_said() {
    for (name, class) in [
        ("a.py", "class Solution:\n def NAME(self, n): pass\n"),
        ("a.cpp", "class Solution { int NAME(int n) { return n; } };\n"),
        ("a.java", "class Solution { int NAME(int n) { return n; } }\n"),
    ] {
        let entry = entry(name, &["totalNQueens", "b", "c"].map(|it| class.replace("NAME", it)).concat()).unwrap();
        assert_eq!(entry.function.unwrap().name, "c");
        assert_eq!(entry.notes, ["The file has 3 classes named Solution. This is the last."]);
    }
}

#[test]
fn the_options_name_a_function_and_a_problem() {
    let source = source("a.py", "def mine(a): return helper(a, 0)\ndef helper(a, i): pass");
    let with = |function: &str| {
        let problem = Some(crate::problems::known_as(crate::problems::find("subsets", &[]).unwrap()));
        Submission {
            function: Some(function.into()),
            problem,
            ..Submission::of_file("a.py".into(), crate::problems::known())
        }
        .entry(&source)
    };
    assert_eq!(with("mine").unwrap().signature().unwrap().function, "subsets");
    assert_eq!(with("helper").unwrap().matched, Match::None);
    assert!(with("nope").unwrap_err().0.ends_with("it has mine, helper"));
}

#[test]
fn arguments_go_by_position_or_name_and_by_the_declared_type() {
    let cpp = "int f(vector<int>& a, string s, int k = 2) { return 0; }";
    let java = "class A { int f(char[][] g, double d, boolean b) { return 0; } }";
    let cases: [(&str, &str, &[&str], &str); 20] = [
        ("a.cpp", cpp, &["1,2", "12", "3"], r#"[[1,2],"12",3]"#),
        ("a.cpp", cpp, &[r#"Input: s = "a b", a = ［1，2］"#], r#"[[1,2],"a b"]"#),
        ("a.cpp", cpp, &["1,x", "s", "3"], r#"a: item 2: "x" is not a whole number"#),
        ("a.cpp", cpp, &["1", "s", "3000000000"], "k: 3000000000 is too large: it must fit in 32 bits"),
        ("a.cpp", cpp, &[], "a is missing: the function is f(a, s, k)"),
        ("a.cpp", cpp, &["[1] s 3 4"], "too many arguments: the function is f(a, s, k)"),
        (
            "a.cpp",
            "int f(map<int, int> t) { return 0; }",
            &["[1]"],
            "t: only numbers, strings, binary trees, linked lists and lists of those can be passed",
        ),
        ("a.java", java, &["ab,cd", "2", "True"], r#"[[["a","b"],["c","d"]],2.0,true]"#),
        ("a.py", "def f(a, b, c, d): pass", &["1,2", "two words", "007", "-1.5"], r#"[[1,2],"two words","007",-1.5]"#),
        ("a.js", "function f(n, start = 0, board) {}", &["4"], "[4]"),
        ("a.py", "def f(a: List[int]): pass", &["1", "2", "3"], "[[1,2,3]]"),
        ("a.py", "def permute(s): pass", &["abc"], r#"["abc"]"#),
        ("a.py", "def permute(s): pass", &["s = abc"], r#"["abc"]"#),
        ("a.py", "def permute(items): pass", &["a,b"], r#"[["a","b"]]"#),
        ("a.py", "class Solution:\n def permute(self, a): pass", &["x"], r#"nums: item 1: "x" is not a whole number"#),
        ("a.py", "def combine(a, b): pass", &[], "[4,2]"),
        ("a.py", "def combine(a, b): pass", &["k = 1, n = 3"], "[3,1]"),
        ("a.py", "def combine(a, b): pass", &["b = 1, a = 3"], "[3,1]"),
        ("a.py", "def letterCombinations(d): pass", &["d = 23"], r#"["23"]"#),
        ("a.cpp", "bool exist(vector<string>& b, string w) { return 0; }", &["AB,CD", "A"], r#"[["AB","CD"],"A"]"#),
    ];
    for (name, text, typed, expected) in cases {
        assert_eq!(read(name, text, typed), expected, "{typed:?}");
    }
}

#[test]
fn an_empty_solution_is_known_for_its_problem_and_reads_back_its_arguments() {
    for (problem, language) in
        CATALOG.iter().flat_map(|&problem| crate::languages::Language::ALL.map(|it| (problem, it)))
    {
        for signature in problem.signatures() {
            let text = language.blank(signature, "A heading\nof two lines");
            let name = format!("a.{}", language.extension());
            let entry = entry(&name, &text).unwrap();
            assert_eq!(entry.signatures, [signature], "{text}");
            let values = entry.arguments(&[""; 0]).unwrap();
            assert_eq!(entry.arguments(&[entry.line(&values)]), Ok(values), "{text}");
        }
    }
}

#[test]
fn no_break_spaces_from_a_web_page_are_spaces_but_one_in_a_string_alone_stays() {
    for (name, clean) in [
        ("a.py", "def f(n):\n    return 'a b' # c d\n"),
        ("a.cpp", "string f() {\n    return \"a b\"; // c d\n}"),
        ("a.java", "class A { String f() {\n    return \"a b\"; // c d\n} }"),
    ] {
        assert_eq!(source(name, &clean.replace(' ', "\u{a0}")).text, clean);
        let meant = clean.replace("a b", "a\u{a0}b").replace("c d", "c\u{a0}d");
        assert_eq!(source(name, &meant).text, meant);
    }
}
