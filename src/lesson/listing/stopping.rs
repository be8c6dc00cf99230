//! Turns a solver that finds every answer into one that stops at a limit, by sending `return True` up.

use super::template::Mark;
use super::{Line, Syntax};
use crate::search::{Exit, Kind};

pub fn at(limit: u64, lines: Vec<Line>) -> Vec<Line> {
    let returns_at_answer = lines.iter().any(|line| line.marks.contains(&Mark::Return(Exit::Answer)));
    let rewrite = |line: Line| {
        let syntax = line.syntax;
        let count = syntax.pick("len(results)", "results.size()");
        let enough = format!("{count} == {limit}");
        match line.marks[..] {
            [Mark::Step(Kind::Call, _)] => vec![replacing(line, syntax.pick("None", "void"), "bool")],
            [Mark::Step(Kind::Solution, _)] if !returns_at_answer => {
                let test = Line { faulty: false, ..line.clone() };
                [line].into_iter().chain(return_true_if(&enough, &test, Exit::LastAnswer)).collect()
            }
            [Mark::Return(Exit::Answer)] => {
                let mut line = returning(line, if limit == 1 { syntax.pick("True", "true") } else { &enough });
                line.marks.push(Mark::Return(Exit::LastAnswer));
                vec![line]
            }
            [Mark::Return(_)] => vec![returning(line, syntax.pick("False", "false"))],
            [Mark::Recurse] => return_true_if(line.text.trim().trim_end_matches(';'), &line, Exit::Enough).into(),
            _ => vec![line],
        }
    };
    lines.into_iter().flat_map(rewrite).collect()
}

fn replacing(line: Line, old: &str, new: &str) -> Line {
    Line { text: line.text.replacen(old, new, 1), ..line }
}

fn returning(line: Line, value: &str) -> Line {
    replacing(line, "return", &format!("return {value}"))
}

/// An `if` that stands where `place` does, and is faulty if that is.
fn return_true_if(condition: &str, place: &Line, exit: Exit) -> [Line; 2] {
    let (indent, syntax) = (place.indent(), place.syntax);
    let (test, leave) = match syntax {
        Syntax::Python => (format!("{indent}if {condition}:"), format!("{indent}    return True")),
        Syntax::Cpp => (format!("{indent}if ({condition})"), format!("{indent}    return true;")),
    };
    [
        Line { text: test, faulty: place.faulty, syntax, marks: Vec::new() },
        Line { text: leave, faulty: false, syntax, marks: vec![Mark::Return(exit)] },
    ]
}
