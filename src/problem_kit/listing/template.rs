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

use super::dialect::Dialect;
use super::line::{Line, Tag};
use super::spelling::Spelling;
use crate::problem_kit::Setup;
use crate::search::Kind;
use crate::words::PROBLEM_ASSETS;

/// Empty if there is no such file, which the tests rule out.
pub fn file(problem: &str, strategy: Option<&str>, dialect: Dialect) -> &'static str {
    let path = format!("{problem}/{}.{}", strategy.unwrap_or("listing"), dialect.extension());
    PROBLEM_ASSETS.get_file(path).and_then(|file| file.contents_utf8()).unwrap_or_default()
}

pub fn lines(setup: &Setup, dialect: Dialect) -> Vec<Line> {
    let name = if setup.has_boolean_bug() { Some("boolean") } else { setup.variant.strategy };
    let template = file(setup.spec.name, name, dialect);
    let mut reader = Reader {
        setup,
        spelling: dialect.spelling(),
        lines: Vec::new(),
        comment_column: None,
        has_dropped_line: false,
    };
    for source in template.lines().skip_while(|line| line.starts_with("#: check ")) {
        reader.read(source);
    }
    reader.lines
}

struct Reader<'a> {
    setup: &'a Setup,
    spelling: &'static Spelling,
    lines: Vec<Line>,
    /// Where the comment signs stand in a run of lines that are commented out.
    comment_column: Option<usize>,
    has_dropped_line: bool,
}

impl Reader<'_> {
    fn read(&mut self, source: &'static str) {
        let variant = &self.setup.variant;
        let (code, tags) = source.split_once(&format!("  {}: ", self.spelling.comment)).unwrap_or((source, ""));
        let tagged = |prefix| tags.split(' ').filter_map(move |tag| tag.strip_prefix(prefix));
        // Lines that are left out must not leave the blank ones around them to pile up.
        let is_spare_blank =
            source.is_empty() && self.has_dropped_line && self.lines.last().is_none_or(|last| last.text.is_empty());
        self.has_dropped_line = is_spare_blank || !tagged("with:").all(|name| self.is_on(name));
        if self.has_dropped_line {
            return;
        }

        let text = (self.spelling.adapt)(code, &self.setup.input);
        let is_alternative = tagged("instead:").chain(tagged("otherwise:")).next().is_some();
        if is_alternative {
            let is_faulty = tagged("instead:").any(|bug| variant.has(bug));
            if is_faulty || !tagged("otherwise:").all(|name| self.is_on(name)) {
                self.replace_line_above(&text, is_faulty);
            }
            return;
        }

        let mut line = Line::new(text, tags.split(' ').filter_map(Tag::named).collect());
        line.faulty = tagged("missing:").any(|bug| variant.has(bug));
        if line.faulty || tagged("rule:").any(|rule| !variant.uses(rule)) {
            self.comment_out(&mut line);
        } else {
            self.comment_column = None;
        }
        self.add(line);
    }

    /// Whether the input has this option, or the variant this rule.
    fn is_on(&self, name: &str) -> bool {
        let Setup { spec, input, variant, .. } = self.setup;
        let is_option = input.options(spec).any(|(option, _)| option.name == name);
        is_option || (spec.rules.contains(&name) && variant.uses(name))
    }

    fn replace_line_above(&mut self, comment: &str, is_faulty: bool) {
        let code = comment.trim_start().trim_start_matches(&format!("{} ", self.spelling.comment));
        if let Some(above) = self.lines.last_mut() {
            above.text = format!("{}{code}", above.indent());
            above.faulty |= is_faulty;
        }
    }

    fn comment_out(&mut self, line: &mut Line) {
        let column = line.indent().len().min(self.comment_column.unwrap_or(usize::MAX));
        line.text.insert_str(column, &format!("{} ", self.spelling.comment));
        // A forgotten undo is still a step: the one where the line should have run.
        line.tags.retain(|&tag| tag == Tag::Step(Kind::Undo, None));
        self.comment_column = Some(column);
    }

    /// Adds a line. If two lines claim a step, a faulty one takes it, or else the first.
    fn add(&mut self, mut line: Line) {
        for earlier in &mut self.lines {
            if line.faulty {
                earlier.tags.retain(|tag| !line.tags.contains(tag));
            } else {
                line.tags.retain(|tag| *tag == Tag::Recurse || !earlier.tags.contains(tag));
            }
        }
        self.lines.push(line);
    }
}
