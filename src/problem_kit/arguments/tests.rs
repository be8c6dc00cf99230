use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::problem_kit::Spec;
use crate::problems::{CATALOG, find};
use crate::sudoku::Grid;
use crate::words::printable;

fn read(problem: &str, arguments: &[&str]) -> Result<String, String> {
    let spec = find(problem, &[]).unwrap();
    Arguments::from_arguments(spec, arguments).map(|input| input.line(spec)).map_err(|refusal| refusal.0)
}

/// Each way of typing it gives `expected`: as one line, and as the words that a shell would make of it.
fn check(problem: &str, expected: &str, typed: &[&str]) {
    for line in typed {
        assert_eq!(read(problem, &[line]).as_deref(), Ok(expected), "{line}");
        assert_eq!(read(problem, &line.split(' ').collect::<Vec<_>>()).as_deref(), Ok(expected), "{line}, in words");
    }
}

#[test]
fn numbers_and_lists_are_read_as_people_type_them() {
    let typed = [
        "2,3,6,7 7",
        "2, 3, 6, 7 7",
        "[2,3,6,7] 7",
        "[2, 3, 6, 7], 7",
        "[2 3 6 7] +7",
        "{2,3,6,7,} 7",
        "candidates = [2,3,6,7], target = 7",
        "target=7 candidates=2,3,6,7",
        "2,3,6,7, target = 7",
        "Input: candidates = [2,3,6,7], target = 7",
        "Input: candidates = [2,3,6,7], target = 7\nOutput: [[2,2,3],[7]]",
        "输入：candidates ＝ ［２，３，６，７］，target ＝ ７",
        "【2、3、6、7】\u{3000}7",
    ];
    check("combination-sum", "candidates = [2,3,6,7], target = 7", &typed);
    check("combinations", "n = 4, k = 2", &["4 2", "4,2", "k = 2, n = 4", "N=4 2"]);
    check("subsets", "nums = [-1,2,-3]", &["-1,2,-3", "-1 2 -3", "(－1, 2, −3)"]);
    check("subsets", "nums = [5]", &["5", "5,", "[5]"]);
    check("subsets", "nums = []", &["[]", "nums = [ ]"]);
    check("subsets", "nums = [-9223372036854775808]", &["-9223372036854775808"]);
}

#[test]
fn anything_copied_from_the_site_gives_its_input() {
    for (problem, expected, named, bare) in [
        ("palindromes", "s = \"noon\"", "s =\n\"noon\"", "\"noon\""),
        ("palindromes", "s = \"Input: a Output b\"", "s = \"Input: a Output b\"", "\"Input: a Output b\""),
        ("combination-sum", "candidates = [3,4], target = 7", "candidates =\n[3,4]\ntarget =\n7", "[3,4]\n7"),
        ("subsets", "nums = [1,2]", "nums = [1,2]", "[1,2]"),
    ] {
        for page in [
            "Example 1:\n\nInput: NAMED\nOutput: [[1]]\nExplanation: as n = 2.\n\nExample 2:\nInput: x = 1",
            "Return them all, for n <= 9.\n\n**Example 1:**\n\n**Input:** NAMED\n**Output:** []",
            "示例 1：\n\n输入：NAMED\n输出：[[1]]\n解释：略",
            "// 输入: NAMED\n// 输出: []",
            "Wrong Answer\nRuntime: 0 ms\nCase 1\nCase 2\nInput\nNAMED\nStdout\nx = 1\nOutput\n[]\nExpected\n[[1]]",
            "Time Limit Exceeded\n3 / 9 testcases passed\nLast Executed Input\nUse Testcase\nNAMED",
            "解答错误\n输入\n添加到测试用例\nNAMED\n输出\n[]\n预期结果\n[[1]]",
            "最后执行的输入\nNAMED",
            "Case 1\nCase 2\n+\nNAMED\nSource",
            "Example 2: NAMED",
            "示例 1：\nNAMED",
            "NAMED\nOutput\n[]",
            "Input\nNAMED\n",
            "Your input\nBARE\nOutput\n[]",
            "Example: Input: BARE Output: []",
            "BARE\n",
        ] {
            let page = page.replace("NAMED", named).replace("BARE", bare);
            // The player's field has one line.
            let one_line = Some(page.replace('\n', " ")).filter(|line| line.contains(named) && !line.contains("<="));
            for text in [page.replace('\n', "\r\n"), page].into_iter().chain(one_line) {
                assert_eq!(read(problem, &[&text]).as_deref(), Ok(expected), "{text}");
            }
        }
    }
    for wrong in ["digits = \"23\"", "\"aab\"\n\"a\"", "Output\n[[\"a\"]]"] {
        assert!(read("palindromes", &[wrong]).is_err(), "{wrong}");
    }
    assert_eq!(read("palindromes", &["no input: Output"]).unwrap(), "s = \"no input: Output\"");
}

#[test]
fn boards_and_tickets_are_read_with_or_without_quotes() {
    let typed = [
        r#"board = [["A","B"],["C","D"]], word = "ABD""#,
        "board = [[“A”，“B”]，[‘C’，‘D’]]，word = “ABD”",
        "board = [[A,B],[C,D]], word = ABD",
        "['AB','CD'] 'ABD'",
        "AB,CD ABD",
    ];
    check("word-search", r#"board = [["A","B"],["C","D"]], word = "ABD""#, &typed);
    let typed = [r#"[["JFK","SFO"],["SFO","ATL"]]"#, "JFK-SFO,SFO-ATL", "JFK-SFO SFO-ATL", "JFK,SFO SFO,ATL"];
    check("itinerary", r#"tickets = [["JFK","SFO"],["SFO","ATL"]]"#, &typed);
}

#[test]
fn a_string_is_kept_as_it_is_and_only_digits_lose_their_width() {
    let text = |problem, argument| Arguments::from_arguments(find(problem, &[]).unwrap(), &[argument]).unwrap().0;
    for kept in ["", " a ", "<&>\"a", "\"a", "'a'b'", "[a", "a,b", "a=a", "ａ，１", "e\u{301}é", "-a-", "a\\n"] {
        assert_eq!(text("palindromes", kept), [Value::Text(kept.into())]);
    }
    for typed in ["\"aab\"", "“aab”", "s = \"a\\u0061b\"", "输入：s = “aab”", "s=aab"] {
        assert_eq!(text("palindromes", typed), [Value::Text("aab".into())], "{typed}");
    }
    assert_eq!(text("palindromes", "s = "), [Value::Text(String::new())]);
    assert_eq!(text("phone-letters", "digits = “２３”"), [Value::Text("23".into())]);
}

#[test]
fn a_refusal_names_the_argument_and_the_cause() {
    let cases: [(&str, &[&str], &str); 21] = [
        ("queens", &["eight"], "n: \"eight\" is not a whole number"),
        ("queens", &["65"], "n: 65 is not from 1 to 64"),
        ("queens", &["4", "5"], "\"5\" is one argument too many: queens takes n"),
        ("queens", &["m = 4"], "queens has no argument \"m\": it takes n"),
        ("queens", &[], "n is missing"),
        ("combinations", &["n=4", "n=2"], "n is given twice"),
        ("combination-sum", &["2,3,6,7"], "target is missing"),
        ("combination-sum", &["[2,3", "7"], "candidates: the bracket at character 1 is never closed"),
        ("combination-sum", &["candidates = [2,3, target = 7"], "candidates: the bracket at character 14 is never"),
        ("subsets", &["[1,2)"], "nums: \")\" at character 5 is out of place"),
        ("subsets", &["1,,2"], "nums: an item is missing before the comma at character 3"),
        ("subsets", &["1,2.5"], "nums: item 2: \"2.5\" is not a whole number"),
        ("subsets", &["9223372036854775808"], "nums: item 1: 9223372036854775808 is too large"),
        ("subsets", &["[[[[[[[[[1]]]]]]]]]"], "nums: brackets are nested more than 8 deep"),
        ("palindromes", &["s = \"ab"], "s: the quote at character 5 is never closed"),
        ("palindromes", &["s = \"\\x\""], "s: the string at character 5 has a backslash"),
        ("palindromes", &["a", "b"], "\"b\" is one argument too many"),
        ("word-search", &["AB,C", "A"], "board: row 1 has length 1, but row 0 has length 2"),
        ("word-search", &["[[A,BC]]", "A"], "board: row 0, column 1: \"BC\" is not a single character"),
        ("itinerary", &["[[JFK,SFO,ATL]]"], "tickets: item 1: \"[JFK,SFO,ATL]\" is not a ticket"),
        ("sudoku", &["11.............."], "1"),
    ];
    for (problem, arguments, start) in cases {
        let refusal = read(problem, arguments).unwrap_err();
        assert!(refusal.starts_with(start), "{refusal}");
    }
}

#[test]
fn an_implied_argument_gives_way_to_the_users_own() {
    let spec = find("473", &[]).unwrap();
    for (typed, k) in [("[1,1]", 4), ("matchsticks = [1,1]", 4), ("1,1 2", 2), ("k=2 [1,1]", 2)] {
        let arguments: Vec<String> = typed.split(' ').map(String::from).collect();
        let input = Arguments::with_implied(spec, &arguments, "k=4").unwrap();
        assert_eq!(input.line(spec), format!("nums = [1,1], k = {k}"), "{typed}");
    }
}

#[test]
fn a_thousand_items_are_the_limit() {
    for (problem, before, item, after) in [
        ("subsets", "[", "1,", "]"),
        ("palindromes", "", "回", ""),
        ("itinerary", "", "A-B,", ""),
        ("word-search", "[[", "A,", "]] A"),
    ] {
        let of = |count| read(problem, &[&format!("{before}{}{after}", item.repeat(count))]);
        assert!(of(1000).is_ok(), "{problem}");
        for count in [1001, 1_000_000] {
            assert!(of(count).unwrap_err().contains("limit is 1,000"), "{problem}");
        }
    }
    assert!(read("word-search", &[&format!("{},", "A".repeat(32)).repeat(32), "A"]).unwrap_err().contains("1,024"));
}

const AWKWARD: &str = r#"(s|word|nums|n|=|Input:|输入：|Output:|Input\n| Output |Case 1|示例|[-0-9 ,"'“”\[\](){}\\，１\n\x7f\u{202e}]|\PC){0,8}"#;

fn values(shape: ParamType) -> BoxedStrategy<Value> {
    let letter = || prop_oneof![any::<char>(), proptest::sample::select(&['"', '\\', ',', ' ', '，', '”'][..])];
    match shape {
        ParamType::Number { least, most } => (least..=most).prop_map(Value::Number).boxed(),
        ParamType::Numbers => vec(any::<i64>(), 0..4).prop_map(Value::Numbers).boxed(),
        ParamType::Text => AWKWARD.prop_map(Value::Text).boxed(),
        ParamType::Digits => "[0-9]{0,12}".prop_map(Value::Text).boxed(),
        ParamType::Letters => {
            (0..3usize).prop_flat_map(move |cols| vec(vec(letter(), cols), 0..3)).prop_map(Value::Letters).boxed()
        }
        ParamType::Tickets => vec([AWKWARD; 2], 0..3).prop_map(Value::Tickets).boxed(),
        ParamType::Words => vec(AWKWARD, 0..3).prop_map(Value::Words).boxed(),
        ParamType::Edges => vec(vec(r"[a-c1回]{1,2}|[-,= a]{1,3}", 1..3), 0..3).prop_map(Value::Edges).boxed(),
        ParamType::Maze => ["S[.#]{2}", "[.#]{2}E"].prop_map(|rows| Value::Maze(rows.into())).boxed(),
        ParamType::Squares => vec([0..9usize, 0..9], 0..3).prop_map(Value::Squares).boxed(),
        ParamType::Switch => any::<bool>().prop_map(Value::Switch).boxed(),
        ParamType::Puzzle => {
            let line = |(cell, digit): (usize, u8)| format!("{}{digit}{}", ".".repeat(cell), ".".repeat(80 - cell));
            let puzzle = move |given| Value::Puzzle(Box::new(Grid::from_line(&line(given)).unwrap()));
            (0..81usize, 1..=9u8).prop_map(puzzle).boxed()
        }
    }
}

fn inputs() -> impl Strategy<Value = (&'static Spec, Arguments)> {
    proptest::strategy::Union::new(CATALOG.iter().map(|&spec| {
        let values: Vec<_> = spec.params_and_options().map(|param| values(param.shape)).collect();
        values.prop_map(move |values| (spec, Arguments::of(spec, values)))
    }))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("FUZZ_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back_the_same((spec, input) in inputs()) {
let arguments = input.arguments(spec);
let line = input.line(spec);
        prop_assert_eq!(&Arguments::from_arguments(spec, &arguments), &Ok(input.clone()));
        prop_assert_eq!(Arguments::from_line(spec, &line), Ok(input));
        prop_assert_eq!(printable(&line), line);
        for argument in arguments {
            prop_assert!(!argument.starts_with('-') || argument.parse::<i64>().is_ok());
        }
    }

    #[test]
    fn anything_typed_is_read_or_refused_in_one_line(arguments in vec(AWKWARD, 0..4)) {
        for spec in CATALOG {
            match Arguments::from_arguments(spec, &arguments) {
                Ok(input) => prop_assert_eq!(Arguments::of(spec, input.0.clone()), input),
                Err(refusal) => prop_assert_eq!(printable(&refusal.0), refusal.0),
            }
        }
    }
}
