//! Putting the probes of `assets/probes/java/Probe.java` into classes and methods.

use tree_sitter::Node;

use super::outline::{self, SUPPLIED_CLASS, has_modifier, is_class};
use crate::traced::backend::{FileOutline, ProbeLevel};
use crate::traced::nodes::{child_of_kind, children, first_line, last_line};
use crate::traced::rewrite::Rewrite;
use crate::traced::source::Source;

pub const PROBE: &str = "tb_probes.Probe";
/// What LeetCode imports.
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; \
                       import static tb_probes.Probe.tb_edit; ";
/// Each probe names each of them, which must not grow with the square of a file's size.
const MOST_LOCALS: usize = 64;

pub struct JavaProber<'a> {
    pub(super) source: &'a Source,
    pub(super) rewrite: Rewrite<'a>,
    pub(super) detail: ProbeLevel,
    pub(super) method: Method<'a>,
    results: usize,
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

pub fn insert(source: &Source, outline: &FileOutline, is_whole_program: bool, detail: ProbeLevel) -> String {
    let mut prober =
        JavaProber { source, rewrite: Rewrite::new(&source.text), detail, method: Method::default(), results: 0 };
    prober.rewrite.insert(0, IMPORTS);
    let root = source.tree.root_node();
    let lacks_class = outline::lacks_class(source);
    let first =
        children(root).into_iter().find(|node| !matches!(node.kind(), "import_declaration" | "package_declaration"));
    if let Some(first) = first.filter(|_| lacks_class) {
        prober.rewrite.before(first, format!("class {SUPPLIED_CLASS} {{ "));
    }
    for range in outline.left_out(is_whole_program) {
        prober.rewrite.replace(range, "");
    }
    for node in children(root).into_iter().filter(|&node| !outline.is_superseded(node)) {
        // The copy has a name and a folder of its own, to which a public class or a package would object.
        let public = child_of_kind(node, "modifiers").and_then(|modifiers| child_of_kind(modifiers, "public"));
        if let Some(unwanted) =
            public.filter(|_| is_class(node)).or((node.kind() == "package_declaration").then_some(node))
        {
            prober.rewrite.replace(unwanted.byte_range(), "");
        }
        match node.child_by_field_name("body") {
            _ if detail == ProbeLevel::Nothing => {}
            Some(body) if is_class(node) && !lacks_class => {
                children(body).into_iter().for_each(|member| prober.member(member, Some(source.field(node, "name"))));
            }
            _ => prober.member(node, Some(SUPPLIED_CLASS)),
        }
    }
    prober.rewrite.finish() + if lacks_class { "\n}" } else { "" }
}

impl<'a> JavaProber<'a> {
    /// Only the fields of a top-level class are watched, so only that has a name here.
    fn member(&mut self, node: Node<'a>, class: Option<&str>) {
        let owner = match class {
            Some(class) if has_modifier(node, "static") => format!("{class}.class"),
            Some(_) => "this".into(),
            None => "null".into(),
        };
        match node.kind() {
            "method_declaration" | "constructor_declaration" => {
                self.body(node, self.source.field(node, "name"), &owner)
            }
            _ => self.expression(node),
        }
    }

    /// Finds the lambdas and classes within.
    pub(super) fn expression(&mut self, node: Node<'a>) {
        let value = node.child_by_field_name("value").filter(|_| node.kind() == "variable_declarator");
        match (node.kind(), value) {
            (_, Some(lambda)) if lambda.kind() == "lambda_expression" => {
                self.body(lambda, self.source.field(node, "name"), "null")
            }
            ("lambda_expression", _) => self.body(node, "lambda", "null"),
            ("method_declaration" | "constructor_declaration", _) => self.member(node, None),
            _ => children(node).into_iter().for_each(|child| self.expression(child)),
        }
    }

    /// A lambda that is one expression has no lines of its own.
    fn body(&mut self, function: Node<'a>, name: &str, owner: &str) {
        let Some(body) = function.child_by_field_name("body") else { return };
        let Some(end) = child_of_kind(body, "}").filter(|_| matches!(body.kind(), "block" | "constructor_body")) else {
            return self.expression(body);
        };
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
        let owner = if self.detail == ProbeLevel::Variables { owner } else { "null" };
        self.rewrite.insert(
            start,
            format!(" {PROBE}.enter({line}, {last}, \"{name}\", {is_lambda}, {owner}, {locals}); try {{"),
        );
        if self.detail >= ProbeLevel::Lines {
            self.block(body);
        }
        let thrown = self.new_name();
        let catch = format!("catch (Throwable {thrown}) {{ {PROBE}.thrown(); throw {thrown}; }}");
        self.rewrite.before(end, format!(" }} {catch} finally {{ {PROBE}.leave(); }} "));
        self.method = outer;
    }

    pub(super) fn new_name(&mut self) -> String {
        self.results += 1;
        format!("tb_{}", self.results)
    }

    /// An expression for the local variables, which costs nothing while they are not wanted.
    pub(super) fn locals(&self) -> String {
        let locals = &self.method.locals[self.method.locals.len().saturating_sub(MOST_LOCALS)..];
        let pairs: String = locals.iter().map(|name| format!("\"{name}\", {name}, ")).collect();
        if self.detail == ProbeLevel::Variables {
            format!("{PROBE}.on ? new Object[] {{ {pairs}}} : null")
        } else {
            "null".into()
        }
    }
}
