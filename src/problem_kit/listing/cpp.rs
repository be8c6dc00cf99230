//! Listings in C++.

use std::convert::identity;

use super::literal::quoted;
use super::spelling::Spelling;
use crate::problem_kit::{Arguments, Value};

pub static SPELLING: Spelling = Spelling {
    name: "C++",
    extension: "cpp",
    comment: "//",
    adapt: with_plainest_types,
    yes: "true",
    no: "false",
    nothing: "void",
    boolean: "bool",
    answer_count: "results.size()",
    condition: |test| format!("if ({test})"),
    end: ";",
    list: ['{', '}'],
    pair: ['{', '}'],
    // Written out, the least number would be the negation of one that is too large.
    number: |number| if number == i64::MIN { "LLONG_MIN".into() } else { number.to_string() },
    text,
    letters: identity,
    // A list of two bare literals would be taken for the two ends of one string.
    node_name: |text| format!("string({text})"),
    program,
};

/// C++ templates are written in types that hold most inputs: `long long`, and strings of code points. This puts in
/// the ones that a student would use, where the input allows. Twice the sum of its numbers must fit.
fn with_plainest_types(code: &str, input: &Arguments) -> String {
    let numbers = input.0.iter().flat_map(|value| match value {
        Value::Number(number) => std::slice::from_ref(number),
        Value::Numbers(numbers) => numbers,
        _ => &[],
    });
    let number = match numbers.map(|number| u128::from(number.unsigned_abs())).sum::<u128>() {
        size if size < 1 << 30 => "int",
        size if size < 1 << 62 => "long long",
        _ => "__int128",
    };
    let code = code.replace("long long", number);
    if needs_code_points(input) { code } else { code.replace("u32string", "string").replace("char32_t", "char") }
}

/// Names on tickets are only compared, and UTF-8 sorts as code points do.
fn needs_code_points(input: &Arguments) -> bool {
    input.0.iter().any(|value| match value {
        Value::Text(text) => !text.is_ascii(),
        Value::Words(words) => !words.iter().all(|word| word.is_ascii()),
        Value::Letters(rows) => !rows.iter().flatten().all(char::is_ascii),
        _ => false,
    })
}

fn text(text: &str, input: &Arguments) -> String {
    let prefix = if needs_code_points(input) { "U" } else { "" };
    // Without the suffix, a string would end at a zero.
    let suffix = if text.contains('\0') { "s" } else { "" };
    // Two question tags can begin a trigraph.
    format!("{prefix}{}{suffix}", quoted(text).replace('?', "\\?"))
}

/// The input is in globals, so `solve` takes no arguments.
fn program(solver: &str, input: &str, _arguments: &str) -> String {
    format!(
        r#"{head}
{solver}
{print}
int main() {{
{input}    solve();
    print(results);
    putchar('\n');
}}
"#,
        head = include_str!("../../../assets/program/head.cpp"),
        print = include_str!("../../../assets/program/print.cpp")
    )
}
