//! Reads a template, and gives the lines that a variant shows.
//!
//! A template is the solver for the default variant, as valid source: `listing.py` and `listing.cpp`, or
//! `STRATEGY.*` for another strategy, or `boolean.*` for [`crate::problem_kit::Spec::boolean_bugs`]. It has a function
//! `backtrack` that adds to `results`, and a function `solve`. Python's `solve` takes the problem's params and returns
//! `results`; in C++ both are globals.
//!
//! A line may end in `#:` or `//:` and tags, which are not shown.
//!
//! | tag | the line |
//! | --- | --- |
//! | `call`, `solution`, `place`, `undo` | takes this step |
//! | `place:take`, `undo:take`, `place:skip`, `undo:skip` | takes this step, in that branch |
//! | `reject:REASON`, `cut:REASON` | takes this step, for this reason |
//! | `return:answer` | leaves the base case that has an answer |
//! | `return:hopeless` | leaves every call that has neither an answer nor a choice to try |
//! | `return` | leaves after the loop |
//! | `return:last`, `return:enough` | in `boolean.*`: leaves the last answer, or passes its `True` up |
//! | `recurse` | is the recursive call |
//! | `rule:RULE` | is commented out when the rule is off |
//! | `with:OPTION` | is there only when the input has this option |
//! | `otherwise:NAME` | is a comment that replaces the line above when this option is left out, or this rule is off |
//! | `missing:BUG` | is commented out, and faulty, under the bug |
//! | `instead:BUG` | is a comment that, under the bug, replaces the line above and is faulty |
//!
//! Of two lines that claim a step, a faulty one takes it, or else the first.
//!
//! `listing.py` opens with lines `#: check ARG...`, which are not shown either: inputs for `tests/listings/check.py`.

use super::Line;
use super::dialect::Dialect;
use crate::problem_kit::Setup;
use crate::search::{Exit, Kind, Reason};
use crate::syntax::Syntax;
use crate::words::PROBLEM_ASSETS;

/// What a line does in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineMark {
    Step(Kind, Option<Reason>),
    /// A step of one of two branches that are written out in place of a loop.
    Branch {
        kind: Kind,
        skips: bool,
    },
    Return(Exit),
    Recurse,
}

impl LineMark {
    fn named(tag: &'static str) -> Option<Self> {
        Some(match tag.split_once(':').unwrap_or((tag, "")) {
            ("call", "") => Self::Step(Kind::Call, None),
            ("solution", "") => Self::Step(Kind::Solution, None),
            ("place", "") => Self::Step(Kind::Place, None),
            ("undo", "") => Self::Step(Kind::Undo, None),
            ("place", branch) => Self::Branch { kind: Kind::Place, skips: branch == "skip" },
            ("undo", branch) => Self::Branch { kind: Kind::Undo, skips: branch == "skip" },
            ("reject", reason) => Self::Step(Kind::Reject, Some(reason)),
            ("cut", reason) => Self::Step(Kind::Cut, Some(reason)),
            ("return", "answer") => Self::Return(Exit::Answer),
            ("return", "hopeless") => Self::Return(Exit::Hopeless),
            ("return", "last") => Self::Return(Exit::LastAnswer),
            ("return", "enough") => Self::Return(Exit::Enough),
            ("return", "") => Self::Return(Exit::LoopEnded),
            ("recurse", "") => Self::Recurse,
            _ => return None,
        })
    }
}

/// Empty if there is no such file, which the tests rule out.
pub fn file(problem: &str, strategy: Option<&str>, syntax: Syntax) -> &'static str {
    let path = format!("{problem}/{}.{}", strategy.unwrap_or("listing"), syntax.extension());
    PROBLEM_ASSETS.get_file(path).and_then(|file| file.contents_utf8()).unwrap_or_default()
}

pub fn lines(setup: &Setup, dialect: &Dialect) -> Vec<Line> {
    let variant = &setup.variant;
    let comment = format!("{} ", dialect.comment);
    let tags_start = format!("  {}: ", dialect.comment);
    let mut lines: Vec<Line> = Vec::new();
    // Where the comment signs stand in a run of lines that are commented out.
    let mut margin = None;
    let mut dropped_a_line = false;
    let template =
        file(setup.spec.name, if setup.has_boolean_bug() { Some("boolean") } else { variant.strategy }, dialect.syntax);
    for source in template.lines().skip_while(|line| line.starts_with("#: check ")) {
        let (code, tags) = source.split_once(&tags_start).unwrap_or((source, ""));
        let tagged = |prefix| tags.split(' ').filter_map(move |tag| tag.strip_prefix(prefix));
        let is_set = |name| {
            setup.input.options(setup.spec).any(|(option, _)| option.name == name)
                || setup.spec.rules.contains(&name) && variant.uses(name)
        };
        if !tagged("with:").all(is_set) {
            dropped_a_line = true;
            continue;
        }
        // Lines that are left out must not leave the blank ones around them to pile up.
        if source.is_empty() && dropped_a_line && lines.last().is_none_or(|last| last.text.is_empty()) {
            continue;
        }
        dropped_a_line = false;
        let marks = tags.split(' ').filter_map(LineMark::named).collect();
        let mut line = Line::new((dialect.adapt)(code, &setup.input), marks);
        if tagged("instead:").chain(tagged("otherwise:")).next().is_some() {
            let is_faulty = tagged("instead:").any(|bug| variant.has(bug));
            if let Some(right) = lines.last_mut().filter(|_| is_faulty || !tagged("otherwise:").all(is_set)) {
                right.text = format!("{}{}", right.indent(), line.text.trim_start().trim_start_matches(&comment));
                right.faulty |= is_faulty;
            }
            continue;
        }
        line.faulty = tagged("missing:").any(|bug| variant.has(bug));
        if line.faulty || tagged("rule:").any(|rule| !variant.uses(rule)) {
            let column = line.indent().len().min(margin.unwrap_or(usize::MAX));
            line.text.insert_str(column, &comment);
            // A forgotten undo is still a step: the one where the line should have run.
            line.marks.retain(|&mark| mark == LineMark::Step(Kind::Undo, None));
            margin = Some(column);
        } else {
            margin = None;
        }
        for earlier in &mut lines {
            if line.faulty {
                earlier.marks.retain(|mark| !line.marks.contains(mark));
            } else {
                line.marks.retain(|mark| *mark == LineMark::Recurse || !earlier.marks.contains(mark));
            }
        }
        lines.push(line);
    }
    lines
}
