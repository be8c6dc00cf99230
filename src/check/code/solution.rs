//! What the names of a solution mean: which function a call calls, and which variable a name is.

use std::collections::{HashMap, HashSet};

use super::declarations::{self, name_in};
use super::variable::Variable;
use super::writer::Writer;
use crate::languages::idioms::Idioms;
use crate::languages::tree::{Construct, Node, Part};
use crate::values::Type;

/// Edits combine variables in pairs and threes, so only this many of the nearest are offered at one place.
const MOST_VISIBLE: usize = 24;

pub struct Code<'a> {
    pub idioms: &'static Idioms,
    pub write: Writer<'a>,
    /// Every node of the solution, in the order of the text.
    pub nodes: Vec<Node<'a>>,
    /// The function that is called.
    pub entry: Node<'a>,
    pub variables: Vec<Variable<'a>>,
    functions: Vec<Node<'a>>,
    /// The calls of those functions.
    own_calls: Vec<Node<'a>>,
    variables_by_name: HashMap<String, Vec<usize>>,
    times_named: HashMap<&'a str, usize>,
}

impl<'a> Code<'a> {
    pub(super) fn new(nodes: Vec<Node<'a>>, entry: Node<'a>) -> Self {
        let variables = declarations::variables(&nodes);
        let mut variables_by_name: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, variable) in variables.iter().enumerate() {
            variables_by_name.entry(variable.name.clone()).or_default().push(index);
        }
        let mut times_named = HashMap::new();
        for name in nodes.iter().filter(|node| node.is(Construct::Name)) {
            *times_named.entry(name.text()).or_default() += 1;
        }
        let mut code = Self {
            idioms: entry.idioms(),
            write: Writer::like(entry),
            functions: nodes.iter().copied().filter(|node| node.is(Construct::Function)).collect(),
            own_calls: Vec::new(),
            nodes,
            entry,
            variables,
            variables_by_name,
            times_named,
        };
        code.own_calls = code.all(Construct::Call).filter(|&call| code.called(call).is_some()).collect();
        code
    }

    pub fn all(&self, construct: Construct) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(move |node| node.is(construct))
    }

    pub fn on_line(&self, line: usize) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(move |node| node.line() == line)
    }

    /// The file's own function that this calls. A lambda that is handed to itself goes by its parameter's name.
    pub fn called(&self, call: Node<'a>) -> Option<Node<'a>> {
        let name = call.called_name();
        let is_on_another_object = call.receiver().is_some_and(|object| object.text() != self.idioms.words.own_object);
        if name.is_empty() || is_on_another_object {
            return None;
        }
        if let Some(&function) = self.functions.iter().find(|&&function| function_name(function) == name) {
            return Some(function);
        }
        let is_handed_to_itself = call.arguments().first().is_some_and(|first| first.text() == name);
        if is_handed_to_itself { call.function() } else { None }
    }

    pub fn calls_of(&self, function: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        self.own_calls.iter().copied().filter(move |&call| self.called(call) == Some(function))
    }

    /// The calls of the file's own functions that run as part of a node.
    fn own_calls_in(&self, node: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        let owner = if node.is(Construct::Function) { Some(node) } else { node.function() };
        self.own_calls.iter().copied().filter(move |&call| node.holds(call) && call.function() == owner)
    }

    pub fn calls_own(&self, node: Node<'a>) -> bool {
        self.own_calls_in(node).next().is_some()
    }

    /// The calls within a node by which its function calls itself.
    pub fn recursive_calls(&self, node: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        self.own_calls_in(node).filter(|&call| self.called(call) == call.function())
    }

    pub fn recurses_in(&self, node: Node<'a>) -> bool {
        self.recursive_calls(node).next().is_some()
    }

    /// The functions that call themselves.
    pub fn searches(&self) -> impl Iterator<Item = Node<'a>> {
        self.functions.iter().copied().filter(|&function| self.recurses_in(function))
    }

    pub fn parameters(&self, function: Node<'a>) -> Vec<&Variable<'a>> {
        self.variables.iter().filter(|it| it.is_parameter() && it.owner() == Some(function)).collect()
    }

    /// The variable that a name or a member is.
    pub fn variable(&self, node: Node) -> Option<&Variable<'a>> {
        let is_of_own_object = node.is(Construct::Member)
            && node.receiver().is_some_and(|object| object.text() == self.idioms.words.own_object);
        let member = if is_of_own_object { node.part(Part::Name) } else { None };
        let named = self.named(node.text()).chain(member.into_iter().flat_map(|name| self.named(name.text())));
        let known_here = named.filter(|it| it.scope.contains(&node.start()) || it.declarator.holds(node));
        known_here.min_by_key(|it| it.scope.len())
    }

    pub fn named(&self, name: &str) -> impl Iterator<Item = &Variable<'a>> + use<'_, 'a> {
        self.variables_by_name.get(name).into_iter().flatten().map(|&index| &self.variables[index])
    }

    /// The variable that `board[r][c]`, `pair.second` or `path.pop()` is about.
    pub fn subject(&self, node: Node) -> Option<&Variable<'a>> {
        std::iter::successors(Some(node), |node| node.receiver()).find_map(|node| self.variable(node))
    }

    /// The variables that can be used at a node: the innermost first, and last those that nothing uses.
    pub fn visible(&self, node: Node) -> Vec<&Variable<'a>> {
        let mut visible: Vec<_> = self.variables.iter().filter(|it| it.scope.contains(&node.start())).collect();
        visible.sort_by_cached_key(|it| (self.is_unused(it), it.scope.len()));
        let mut seen = HashSet::new();
        visible.retain(|it| seen.insert(&it.name));
        let used = visible.iter().take_while(|it| !self.is_unused(it)).count();
        // One or two may be unused by mistake. Any more are clutter.
        visible.truncate(MOST_VISIBLE.min(used + 2));
        visible
    }

    pub fn visible_of(&self, ty: Type, node: Node) -> Vec<&Variable<'a>> {
        self.visible(node).into_iter().filter(|it| it.ty == ty).collect()
    }

    fn is_unused(&self, variable: &Variable) -> bool {
        let is_local = variable.value.is_some() && !variable.is_parameter() && variable.owner().is_some();
        is_local && self.times_named.get(variable.name.as_str()) == Some(&1)
    }

    /// The variables that a statement, a parameter or a loop declares.
    pub fn declared_by(&self, node: Node) -> Vec<&Variable<'a>> {
        let declaration = node.action().unwrap_or(node);
        let declarators = declaration.parts(Part::Name).chain(declaration.assignment().map(|(target, ..)| target));
        let mut declared = Vec::new();
        for name in declarators.flat_map(Node::descendants) {
            let member = format!("{}.{name}", self.idioms.words.own_object);
            let named = self.named(name.text()).chain(self.named(&member));
            declared.extend(named.filter(|it| it.declaration == declaration && it.declarator.holds(name)));
        }
        declared.dedup_by(|one, other| one.name == other.name);
        declared
    }

    pub fn declares(&self, statement: Node) -> bool {
        !statement.is_loop() && !self.declared_by(statement).is_empty()
    }

    /// Whether a statement only works out a value that nothing uses.
    pub fn is_idle(&self, statement: Node<'a>) -> bool {
        let is_only_a_value = |it: &&Variable<'a>| self.is_unused(it) && it.value.is_some_and(|it| !self.acts(it));
        self.declares(statement) && self.declared_by(statement).iter().all(is_only_a_value)
    }

    fn acts(&self, value: Node<'a>) -> bool {
        let removes = value.descendants().any(|node| node.calls_one_of(self.idioms.library.removers));
        removes || value.is(Construct::Function) || self.calls_own(value)
    }

    /// The statements under a function, a loop or an `if` that do something.
    pub fn working_body(&self, owner: Node<'a>) -> Vec<Node<'a>> {
        owner.body().into_iter().filter(|&line| line.is_statement() && !self.is_idle(line)).collect()
    }

    /// A loop's variable, and the text of what it starts from.
    pub fn counter_of(&self, looping: Node<'a>) -> Option<(&Variable<'a>, &'a str)> {
        if let Some((counter, start)) = looping.assigned_counter() {
            return Some((self.variable(counter)?, start.text()));
        }
        let is_its_own = |it: &&Variable| {
            it.declaration == looping || (it.declaration.parent() == Some(looping) && !it.declaration.is_statement())
        };
        let counter = self.variables.iter().find(is_its_own)?;
        let bounds = looping.part(Part::Items).map(Node::arguments).unwrap_or_default();
        let start = if bounds.len() > 1 { Some(bounds[0]) } else { counter.value };
        Some((counter, start.map_or("0", Node::text)))
    }
}

/// A lambda has the name of the variable that holds it.
pub fn function_name<'a>(function: Node<'a>) -> &'a str {
    let holder = function.parent().and_then(|parent| parent.part(Part::Name).or(parent.first_child()));
    let declarator = function.part(Part::Name).or(holder.filter(|&name| name != function));
    declarator.and_then(name_in).map_or("", Node::text)
}
