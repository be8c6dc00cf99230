//! The functions of a file that can be called with other inputs than its own.

use std::ops::RangeInclusive;

use super::literals::{first_value, value_of};
use crate::check::code::{Code, Variable, changed_by, is_changed_in};
use crate::languages::tree::{Construct, Node};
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
    /// The call by which the file itself starts it.
    pub own_call: Option<Node<'a>>,
}

/// Those that lead to a search, the outermost first.
pub fn callees<'a>(code: &Code<'a>, functions: &[Function]) -> Vec<Callee<'a>> {
    let mut callees: Vec<Callee> = functions.iter().map(|function| Callee::of(code, functions, function)).collect();
    if code.searches().next().is_some() {
        callees.retain(|callee| code.searches().any(|search| callee.holds(search)));
    }
    callees.sort_by_cached_key(|callee| usize::MAX - callee.body.len());
    callees
}

/// Those of the functions that call themselves, and of what they call.
pub fn lines_of_search(code: &Code, functions: &[Function]) -> Vec<RangeInclusive<usize>> {
    let mut nodes: Vec<Node> = code.searches().collect();
    for function in functions {
        let callee = Callee::of(code, functions, function);
        let is_called_by_search = |search: Node| search.descendants().any(|call| call.called_name() == function.name);
        if code.searches().any(is_called_by_search) {
            nodes.extend(callee.body);
        }
    }
    nodes.iter().map(|node| node.line()..=node.last_line()).collect()
}

impl<'a> Callee<'a> {
    fn of(code: &Code<'a>, functions: &[Function], function: &Function) -> Self {
        let mut reached = vec![function];
        let is_called =
            |reached: &[&Function], other: &Function| reached.iter().any(|it| it.calls.contains(&other.name));
        while let Some(next) =
            functions.iter().find(|it| is_called(&reached, it) && reached.iter().all(|known| known.line != it.line))
        {
            reached.push(next);
        }
        let definition = |function: &&Function| {
            code.all(Construct::Function).find(|node| (node.line()..=node.last_line()).contains(&function.line))
        };
        let mut callee =
            Self { function: function.clone(), body: reached.iter().filter_map(definition).collect(), own_call: None };
        callee.own_call =
            code.all(Construct::Call).find(|&call| call.called_name() == function.name && !callee.holds(call));
        callee
    }

    pub fn holds(&self, node: Node) -> bool {
        self.body.iter().any(|definition| definition.holds(node))
    }

    fn names(&self) -> impl Iterator<Item = Node<'a>> {
        let nodes = self.body.iter().flat_map(|definition| definition.descendants());
        nodes.filter(|node| matches!(node.construct(), Construct::Name | Construct::Member))
    }

    fn changes(&self, code: &Code<'a>, variable: &Variable) -> bool {
        self.body.iter().any(|&definition| is_changed_in(code, variable, definition))
    }

    /// Whether it needs nothing but its arguments: no global that holds the input's size, or that the program sets up.
    pub fn stands_alone(&self, code: &Code<'a>, has_one_size: bool) -> bool {
        let outside = || code.nodes.iter().copied().filter(|&node| !self.holds(node));
        if outside().any(|node| node.calls_one_of(code.idioms.library.sorters)) {
            return false;
        }
        for name in self.names() {
            let variable = code.variable(name);
            if variable.is_some_and(|variable| self.holds(variable.declaration)) {
                continue;
            }
            let value = first_value(code, name);
            let number = value.and_then(|value| value_of(code, value)?.as_i64());
            if !has_one_size && number.is_some_and(|number| SIZES.contains(&number)) {
                return false;
            }
            let Some(variable) = variable else { continue };
            let is_from_constructor = value.and_then(|value| code.variable(value)).is_some_and(Variable::is_parameter);
            let is_never_set = value.is_none() && !self.changes(code, variable);
            let others = outside().filter(|&node| node != variable.declaration).flat_map(changed_by);
            let is_set_outside =
                others.filter_map(|node| code.subject(node)).any(|it| it.declarator == variable.declarator);
            if is_from_constructor || is_never_set || is_set_outside {
                return false;
            }
        }
        true
    }

    /// The global or the field in which it collects its result, if it returns none.
    pub fn result_variable(&self, code: &Code<'a>) -> Option<String> {
        if ![Type::ANY, Type::NOTHING, Type::BOOL].contains(&self.function.returns) {
            return None;
        }
        let shared = self.names().filter_map(|name| code.variable(name)).filter(|it| !self.holds(it.declaration));
        let changed: Vec<&Variable> = shared.filter(|variable| self.changes(code, variable)).collect();
        let named = NAMES_OF_RESULTS.iter().find_map(|name| changed.iter().find(|it| is_among(&it.name, &[name])));
        named.or(changed.last())?.name.rsplit('.').next().map(String::from)
    }
}
