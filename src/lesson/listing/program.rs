//! A listing with all that it needs to run.

use super::{Listing, Syntax, literal};
use crate::lesson::Setup;

/// A whole source file that solves this input, and prints the answers as `solve --format json` does.
pub fn program(setup: &Setup, syntax: Syntax) -> String {
    let solver: String = Listing::of(setup, syntax).lines.iter().map(|line| format!("{}\n", line.text)).collect();
    let names: Vec<_> = setup.spec.params.iter().map(|param| param.name).collect();
    let end = syntax.pick("", ";");
    let assign = |(name, value): (&&str, String)| format!("    {name} = {value}{end}\n");
    let input: String = names.iter().zip(literal::of(&setup.input, syntax)).map(assign).collect();
    match syntax {
        Syntax::Python => format!(
            r#"import json
import sys


{solver}

if __name__ == "__main__":
    sys.setrecursionlimit(10_000)
{input}    answers = solve({arguments})
    print(json.dumps(answers, separators=(",", ":"), ensure_ascii=False))
"#,
            arguments = names.join(", ")
        ),
        Syntax::Cpp => format!(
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
        ),
    }
}
