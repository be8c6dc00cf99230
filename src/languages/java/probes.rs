//! Putting the probes of `assets/probes/java/Probe.java` into classes and methods.

use tree_sitter::Node;

use super::outline::{self, is_class, modifier};
use crate::languages::nodes::{child_of_kind, children, first_line, last_line};
use crate::languages::outline::SOLUTION;
use crate::languages::parsed::Parsed;
use crate::languages::probe_level::ProbeLevel;
use crate::languages::rewrite::Rewrite;

pub const PROBE: &str = "tb_probes.Probe";
/// Each probe names each of them, which must not grow with the square of a file's size.
const MOST_LOCALS: usize = 64;

pub struct JavaProber<'a> {
    pub(super) source: &'a Parsed,
    pub(super) rewrite: Rewrite<'a>,
    pub(super) level: ProbeLevel,
    pub(super) method: Method<'a>,
    /// How many variables of ours there are so far.
    names_made: usize,
}

/// What is known of the method or lambda that is being probed.
#[derive(Default)]
pub struct Method<'a> {
    /// Empty for a lambda.
    pub return_type: &'a str,
    /// The last line that was given a step. A line has one, however many statements it holds.
    pub line: usize,
    /// The variables in scope that certainly have a value. To name any other would not compile.
    pub locals: Vec<String>,
    /// Those that were declared without one.
    pub unassigned: Vec<&'a str>,
}

/// Adds probes to the file's top-level `members`, and finishes the rewrite.
pub fn insert<'a>(source: &'a Parsed, members: &[Node<'a>], rewrite: Rewrite<'a>, level: ProbeLevel) -> String {
    if level <= ProbeLevel::Plain {
        return rewrite.finish();
    }
    let mut prober = JavaProber { source, rewrite, level, method: Method::default(), names_made: 0 };
    let lacks_class = outline::lacks_class(source);
    for &node in members {
        match node.child_by_field_name("body") {
            Some(body) if is_class(node) && !lacks_class => prober.class(body, source.field(node, "name")),
            _ => prober.member(node, Some(SOLUTION)),
        }
    }
    prober.rewrite.finish()
}

impl<'a> JavaProber<'a> {
    fn class(&mut self, body: Node<'a>, name: &str) {
        for member in children(body) {
            self.member(member, Some(name));
        }
    }

    /// Only the fields of a top-level class and of a `Solution` inside it are watched, so only those have a name here.
    fn member(&mut self, node: Node<'a>, class: Option<&str>) {
        let owner = match class {
            Some(class) if modifier(node, "static").is_some() => format!("{class}.class"),
            Some(_) => "this".into(),
            None => "null".into(),
        };
        match node.kind() {
            "method_declaration" | "constructor_declaration" => {
                self.body(node, self.source.field(node, "name"), &owner)
            }
            "class_declaration" if self.source.field(node, "name") == SOLUTION => {
                if let Some(body) = node.child_by_field_name("body") {
                    self.class(body, SOLUTION);
                }
            }
            _ => self.expression(node),
        }
    }

    /// Finds the lambdas and classes within, and `System.exit`.
    pub(super) fn expression(&mut self, node: Node<'a>) {
        match node.kind() {
            "variable_declarator"
                if let Some(value) = node.child_by_field_name("value")
                    && value.kind() == "lambda_expression" =>
            {
                self.body(value, self.source.field(node, "name"), "null");
            }
            "lambda_expression" => self.body(node, "lambda", "null"),
            "method_invocation"
                if let Some(object) = node.child_by_field_name("object")
                    && self.source.text_of(object) == "System"
                    && self.source.field(node, "name") == "exit" =>
            {
                self.rewrite.replace(object.byte_range(), PROBE);
            }
            "method_declaration" | "constructor_declaration" => self.member(node, None),
            _ => children(node).into_iter().for_each(|child| self.expression(child)),
        }
    }

    /// `owner` is an expression for the object or the class whose fields it sees. A lambda that is one expression has
    /// no lines of its own.
    fn body(&mut self, function: Node<'a>, name: &str, owner: &str) {
        let Some(body) = function.child_by_field_name("body") else { return };
        if !matches!(body.kind(), "block" | "constructor_body") {
            return self.expression(body);
        }
        let Some(end) = child_of_kind(body, "}") else { return };
        let has_dimensions = function.child_by_field_name("dimensions").is_some();
        let method = Method {
            return_type: if has_dimensions { "" } else { self.source.field(function, "type") },
            locals: outline::parameters(self.source, function)
                .into_iter()
                .map(|it| it.name)
                .filter(|it| it != "_")
                .collect(),
            ..Method::default()
        };
        let outer = std::mem::replace(&mut self.method, method);
        if name == "main" {
            self.method.locals.clear();
        }
        // A call of another constructor must stay first.
        let start =
            child_of_kind(body, "explicit_constructor_invocation").map_or(body.start_byte() + 1, |it| it.end_byte());
        let line = first_line(function.child_by_field_name("name").unwrap_or(function));
        let last = last_line(body);
        let is_lambda = function.kind() == "lambda_expression";
        let locals = self.locals();
        let owner = if self.level == ProbeLevel::Variables { owner } else { "null" };
        self.rewrite.insert(
            start,
            format!(" {PROBE}.enter({line}, {last}, \"{name}\", {is_lambda}, {owner}, {locals}); try {{"),
        );
        if self.level >= ProbeLevel::Lines {
            self.block(body);
        }
        let thrown = self.new_name();
        let catch = format!("catch (Throwable {thrown}) {{ {PROBE}.thrown(); throw {thrown}; }}");
        self.rewrite.before(end, format!(" }} {catch} finally {{ {PROBE}.leave(); }} "));
        self.method = outer;
    }

    pub(super) fn new_name(&mut self) -> String {
        self.names_made += 1;
        format!("tb_{}", self.names_made)
    }

    /// An expression for the local variables, which costs nothing while they are not wanted.
    pub(super) fn locals(&self) -> String {
        let locals = &self.method.locals[self.method.locals.len().saturating_sub(MOST_LOCALS)..];
        let pairs: String = locals.iter().map(|name| format!("\"{name}\", {name}, ")).collect();
        if self.level == ProbeLevel::Variables {
            format!("{PROBE}.on ? new Object[] {{ {pairs}}} : null")
        } else {
            "null".into()
        }
    }
}
