//! How each language writes the little that edits add.

use tree_sitter::Node;

use super::{Code, Construct, Constructs, Declared, Sort};
use crate::syntax::Syntax;

impl<'a> Code<'a> {
    pub fn pick<T>(&self, python: T, cpp: T, java: T) -> T {
        match self.syntax {
            Syntax::Python => python,
            Syntax::Cpp => cpp,
            Syntax::Java => java,
        }
    }

    pub fn and(&self) -> &'static str {
        self.pick("and", "&&", "&&")
    }

    pub fn or(&self) -> &'static str {
        self.pick("or", "||", "||")
    }

    pub fn not(&self, test: &str) -> String {
        let bracketed = if test.contains(' ') { format!("({test})") } else { test.into() };
        format!("{}{bracketed}", self.pick("not ", "!", "!"))
    }

    pub fn truth(&self, value: bool) -> &'static str {
        if value { self.pick("True", "true", "true") } else { self.pick("False", "false", "false") }
    }

    pub fn character(&self, character: char) -> String {
        let quote = if self.syntax == Syntax::Python && !self.source.text.contains('\'') { '"' } else { '\'' };
        format!("{quote}{character}{quote}")
    }

    pub fn statement(&self, text: &str) -> String {
        format!("{}{}", text.trim_end(), self.pick("", ";", ";"))
    }

    pub fn if_then(&self, test: &str, statement: &str) -> String {
        match self.syntax {
            Syntax::Python => self.under(&format!("if {test}:"), statement),
            _ => format!("if ({test}) {statement}"),
        }
    }

    /// A loop from 0.
    pub fn count_to(&self, name: &str, end: &str, statement: &str) -> String {
        match self.syntax {
            Syntax::Python => self.under(&format!("for {name} in range({end}):"), statement),
            _ => self.under(&format!("for (int {name} = 0; {name} < {end}; {name}++)"), statement),
        }
    }

    /// A statement below a head, one step further in, where a step is as wide as the author makes it.
    fn under(&self, head: &str, statement: &str) -> String {
        let outer = self.indent(self.entry);
        let inner = self.entry.body().first().map(|&it| self.indent(it));
        let step = inner.and_then(|inner| inner.strip_prefix(outer)).filter(|it| !it.is_empty());
        format!("{head}\n{}", textwrap::indent(statement, step.unwrap_or("    ")))
    }

    /// The spaces that begin a node's first line.
    pub fn indent(&self, node: Node) -> &'a str {
        let line = &self.source.text[node.start_byte() - node.start_position().column..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub fn length(&self, of: &Declared) -> String {
        let name = &of.name;
        match self.syntax {
            Syntax::Python => format!("len({name})"),
            Syntax::Java if of.is_array() => format!("{name}.length"),
            Syntax::Java if of.sort == Sort::Text => format!("{name}.length()"),
            _ => format!("{name}.size()"),
        }
    }

    pub fn item(&self, of: &Declared, index: &str) -> String {
        match self.syntax {
            Syntax::Java if of.sort == Sort::Text => format!("{}.charAt({index})", of.name),
            Syntax::Java if !of.is_array() => format!("{}.get({index})", of.name),
            _ => format!("{}[{index}]", of.name),
        }
    }

    pub fn last(&self, of: &Declared) -> String {
        let java = self.item(of, &format!("{} - 1", self.length(of)));
        self.pick(self.item(of, "-1"), format!("{}.back()", of.name), java)
    }

    pub fn contains(&self, of: &Declared, item: &str) -> String {
        let name = &of.name;
        let cpp = match of.sort {
            Sort::Set => format!("{name}.count({item})"),
            _ => format!("count({name}.begin(), {name}.end(), {item})"),
        };
        self.pick(format!("{item} in {name}"), cpp, format!("{name}.contains({item})"))
    }

    pub fn empty_list(&self) -> &'static str {
        self.pick("[]", "{}", "new ArrayList<>()")
    }

    /// In Python any function may have been meant to.
    pub fn returns_value(&self, function: Node<'a>) -> bool {
        let has_value = |it: Node| it.is(Construct::Return) && it.named_child(0).is_some();
        self.syntax == Syntax::Python || self.within(function).any(has_value)
    }

    /// The ways in which a function could return at once.
    pub fn returns(&self, function: Node<'a>) -> Vec<String> {
        let returns = self.within(function).filter(|it| it.is(Construct::Return));
        let values: Vec<Node> = returns.filter_map(|it| it.named_child(0)).collect();
        let sorts: Vec<Sort> = values.iter().map(|&it| self.sort_of(it)).collect();
        let values = match function.part(&["type"]).map(|it| Sort::of_type(self.text(it))) {
            _ if values.is_empty() => vec![""],
            declared if declared == Some(Sort::Bool) || sorts.contains(&Sort::Bool) => {
                vec![self.truth(false), self.truth(true)]
            }
            declared if declared == Some(Sort::Number) || sorts.contains(&Sort::Number) => vec!["0", "1"],
            _ => vec![self.empty_list()],
        };
        values.into_iter().map(|value| self.statement(&format!("return {value}"))).collect()
    }
}

impl Declared<'_> {
    pub fn is_array(&self) -> bool {
        self.type_name.ends_with("[]")
    }
}
