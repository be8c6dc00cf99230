//! A user's solution as `check` reads it: its functions, its variables, and roughly what each expression holds.

mod construct;
mod declarations;
mod sort;
mod spelling;

use std::ops::Range;

use tree_sitter::Node;

use crate::syntax::Syntax;
use crate::traced::nodes::{children, descendants, first_line, last_line};
use crate::traced::{EntryPoint, Source};
pub use construct::{Construct, Constructs};
pub use sort::Sort;

pub struct Code<'a> {
    pub source: &'a Source,
    pub syntax: Syntax,
    /// Every node of the solution, in the order of the text. Its `main` and any earlier `Solution` are left out.
    pub nodes: Vec<Node<'a>>,
    /// The function that is called.
    pub entry: Node<'a>,
    pub declared: Vec<Declared<'a>>,
    functions: Vec<(&'a str, Node<'a>)>,
}

/// A variable.
#[derive(Clone)]
pub struct Declared<'a> {
    /// As the code writes it, so `self.path` for a member in Python.
    pub name: String,
    pub sort: Sort,
    /// As the code spells it. Python's is empty.
    pub type_name: String,
    /// Its declaration, its parameter or its first assignment.
    pub node: Node<'a>,
    pub value: Option<Node<'a>>,
    /// The bytes of the text in which it can be used.
    pub scope: Range<usize>,
}

impl<'a> Code<'a> {
    pub fn read(source: &'a Source, entry: &EntryPoint) -> Option<Self> {
        let wanted = entry.function.as_ref()?;
        let text = |node: Option<Node>| node.map_or("", |node| source.text_of(node));
        let is_left_out = |node: Node| match node.construct() {
            Construct::Function => text(function_name(node)) == "main",
            Construct::If | Construct::ForEach => node.parent() == Some(source.tree.root_node()),
            _ => {
                text(node.part(&["name"])) == "Solution" && !(first_line(node)..=last_line(node)).contains(&wanted.line)
            }
        };
        let mut nodes = Vec::new();
        let mut waiting = vec![source.tree.root_node()];
        while let Some(node) = waiting.pop() {
            nodes.push(node);
            waiting.extend(children(node).into_iter().rev().filter(|&child| !is_left_out(child)));
        }
        let functions = nodes.iter().filter(|node| node.is(Construct::Function));
        let functions: Vec<_> = functions.map(|&node| (text(function_name(node)), node)).collect();
        let named = functions.iter().filter(|(name, _)| *name == wanted.name);
        let &(_, node) = named.min_by_key(|(_, node)| first_line(*node).abs_diff(wanted.line))?;
        let mut code = Self { source, syntax: source.syntax, nodes, entry: node, declared: Vec::new(), functions };
        code.declared = code.declarations();
        code.infer_sorts(entry.signature());
        Some(code)
    }

    pub fn text(&self, node: Node) -> &'a str {
        self.source.text_of(node)
    }

    pub fn all(&self, construct: Construct) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(move |node| node.is(construct))
    }

    /// The statements of every function.
    pub fn statements(&self) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(|&node| node.is_statement() && self.function_of(node).is_some())
    }

    pub fn function_of(&self, node: Node<'a>) -> Option<Node<'a>> {
        node.ancestors().find(|it| it.is(Construct::Function))
    }

    /// What is below a node and runs as part of it, which the inside of a nested function does not.
    pub fn within(&self, node: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        let owner = if node.is(Construct::Function) { Some(node) } else { self.function_of(node) };
        descendants(node).filter(move |&it| self.function_of(it) == owner)
    }

    /// The name that a call calls, which is empty for any other node.
    pub fn called_name(&self, call: Node) -> &'a str {
        call.callee().map_or("", |name| self.text(name))
    }

    /// The file's own function that this calls. A lambda that is handed to itself goes by its parameter's name.
    pub fn called(&self, call: Node<'a>) -> Option<Node<'a>> {
        let name = self.text(call.callee()?);
        if call.receiver().is_some_and(|object| !matches!(self.text(object), "self" | "this")) {
            return None;
        }
        let own = self.functions.iter().find(|function| function.0 == name).map(|function| function.1);
        let is_handed = call.arguments().first().is_some_and(|&first| self.text(first) == name);
        own.or_else(|| self.function_of(call).filter(|_| is_handed))
    }

    /// Whether one of the file's own functions is called within it.
    pub fn calls_own(&self, node: Node<'a>) -> bool {
        self.within(node).any(|call| self.called(call).is_some())
    }

    /// Whether the function that this node is in calls itself within it.
    pub fn recurses_in(&self, node: Node<'a>) -> bool {
        let function = if node.is(Construct::Function) { Some(node) } else { self.function_of(node) };
        function.is_some() && self.within(node).any(|it| it.is(Construct::Call) && self.called(it) == function)
    }

    /// The variables that can be used at a node, the innermost first.
    pub fn visible(&self, node: Node) -> Vec<&Declared<'a>> {
        let mut visible: Vec<_> = self.declared.iter().filter(|it| it.scope.contains(&node.start_byte())).collect();
        visible.sort_by_key(|it| it.scope.len());
        let mut seen = std::collections::HashSet::new();
        visible.retain(|it| seen.insert(&it.name));
        visible
    }

    pub fn variable(&self, node: Node) -> Option<&Declared<'a>> {
        let name = self.text(node).trim_start_matches("this.").trim_start_matches("this->");
        let named = self.declared.iter().filter(|it| it.name == name);
        named.filter(|it| it.scope.contains(&node.start_byte()) || it.node.holds(node)).min_by_key(|it| it.scope.len())
    }

    /// The variable that `board[r][c]`, `pair.second` or `path.pop()` is about.
    pub fn subject(&self, node: Node<'a>) -> Option<&Declared<'a>> {
        let inner = |node: &Node<'a>| match node.construct() {
            Construct::Member => node.named_child(0),
            _ => node.indexed().map(|[whole, _]| whole).or_else(|| node.receiver()),
        };
        std::iter::successors(Some(node), inner).find_map(|it| self.variable(it))
    }

    pub fn parameters(&self, function: Node<'a>) -> Vec<&Declared<'a>> {
        self.declared.iter().filter(|it| it.is_parameter() && self.function_of(it.node) == Some(function)).collect()
    }

    /// Whether it outlives the object on which the entry is called.
    pub fn outlives_the_call(&self, variable: &Declared<'a>) -> bool {
        let is_static = self.text(variable.node).split_whitespace().take(3).any(|word| word == "static");
        let in_class = variable.node.kind() == "field_declaration";
        let is_default = variable.is_parameter() && variable.value.is_some() && self.syntax == Syntax::Python;
        is_static || is_default || (self.function_of(variable.node).is_none() && !in_class)
    }
}

impl Declared<'_> {
    pub fn is_parameter(&self) -> bool {
        self.node.parent().is_some_and(|list| list.kind().contains("parameter"))
    }
}

/// A lambda has the name of the variable that holds it.
fn function_name(function: Node) -> Option<Node> {
    let named = if function.kind() == "lambda_expression" { function.parent()? } else { function };
    named.part(&["name", "left"]).or_else(|| declarations::declared_name(named.part(&["declarator"])?))
}
