//! From a syntax tree to the solution in it.

use serde_json::Value as Json;

use super::solution::{Code, function_name};
use super::types;
use crate::languages::tree::{Construct, Node, Part, Tree};
use crate::traced::EntryPoint;
use crate::values::Type;

/// The function that is called.
pub struct Entry {
    pub name: String,
    /// It tells functions of one name apart.
    pub line: usize,
    /// The types of its arguments, as far as they are known.
    pub argument_types: Vec<Type>,
    /// All of the file runs. If it has no `main`, its first function stands in for that.
    pub is_whole_program: bool,
}

impl Entry {
    pub fn of(point: &EntryPoint) -> Self {
        let Some(function) = &point.function else {
            return Self { name: "main".into(), line: 0, argument_types: Vec::new(), is_whole_program: true };
        };
        let parameters = point.signature().map_or(&[][..], |signature| signature.params);
        let argument_types = parameters.iter().map(|&(_, ty)| ty).collect();
        Self { name: function.name.clone(), line: function.line, argument_types, is_whole_program: false }
    }

    /// Outside the catalog, the types that a function does not declare are those of the arguments that it is given.
    pub fn called_with(point: &EntryPoint, arguments: &[Json]) -> Self {
        let mut entry = Self::of(point);
        if let (Some(function), None) = (&point.function, point.signature()) {
            let given = function.params.iter().zip(arguments);
            let types =
                given.map(|(param, value)| if param.ty == Type::ANY { Type::of_value(value) } else { param.ty });
            entry.argument_types = types.collect();
        }
        entry
    }
}

/// `None` if the tree has no such function.
pub fn read<'a>(tree: &'a Tree, entry: &Entry) -> Option<Code<'a>> {
    let root = Node::root(tree);
    let functions = || root.descendants().filter(|&node| node.is(Construct::Function));
    let named = functions().filter(|&node| function_name(node) == entry.name);
    let function = match named.min_by_key(|function| function.line().abs_diff(entry.line)) {
        None if entry.is_whole_program => functions().next()?,
        found => found?,
    };

    let runs = |node: &Node| entry.is_whole_program || !is_left_out(*node, function);
    let mut nodes = Vec::new();
    let mut waiting = vec![root];
    while let Some(node) = waiting.pop() {
        nodes.push(node);
        waiting.extend(node.children().into_iter().rev().filter(runs));
    }
    let mut code = Code::new(nodes, function);
    types::infer(&mut code, &entry.argument_types);
    Some(code)
}

/// The author's own tests, and earlier attempts at the same class, do not run when the entry is called.
fn is_left_out(node: Node, entry: Node) -> bool {
    if node.holds(entry) {
        return false;
    }
    let name_of = |class: Node| class.part(Part::Name).map(|name| name.text().to_owned());
    match node.construct() {
        Construct::Function => function_name(node) == "main",
        Construct::If | Construct::ForEach => node.parent().is_some_and(|parent| parent.parent().is_none()),
        Construct::Class => {
            entry.ancestors().any(|class| class.is(Construct::Class) && name_of(class) == name_of(node))
        }
        _ => false,
    }
}
