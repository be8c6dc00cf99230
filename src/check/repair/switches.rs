//! Many edits of a compiled file in one text, so that they are compiled once. A number chooses one at run time:
//!
//! ```text
//! if (i > 0)        becomes        if (((tb_edit == 1 || tb_edit == 2) ? (tb_edit < 2 ?
//!                                  (i >= 0)
//!                                  :
//!                                  (i > start)
//!                                  ) : (i > 0)))
//! ```
//!
//! Each edit has lines of its own, so the compiler's errors say which edits to leave out.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Range, RangeInclusive};

use crate::check::code::{Code, result_type};
use crate::check::edits::{Edit, Splice, spliced};
use crate::languages::Source;
use crate::languages::idioms::Switches;
use crate::languages::tree::{Construct, Node, Part};
use crate::values::Type;

/// The number of the code as it is. Edits are numbered from 1.
pub const UNEDITED: u32 = 0;

/// A part of the text that can be swapped for another at run time. They are in the order in which they nest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Switch {
    /// The body of a function that returns a value. An edit may let it run off its end, which some compilers refuse.
    Function,
    /// The place between two statements.
    Gap,
    Statement,
    Test,
    Value,
}

/// A switch at its place. Sites sort in the order in which they open.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Site {
    start: usize,
    has_text: bool,
    end: Reverse<usize>,
    switch: Switch,
}

impl Site {
    fn new(range: Range<usize>, switch: Switch) -> Self {
        Self { start: range.start, has_text: !range.is_empty(), end: Reverse(range.end), switch }
    }

    fn range(self) -> Range<usize> {
        self.start..self.end.0
    }

    /// A gap at either of its ends is outside it.
    fn holds(self, inner: Self) -> bool {
        let margin = usize::from(!inner.has_text);
        self.start + margin <= inner.start && inner.range().end + margin <= self.range().end
    }
}

/// An edit's number, and its splices at one site.
type Version = (u32, Vec<Splice>);

pub struct Switched {
    pub text: String,
    language: &'static Switches,
    /// The edit that each line is part of.
    owners: Vec<u32>,
    /// The lines of each choice among values, with all of its edits.
    choices: Vec<(RangeInclusive<usize>, Vec<u32>)>,
}

impl Switched {
    /// Each edit must be one that [`can_switch`].
    pub fn of(code: &Code, language: &'static Switches, edits: &[&Edit]) -> Self {
        let source = code.entry.file_text();
        let mut switched = Self { text: String::new(), language, owners: vec![UNEDITED], choices: Vec::new() };
        let mut written = 0;
        let mut open: Vec<Site> = Vec::new();
        let end_of_text = Site::new(source.len()..source.len(), Switch::Gap);
        for (site, versions) in versions_by_site(code, language, edits).into_iter().chain([(end_of_text, Vec::new())]) {
            while let Some(ended) = open.pop_if(|open| open.range().end <= site.start) {
                switched.write(UNEDITED, &source[written..ended.range().end]);
                switched.close(ended.switch);
                written = ended.range().end;
            }
            switched.write(UNEDITED, &source[written..site.start]);
            written = site.start;
            switched.open(source, site, &versions);
            if site.switch != Switch::Gap {
                open.push(site);
            }
        }
        switched
    }

    /// The edits to leave out, when the compiler finds errors on these lines.
    pub fn blamed(&self, lines: &BTreeSet<u32>) -> Vec<u32> {
        let lines = || lines.iter().map(|&line| line as usize);
        let owners = lines().filter_map(|line| self.owners.get(line.checked_sub(1)?).copied());
        let blamed: Vec<u32> = owners.filter(|&owner| owner != UNEDITED).collect();
        if !blamed.is_empty() {
            return blamed;
        }
        // Values that are each sound may have no type in common.
        let choices = self.choices.iter().filter(|(choice, _)| lines().any(|line| choice.contains(&line)));
        choices.flat_map(|(_, edits)| edits.clone()).collect()
    }

    /// Writes the edited versions of a site, up to where the user's own follows.
    fn open(&mut self, source: &str, site: Site, versions: &[Version]) {
        let mut texts = Vec::new();
        for (number, splices) in versions {
            let mut text = spliced(splices, source, site.range());
            // If its type is not the old one's, the error must be on the edit's own line.
            if site.switch == Switch::Value && self.language.mismatch_is_reported_late {
                text = format!("true ? ({text}) : ({})", &source[site.range()]);
            }
            texts.push((*number, text));
        }
        match site.switch {
            Switch::Function => self.write(UNEDITED, "{ if (true)\n"),
            Switch::Gap if texts.is_empty() => {}
            Switch::Gap => self.choose_a_statement(&texts),
            Switch::Statement => {
                self.write(UNEDITED, "{");
                self.choose_a_statement(&texts);
                self.write(UNEDITED, " else {");
            }
            Switch::Test => self.choose_a_value(&texts, self.language.to_bool),
            Switch::Value => self.choose_a_value(&texts, ""),
        }
    }

    fn close(&mut self, switch: Switch) {
        match switch {
            Switch::Function => self.write(UNEDITED, &format!(" {} }}", self.language.no_result.unwrap_or_default())),
            Switch::Gap => {}
            Switch::Statement => self.write(UNEDITED, "}}"),
            Switch::Test | Switch::Value => self.write(UNEDITED, "))"),
        }
    }

    /// Each `if` counts as a step, so a run passes by all the versions with just one.
    fn choose_a_statement(&mut self, texts: &[(u32, String)]) {
        self.write(UNEDITED, &format!("\nif ({}) ", is_any_chosen(texts)));
        self.branch_by_halves(texts);
    }

    fn branch_by_halves(&mut self, texts: &[(u32, String)]) {
        match texts.split_at(texts.len() / 2) {
            ([], [(number, text)]) => {
                self.write(*number, &format!("\n{{ {text} }}"));
                self.write(UNEDITED, "\n");
            }
            (lower, upper @ [(middle, _), ..]) => {
                self.write(UNEDITED, &format!("{{ if ({} < {middle}) ", Source::EDIT_NUMBER));
                self.branch_by_halves(lower);
                self.write(UNEDITED, " else ");
                self.branch_by_halves(upper);
                self.write(UNEDITED, " }");
            }
            (_, []) => {}
        }
    }

    fn choose_a_value(&mut self, texts: &[(u32, String)], cast: &str) {
        let numbers: Vec<u32> = texts.iter().map(|(number, _)| *number).collect();
        self.write(UNEDITED, &format!("(({}) ? ", is_any_chosen(texts)));
        let first_line = self.owners.len();
        self.choose_by_halves(texts, cast);
        self.choices.push((first_line..=self.owners.len(), numbers));
        self.write(UNEDITED, &format!(" : {cast}("));
    }

    /// One long chain of `?:` would take a compiler seconds and gigabytes.
    fn choose_by_halves(&mut self, texts: &[(u32, String)], cast: &str) {
        match texts.split_at(texts.len() / 2) {
            ([], [(number, text)]) => {
                self.write(*number, &format!("\n{cast}({text})"));
                self.write(UNEDITED, "\n");
            }
            (lower, upper @ [(middle, _), ..]) => {
                self.write(UNEDITED, &format!("({} < {middle} ? ", Source::EDIT_NUMBER));
                self.choose_by_halves(lower, cast);
                self.write(UNEDITED, " : ");
                self.choose_by_halves(upper, cast);
                self.write(UNEDITED, ")");
            }
            (_, []) => {}
        }
    }

    fn write(&mut self, owner: u32, text: &str) {
        self.text += text;
        self.owners.extend(text.matches('\n').map(|_| owner));
    }
}

fn is_any_chosen(texts: &[(u32, String)]) -> String {
    let tests: Vec<String> = texts.iter().map(|(number, _)| format!("{} == {number}", Source::EDIT_NUMBER)).collect();
    tests.join(" || ")
}

fn versions_by_site(code: &Code, language: &Switches, edits: &[&Edit]) -> BTreeMap<Site, Vec<Version>> {
    let mut sites: BTreeMap<Site, Vec<Version>> = BTreeMap::new();
    for (number, edit) in (1..).zip(edits) {
        for (site, splices) in splices_by_site(code, language, edit).unwrap_or_default() {
            sites.entry(site).or_default().push((number, splices));
        }
    }
    if language.no_result.is_some() {
        let is_declared = |function: &Node| function.part(Part::Type).is_some();
        let functions =
            code.all(Construct::Function).filter(is_declared).filter(|&it| result_type(it) != Type::NOTHING);
        for body in functions.filter_map(|function| function.part(Part::Body)) {
            sites.entry(Site::new(body.range(), Switch::Function)).or_default();
        }
    }
    sites
}

/// An edit of a parameter or a global constant needs a build of its own.
pub fn can_switch(code: &Code, language: &Switches, edit: &Edit) -> bool {
    splices_by_site(code, language, edit).is_some()
}

fn splices_by_site(code: &Code, language: &Switches, edit: &Edit) -> Option<Vec<(Site, Vec<Splice>)>> {
    let text = code.entry.file_text();
    let splices: Vec<Splice> = edit.splices.iter().map(|splice| without_margin(splice, text)).collect();
    let places = splices.iter().map(|splice| edit.extent.clone().unwrap_or(splice.range.clone()));
    let sites: Vec<Site> = places.map(|place| site_of(code, language, place)).collect::<Option<_>>()?;
    let mut by_site: BTreeMap<Site, Vec<Splice>> = BTreeMap::new();
    for (splice, &own) in splices.into_iter().zip(&sites) {
        // A version of an outer site takes the place of all that is in it.
        let site = sites.iter().filter(|outer| outer.holds(own)).min().unwrap_or(&own);
        by_site.entry(*site).or_default().push(splice);
    }
    Some(by_site.into_iter().collect())
}

/// A statement that is deleted takes the spaces around it along, which are no part of its site.
fn without_margin(splice: &Splice, text: &str) -> Splice {
    let old = &text[splice.range.clone()];
    if !splice.text.is_empty() || old.trim().is_empty() {
        return splice.clone();
    }
    let start = splice.range.end - old.trim_start().len();
    Splice { range: start..start + old.trim().len(), text: String::new() }
}

/// The smallest switch that holds this part of the text.
fn site_of(code: &Code, language: &Switches, range: Range<usize>) -> Option<Site> {
    // What is inserted at either end of a node is not in it.
    let margin = usize::from(range.is_empty());
    let holds = |node: &Node| node.start() + margin <= range.start && range.end + margin <= node.end();
    let innermost =
        std::iter::successors(Some(code.nodes[0]), |node| node.children().into_iter().find(holds)).last()?;
    if range.is_empty() && innermost.is(Construct::Block) {
        return Some(Site::new(range, Switch::Gap));
    }
    for node in std::iter::once(innermost).chain(innermost.ancestors()) {
        let switch = match node.construct() {
            Construct::Function | Construct::Field => return None,
            // A version of a declaration would be known only within its own braces.
            Construct::Declaration => continue,
            Construct::Block => Switch::Statement,
            _ if node.is_statement() => Switch::Statement,
            _ if node.tested_by().is_some() => Switch::Test,
            _ if is_first_value(node, language) => Switch::Value,
            _ => continue,
        };
        return Some(Site::new(node.range(), switch));
    }
    None
}

/// Whether it is the value that a variable is declared with, or one item of that.
fn is_first_value(node: Node, language: &Switches) -> bool {
    let is_list = |node: &Node| node.is(Construct::Items) || node.is(Construct::Arguments);
    let whole = node.ancestors().take_while(is_list).last().unwrap_or(node);
    let is_value = whole.is_part(Part::Value) && (whole.is_in(Construct::Declarator) || whole.is_in(Construct::Field));
    let Some(declaration) = whole.ancestors().find(|it| it.is(Construct::Declaration) || it.is(Construct::Field))
    else {
        return false;
    };
    let is_global = declaration.is(Construct::Declaration) && declaration.function().is_none();
    let starts_early = language.globals_start_early && (is_global || declaration.text().starts_with("static"));
    is_value && !is_list(&node) && !starts_early
}
