//! A listing with all that it needs to run.

use super::{Listing, Syntax, literal};
use crate::lesson::{ParamType, Setup};

/// A whole source file that solves this input, and prints the answers as `solve --format json` does.
pub fn program(setup: &Setup, syntax: Syntax) -> String {
    let solver: String = Listing::of(setup, syntax).lines.iter().map(|line| format!("{}\n", line.text)).collect();
    let end = syntax.pick("", ";");
    let (mut input, mut names) = (String::new(), Vec::new());
    for (index, (param, value)) in setup.spec.params_and_options().zip(literal::of(&setup.input, syntax)).enumerate() {
        // A switch has already chosen the listing's lines.
        let is_set = setup.input.options(setup.spec).any(|(option, _)| option.name == param.name);
        if index < setup.spec.params.len() || is_set && param.shape != ParamType::Switch {
            input += &format!("    {} = {value}{end}\n", param.name);
            names.push(if is_set { format!("{0}={0}", param.name) } else { param.name.into() });
        }
    }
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
