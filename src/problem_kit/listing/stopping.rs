//! Turns a solver that finds every answer into one that stops at a limit, by sending `return True` up.

use super::line::{Line, Tag};
use super::spelling::Spelling;
use crate::search::{Exit, Kind};

pub fn at(limit: u64, lines: Vec<Line>, spelling: &Spelling) -> Vec<Line> {
    let returns_at_answer = lines.iter().any(|line| line.tags.contains(&Tag::Return(Exit::Answer)));
    let enough = format!("{} == {limit}", spelling.answer_count);
    let rewrite = |line: Line| match line.tags[..] {
        [Tag::Step(Kind::Call, _)] => vec![replacing(line, spelling.nothing, spelling.boolean)],
        [Tag::Step(Kind::Solution, _)] if !returns_at_answer => {
            let test = Line { faulty: false, ..line.clone() };
            [line].into_iter().chain(return_true_if(&enough, &test, Exit::LastAnswer, spelling)).collect()
        }
        [Tag::Return(Exit::Answer)] => {
            let mut line = returning(line, if limit == 1 { spelling.yes } else { &enough });
            line.tags.push(Tag::Return(Exit::LastAnswer));
            vec![line]
        }
        [Tag::Return(_)] => vec![returning(line, spelling.no)],
        [Tag::Recurse, ..] => {
            let [test, leave] =
                return_true_if(line.text.trim().trim_end_matches(spelling.end), &line, Exit::Enough, spelling);
            vec![Line { tags: line.tags, ..test }, leave]
        }
        _ => vec![line],
    };
    let mut lines: Vec<_> = lines.into_iter().flat_map(rewrite).collect();
    // Of two recursive calls, the first shows every `True` that goes up.
    let passing_true_up = lines.iter_mut().filter(|line| line.tags == [Tag::Return(Exit::Enough)]);
    for line in passing_true_up.skip(1) {
        line.tags.clear();
    }
    lines
}

fn replacing(line: Line, old: &str, new: &str) -> Line {
    Line { text: line.text.replacen(old, new, 1), ..line }
}

fn returning(line: Line, value: &str) -> Line {
    replacing(line, "return", &format!("return {value}"))
}

/// An `if` that stands where `place` does, and is faulty if that is.
fn return_true_if(condition: &str, place: &Line, exit: Exit, spelling: &Spelling) -> [Line; 2] {
    let indent = place.indent();
    let test = format!("{indent}{}", (spelling.condition)(condition));
    let leave = format!("{indent}    return {}{}", spelling.yes, spelling.end);
    [Line { faulty: place.faulty, ..Line::new(test, Vec::new()) }, Line::new(leave, vec![Tag::Return(exit)])]
}
