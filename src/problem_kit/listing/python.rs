//! Listings in Python.

use std::convert::identity;

use super::literal::quoted;
use super::spelling::Spelling;

pub static SPELLING: Spelling = Spelling {
    name: "Python",
    extension: "py",
    comment: "#",
    adapt: |code, _| code.into(),
    yes: "True",
    no: "False",
    nothing: "None",
    boolean: "bool",
    answer_count: "len(results)",
    condition: |test| format!("if {test}:"),
    end: "",
    list: ['[', ']'],
    pair: ['(', ')'],
    number: |number| number.to_string(),
    text: |text, _| quoted(text),
    letters: |text| format!("list({text})"),
    node_name: identity,
    program,
};

fn program(solver: &str, input: &str, arguments: &str) -> String {
    format!(
        r#"import json
import sys


{solver}

if __name__ == "__main__":
    sys.setrecursionlimit(10_000)
{input}    answers = solve({arguments})
    print(json.dumps(answers, separators=(",", ":"), ensure_ascii=False))
"#
    )
}
