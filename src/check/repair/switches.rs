//! Many edits of a C++ or Java file in one text, so that they are compiled once. A number chooses one at run time:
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

use tree_sitter::Node;

use crate::check::code::{Code, Construct, Constructs};
use crate::check::edits::Edit;
use crate::syntax::Syntax;
use crate::traced::Source;
use crate::traced::nodes::children;

/// A part of the text that can be swapped for another at run time. They are in the order in which they nest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Switch {
    /// The body of a Java method that returns a value. An edit may let it run off its end, which javac would refuse.
    Method,
    /// The place between two statements.
    Gap,
    Statement,
    Test,
    Value,
}

/// Where a switch starts, whether it has any text, and where it ends.
type Site = (usize, bool, Reverse<usize>, Switch);

#[derive(Default)]
pub struct Switched {
    pub text: String,
    /// The edit that each line is part of, by its number. 0 is the user's own code.
    owners: Vec<u32>,
    /// The lines of each choice among values, with all of its edits.
    choices: Vec<(RangeInclusive<usize>, Vec<u32>)>,
}

impl Switched {
    /// The edits are numbered from 1. Each must be one that [`can_switch`].
    pub fn of(code: &Code, edits: &[&Edit]) -> Self {
        let mut sites: BTreeMap<Site, Vec<(u32, &Edit)>> = BTreeMap::new();
        for (number, &edit) in (1..).zip(edits) {
            let mut own: Vec<Site> = edit.splices.iter().filter_map(|splice| site_of(code, &splice.range)).collect();
            own.dedup();
            own.into_iter().for_each(|site| sites.entry(site).or_default().push((number, edit)));
        }
        let returns_value = |it: &Node| {
            it.kind() == "method_declaration" && it.part(&["type"]).is_some_and(|it| it.kind() != "void_type")
        };
        for body in code.all(Construct::Function).filter(returns_value).filter_map(|it| it.part(&["body"])) {
            sites.entry(site(body.byte_range(), Switch::Method)).or_default();
        }
        let source = &code.source.text;
        let mut switched = Self { owners: vec![0], ..Self::default() };
        let mut done = 0;
        let mut open: Vec<(usize, Switch)> = Vec::new();
        let end = (site(source.len()..source.len(), Switch::Gap), Vec::new());
        for ((start, _, Reverse(end), switch), edits) in sites.into_iter().chain([end]) {
            while let Some((end, switch)) = open.pop_if(|(end, _)| *end <= start) {
                switched.write(0, &source[done..end]);
                switched.write(0, switch.brackets(code.syntax)[2]);
                done = end;
            }
            switched.write(0, &source[done..start]);
            switched.open(code, switch, start..end, &edits);
            open.extend((switch != Switch::Gap).then_some((end, switch)));
            done = start;
        }
        switched
    }

    /// The edits to leave out, when the compiler finds errors on these lines.
    pub fn blamed(&self, lines: &BTreeSet<u32>) -> Vec<u32> {
        let lines = || lines.iter().map(|&line| line as usize);
        let owners = lines().filter_map(|line| self.owners.get(line.checked_sub(1)?).copied());
        let blamed = Vec::from_iter(owners.filter(|&owner| owner != 0));
        if !blamed.is_empty() {
            return blamed;
        }
        // Values that are each sound may have no type in common.
        let choices = self.choices.iter().filter(|(choice, _)| lines().any(|line| choice.contains(&line)));
        choices.flat_map(|(_, edits)| edits.clone()).collect()
    }

    /// Writes the edited versions of a part, up to where the user's own follows.
    fn open(&mut self, code: &Code, switch: Switch, part: Range<usize>, edits: &[(u32, &Edit)]) {
        let [first, own, _] = switch.brackets(code.syntax);
        // What is inserted at either end of a part has a gap of its own.
        let is_here = |range: &Range<usize>| {
            part.is_empty() || !range.is_empty() || (part.start < range.start && range.end < part.end)
        };
        let versions = Vec::from_iter(edits.iter().map(|&(number, edit)| {
            let splices = Vec::from_iter(edit.splices.iter().filter(|it| is_here(&it.range)).cloned());
            let new = Edit::spliced(&splices, &code.source.text, part.clone());
            let old = &code.source.text[part.clone()];
            // If its type is not the old one's, the error must be on the edit's own line.
            let is_typed = switch == Switch::Value && code.syntax == Syntax::Cpp;
            (number, if is_typed { format!("true ? ({new}) : ({old})") } else { new })
        }));
        let is_chosen = |number: u32| format!("{} == {number}", Source::EDIT_NUMBER);
        self.write(0, first);
        if matches!(switch, Switch::Test | Switch::Value) {
            self.write(0, &format!("({}) ? ", Vec::from_iter(versions.iter().map(|it| is_chosen(it.0))).join(" || ")));
            let first_line = self.owners.len();
            self.choose_by_halves(own, &versions);
            self.choices.push((first_line..=self.owners.len(), edits.iter().map(|it| it.0).collect()));
            self.write(0, " : ");
        } else {
            let otherwise = if switch == Switch::Gap { "" } else { " else" };
            for (number, text) in &versions {
                self.write(*number, &format!("\nif ({}) {{ {text} }}{otherwise}", is_chosen(*number)));
            }
            self.write(0, "\n");
        }
        self.write(0, own);
    }

    /// One long chain of `?:` would take g++ seconds and gigabytes.
    fn choose_by_halves(&mut self, bracket: &str, versions: &[(u32, String)]) {
        match versions.split_at(versions.len() / 2) {
            ([], [(number, text)]) => {
                self.write(*number, &format!("\n{bracket}{text})"));
                self.write(0, "\n");
            }
            (lower, upper @ [(middle, _), ..]) => {
                self.write(0, &format!("({} < {middle} ? ", Source::EDIT_NUMBER));
                self.choose_by_halves(bracket, lower);
                self.write(0, " : ");
                self.choose_by_halves(bracket, upper);
                self.write(0, ")");
            }
            (_, []) => {}
        }
    }

    fn write(&mut self, owner: u32, text: &str) {
        self.text += text;
        self.owners.extend(text.matches('\n').map(|_| owner));
    }
}

impl Switch {
    /// What stands before all versions, before the user's own, and after it.
    fn brackets(self, syntax: Syntax) -> [&'static str; 3] {
        match self {
            Self::Method => ["{ if (true)", "", " throw new IllegalStateException(); }"],
            Self::Gap => ["", "", ""],
            Self::Statement => ["{", "{", "}}"],
            Self::Test if syntax == Syntax::Cpp => ["(", "(bool)(", "))"],
            Self::Test | Self::Value => ["(", "(", "))"],
        }
    }
}

/// An edit of a parameter or a global constant needs a build of its own.
pub fn can_switch(code: &Code, edit: &Edit) -> bool {
    edit.splices.iter().all(|splice| site_of(code, &splice.range).is_some())
}

fn site(range: Range<usize>, switch: Switch) -> Site {
    (range.start, !range.is_empty(), Reverse(range.end), switch)
}

/// The smallest switch that holds this part of the text.
fn site_of(code: &Code, range: &Range<usize>) -> Option<Site> {
    let margin = usize::from(range.is_empty());
    let holds = |node: &Node| node.start_byte() + margin <= range.start && range.end + margin <= node.end_byte();
    let inner =
        std::iter::successors(Some(code.source.tree.root_node()), |&node| children(node).into_iter().find(holds))
            .last()?;
    if range.is_empty() && inner.is(Construct::Block) {
        return Some(site(range.clone(), Switch::Gap));
    }
    for node in std::iter::once(inner).chain(inner.ancestors()) {
        let switch = match node.construct() {
            Construct::Function => return None,
            Construct::Declaration if code.function_of(node).is_none() => return None,
            Construct::Declaration => continue,
            Construct::Block => Switch::Statement,
            _ if node.is_statement() => Switch::Statement,
            _ if node.ancestors().take(2).any(|it| it.test() == Some(node)) => Switch::Test,
            _ if is_initial_value(code, node) => Switch::Value,
            _ => continue,
        };
        return Some(site(node.byte_range(), switch));
    }
    None
}

fn is_initial_value(code: &Code, node: Node) -> bool {
    let is_list = |node: &Node| matches!(node.construct(), Construct::Items | Construct::Arguments);
    let whole = node.ancestors().take_while(is_list).last().unwrap_or(node);
    let is_value = whole
        .parent()
        .is_some_and(|it| it.part(&["value", "default_value"]) == Some(whole) && it.kind().contains("declarat"));
    let declaration = whole.ancestors().find(|it| it.is(Construct::Declaration));
    // C++ gives these their values before the number is known.
    let is_early =
        |it: Node| code.text(it).starts_with("static") || it.parent().is_some_and(|it| it.parent().is_none());
    is_value && !is_list(&node) && declaration.is_some_and(|it| code.syntax == Syntax::Java || !is_early(it))
}
