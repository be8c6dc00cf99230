//! Turns a solver that finds every answer into one that stops at a limit, by sending `return True` up.

use super::Line;
use super::dialect::Dialect;
use super::template::LineMark;
use crate::search::{Exit, Kind};

pub fn at(limit: u64, lines: Vec<Line>, dialect: &Dialect) -> Vec<Line> {
    let returns_at_answer = lines.iter().any(|line| line.marks.contains(&LineMark::Return(Exit::Answer)));
    let enough = format!("{} == {limit}", dialect.answer_count);
    let rewrite = |line: Line| match line.marks[..] {
        [LineMark::Step(Kind::Call, _)] => vec![replacing(line, dialect.nothing, dialect.boolean)],
        [LineMark::Step(Kind::Solution, _)] if !returns_at_answer => {
            let test = Line { faulty: false, ..line.clone() };
            [line].into_iter().chain(return_true_if(&enough, &test, Exit::LastAnswer, dialect)).collect()
        }
        [LineMark::Return(Exit::Answer)] => {
            let mut line = returning(line, if limit == 1 { dialect.yes } else { &enough });
            line.marks.push(LineMark::Return(Exit::LastAnswer));
            vec![line]
        }
        [LineMark::Return(_)] => vec![returning(line, dialect.no)],
        [LineMark::Recurse, ..] => {
            let [test, leave] =
                return_true_if(line.text.trim().trim_end_matches(dialect.end), &line, Exit::Enough, dialect);
            vec![Line { marks: line.marks, ..test }, leave]
        }
        _ => vec![line],
    };
    let mut lines: Vec<_> = lines.into_iter().flat_map(rewrite).collect();
    // Of two recursive calls, the first shows every `True` that goes up.
    lines
        .iter_mut()
        .filter(|line| line.marks == [LineMark::Return(Exit::Enough)])
        .skip(1)
        .for_each(|line| line.marks.clear());
    lines
}

fn replacing(line: Line, old: &str, new: &str) -> Line {
    Line { text: line.text.replacen(old, new, 1), ..line }
}

fn returning(line: Line, value: &str) -> Line {
    replacing(line, "return", &format!("return {value}"))
}

/// An `if` that stands where `place` does, and is faulty if that is.
fn return_true_if(condition: &str, place: &Line, exit: Exit, dialect: &Dialect) -> [Line; 2] {
    let indent = place.indent();
    let test = format!("{indent}{}", (dialect.condition)(condition));
    let leave = format!("{indent}    return {}{}", dialect.yes, dialect.end);
    [Line { faulty: place.faulty, ..Line::new(test, Vec::new()) }, Line::new(leave, vec![LineMark::Return(exit)])]
}
