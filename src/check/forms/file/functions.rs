//! The functions of a file that can be called with other inputs than its own.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::literals::{first_value, value_of};
use crate::check::code::{Code, Variable, changed_by, is_changed_in};
use crate::languages::tree::{Construct, Node, Part};
use crate::problem_kit::exam::given::is_among;
use crate::values::{Function, Type};

const NAMES_OF_RESULTS: [&str; 12] =
    ["res", "ans", "sol", "all", "out", "count", "cnt", "total", "ways", "best", "max", "found"];
/// A constant in this range may be the size of the one input that the code is written for.
const SIZES: std::ops::Range<i64> = 2..1000;

pub struct Callee<'a> {
    pub function: Function,
    /// Its definition, and those of all that it calls.
    pub body: Vec<Node<'a>>,
    /// The constructor of its class, if we call that too, and all that the constructor calls.
    set_up: Vec<Node<'a>>,
    /// The call by which the file itself starts it.
    pub own_call: Option<Node<'a>>,
}

/// The functions that lead to a search, the outermost first.
pub fn callees<'a>(code: &Code<'a>, functions: &[Function]) -> Vec<Callee<'a>> {
    let mut callees: Vec<Callee> = functions.iter().map(|function| Callee::of(code, functions, function)).collect();
    if code.searches().next().is_some() {
        callees.retain(|callee| code.searches().any(|search| callee.is_in_body(search)));
    }
    callees.sort_by_cached_key(|callee| Reverse(callee.body.len()));
    callees
}

/// The lines of the recursive functions and of what they call. `with_starts` adds the calls that start them.
pub fn lines_of_search(code: &Code, functions: &[Function], with_starts: bool) -> Vec<RangeInclusive<usize>> {
    let mut nodes: Vec<Node> = code.searches().collect();
    for function in functions {
        let callee = Callee::of(code, functions, function);
        let is_called_by_search = |search: Node| search.descendants().any(|call| call.called_name() == function.name);
        if code.searches().any(is_called_by_search) {
            nodes.extend(callee.body);
            if with_starts {
                nodes.extend(callee.own_call);
            }
        }
    }
    nodes.iter().map(|node| node.line()..=node.last_line()).collect()
}

impl<'a> Callee<'a> {
    fn of(code: &Code<'a>, functions: &[Function], function: &Function) -> Self {
        let own = definition(code, function);
        let body = with_all_it_calls(code, functions, own);
        let is_passed =
            |param: &&Variable| param.value.is_some() || function.params.iter().any(|it| it.name == param.name);
        let constructor = own.and_then(constructor_beside).filter(|&it| code.parameters(it).iter().all(is_passed));
        let set_up = with_all_it_calls(code, functions, constructor);
        let mut callee = Self { function: function.clone(), body, set_up, own_call: None };
        callee.own_call =
            code.all(Construct::Call).find(|&call| call.called_name() == function.name && !callee.holds(call));
        callee
    }

    /// Whether it is part of what runs when we call the function.
    pub fn holds(&self, node: Node) -> bool {
        self.is_in_body(node) || self.set_up.iter().any(|definition| definition.holds(node))
    }

    /// The names of the file's recursive functions that it does not lead to.
    pub fn other_searches(&self, code: &Code<'a>) -> Vec<String> {
        let others = code.searches().filter(|&search| !self.holds(search));
        others.filter_map(|search| Some(search.part(Part::Name)?.text().into())).collect()
    }

    pub fn leads_to_one_of(&self, names: &[String]) -> bool {
        let mut defined = self.body.iter().filter_map(|definition| definition.part(Part::Name));
        defined.any(|name| names.iter().any(|other| other == name.text()))
    }

    fn is_in_body(&self, node: Node) -> bool {
        self.body.iter().any(|definition| definition.holds(node))
    }

    /// What the file's own call passes for a parameter. The function's list may lack some that the source has.
    pub fn own_argument(&self, code: &Code<'a>, name: &str) -> Option<Node<'a>> {
        let arguments = self.own_call?.arguments();
        let is_keyword = |argument: &&Node| argument.is(Construct::Keyword);
        let by_name =
            arguments.iter().filter(is_keyword).find(|it| it.first_child().is_some_and(|key| key.text() == name));
        let place = code.parameters(*self.body.first()?).iter().position(|param| param.name == name)?;
        by_name.or(arguments.get(place).filter(|argument| !is_keyword(argument))).copied()
    }

    fn names(&self) -> impl Iterator<Item = Node<'a>> {
        let nodes = self.body.iter().flat_map(|definition| definition.descendants());
        nodes.filter(|node| matches!(node.construct(), Construct::Name | Construct::Member))
    }

    /// Whether it needs nothing but its arguments: no global that holds the input's size, or that the program sets up.
    pub fn stands_alone(&self, code: &Code<'a>, has_one_size: bool) -> bool {
        let outside = || code.nodes.iter().copied().filter(|&node| !self.holds(node));
        // By the library, or by a `quickSort` of the file's own.
        if outside().any(|node| node.called_name().to_lowercase().contains("sort")) {
            return false;
        }
        for name in self.names() {
            let variable = code.variable(name);
            if variable.is_some_and(|variable| self.is_in_body(variable.declaration)) {
                continue;
            }
            let value = first_value(code, name);
            let number = value.and_then(|value| value_of(code, value)?.as_i64());
            if !has_one_size && number.is_some_and(|number| SIZES.contains(&number)) {
                return false;
            }
            let Some(variable) = variable.filter(|variable| !self.holds(variable.declaration)) else { continue };
            let is_from_constructor = value.and_then(|value| code.variable(value)).is_some_and(Variable::is_parameter);
            let is_never_set =
                value.is_none() && !changes(code, &self.body, variable) && !changes(code, &self.set_up, variable);
            let others = outside().filter(|&node| node != variable.declaration).flat_map(changed_by);
            let is_set_outside =
                others.filter_map(|node| code.subject(node)).any(|it| it.declarator == variable.declarator);
            let is_made_to_measure = !has_one_size && self.is_sized_for_own_call(code, variable);
            if is_from_constructor || is_never_set || is_set_outside || is_made_to_measure {
                return false;
            }
        }
        true
    }

    /// Such as `[-1] * (10 + 1)`, where the file's own call passes 10.
    fn is_sized_for_own_call(&self, code: &Code<'a>, table: &Variable<'a>) -> bool {
        let size_in = |node: Node<'a>| value_of(code, node)?.as_i64().filter(|number| SIZES.contains(number));
        let passed: Vec<i64> = self.own_call.iter().flat_map(|call| call.arguments()).filter_map(size_in).collect();
        let written = table.declaration.descendants().filter(|node| node.is(Construct::Number));
        let is_table = changes(code, &self.body, table);
        is_table && written.filter_map(size_in).any(|size| passed.contains(&size) || passed.contains(&(size - 1)))
    }

    /// The global or the field in which it collects its result, if it returns none.
    pub fn result_variable(&self, code: &Code<'a>) -> Option<String> {
        if ![Type::ANY, Type::NOTHING, Type::BOOL].contains(&self.function.returns) {
            return None;
        }
        let shared = self.names().filter_map(|name| code.variable(name)).filter(|it| !self.is_in_body(it.declaration));
        let changed: Vec<&Variable> = shared.filter(|variable| changes(code, &self.body, variable)).collect();
        let named = NAMES_OF_RESULTS.iter().find_map(|name| changed.iter().find(|it| is_among(&it.name, &[name])));
        named.or(changed.last())?.name.rsplit('.').next().map(String::from)
    }
}

fn definition<'a>(code: &Code<'a>, function: &Function) -> Option<Node<'a>> {
    code.all(Construct::Function).find(|node| (node.line()..=node.last_line()).contains(&function.line))
}

/// A definition, followed by those of all that it calls.
fn with_all_it_calls<'a>(code: &Code<'a>, functions: &[Function], first: Option<Node<'a>>) -> Vec<Node<'a>> {
    let mut reached = Vec::from_iter(first);
    let mut done = 0;
    while let Some(&caller) = reached.get(done) {
        for function in functions.iter().filter(|it| caller.descendants().any(|call| call.called_name() == it.name)) {
            let new = definition(code, function).filter(|node| !reached.contains(node));
            reached.extend(new);
        }
        done += 1;
    }
    reached
}

fn constructor_beside(method: Node) -> Option<Node> {
    let class = method.ancestors().find(|node| node.is(Construct::Class))?;
    let names = ["__init__", "constructor", class.part(Part::Name)?.text()];
    let is_constructor = |node: &Node| node.part(Part::Name).is_some_and(|name| names.contains(&name.text()));
    class.descendants().filter(|node| node.is(Construct::Function)).find(is_constructor)
}

fn changes(code: &Code, definitions: &[Node], variable: &Variable) -> bool {
    definitions.iter().any(|&definition| is_changed_in(code, variable, definition))
}
