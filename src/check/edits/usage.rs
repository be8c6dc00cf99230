//! Questions about how an expression or a statement is used, which several rules ask.

use std::collections::BTreeSet;

use crate::check::code::{Code, Variable, adds_an_item, changed_by, is_sequence, type_of};
use crate::languages::tree::{Construct, Node, Part};
use crate::values::Type;

/// Each is tried in many places, so a long file offers only its first.
const MOST_AMOUNTS: usize = 24;

/// Whether it is an expression in a function, and not a name that is being declared or called.
pub fn is_value(code: &Code, node: Node) -> bool {
    let is_expression = match node.construct() {
        Construct::Name => {
            let is_known = code.variable(node).is_some_and(|it| it.scope.contains(&node.start()));
            is_known && ![Construct::Captures, Construct::Remark, Construct::Targets].iter().any(|&it| node.is_in(it))
        }
        Construct::Member => !node.is_in(Construct::Call) || node.is_part(Part::Receiver),
        Construct::Items => !code.idioms.semantics.checks_types,
        Construct::Number | Construct::Char | Construct::Index | Construct::Call | Construct::Binary => true,
        _ => false,
    };
    is_expression && !node.is_part(Part::Name) && node.function().is_some()
}

/// Whether its value is used.
pub fn is_read(code: &Code, node: Node) -> bool {
    is_value(code, node) && !node.is_assigned() && !node.is_in(Construct::Simple)
}

/// Whether it is a number that is used, or a variable that may be one.
pub fn is_amount(code: &Code, node: Node) -> bool {
    let may_be_number = || match type_of(code, node) {
        Type::INT => true,
        Type::ANY => !code.idioms.semantics.checks_types && code.variable(node).is_some(),
        _ => false,
    };
    let is_indexed = node.parent().and_then(Node::indexed).is_some_and(|(list, _)| list == node);
    is_read(code, node) && may_be_number() && !is_indexed
}

/// Whether it is an amount, and not just one side of a sum or a product.
pub fn is_whole_amount(code: &Code, node: Node) -> bool {
    let is_arithmetic = |parent: Node| parent.is(Construct::Binary) && type_of(code, parent) == Type::INT;
    is_amount(code, node) && !node.parent().is_some_and(is_arithmetic)
}

/// Whether it is compared with something, or is where a loop starts or ends.
pub fn is_bound(code: &Code, node: Node) -> bool {
    let is_in_range = node.passed_to().is_some_and(|call| call.calls_one_of(code.idioms.library.ranges));
    is_in_range || node.parent().is_some_and(|parent| type_of(code, parent) == Type::BOOL)
}

/// Whether it is a test, or one side of an "and" or an "or".
pub fn is_tested(node: Node) -> bool {
    node.tested_by().is_some() || node.parent().is_some_and(Node::is_logical)
}

/// Whether it is an argument of one of the file's own functions.
pub fn is_handed_on(code: &Code, node: Node) -> bool {
    node.passed_to().is_some_and(|call| code.called(call).is_some())
}

pub fn is_input(code: &Code, variable: &Variable) -> bool {
    variable.is_parameter() && variable.owner() == Some(code.entry)
}

pub fn hands_on_input(code: &Code, node: Node) -> bool {
    let called = node.passed_to().and_then(|call| code.called(call));
    called.is_some_and(|function| function != code.entry) && code.variable(node).is_some_and(|it| is_input(code, it))
}

/// Whether its function changes a variable and hands it on, and never looks at what it holds.
pub fn is_never_read(code: &Code, variable: &Variable) -> bool {
    let Some(body) = variable.owner().and_then(|function| function.part(Part::Body)) else { return false };
    let is_it = |node: Node| node.text() == variable.name;
    let is_in_a_change = |name: Node| {
        let statement = name.statements_around().next().and_then(Node::action);
        statement.is_some_and(|action| changed_by(action).into_iter().any(is_it))
    };
    let mut uses = body.descendants().filter(|&node| node.is(Construct::Name) && is_it(node));
    uses.all(|name| is_handed_on(code, name) || is_in_a_change(name) || variable.declarator.holds(name))
}

/// Whether it is a list whose length is asked.
pub fn is_measured(code: &Code, node: Node) -> bool {
    let names_a_length =
        |around: Node| around.part(Part::Name).is_some_and(|name| code.idioms.library.lengths.contains(&name.text()));
    node.ancestors().take(2).any(names_a_length)
}

/// Whether a statement adds to a list, and that is no choice from which the search goes on.
pub fn saves(code: &Code, statement: Node) -> bool {
    let adds = statement.action().is_some_and(adds_an_item);
    adds && !statement.later().iter().any(|&later| !later.is_loop() && code.recurses_in(later))
}

/// The lists and texts that can be used at a node, each with the code for its length.
pub fn lengths_at<'c, 'a>(code: &'c Code<'a>, node: Node) -> Vec<(&'c Variable<'a>, String)> {
    let sequences = code.visible(node).into_iter().filter(|it| is_sequence(it.ty));
    sequences.filter_map(|it| Some((it, code.idioms.spell.length(it)?))).collect()
}

/// The sums, differences and items that the solution works out anywhere, and that make sense here.
pub fn amounts_at(code: &Code, place: Node) -> BTreeSet<String> {
    let known: Vec<&str> = code.visible(place).iter().map(|it| it.name.as_str()).collect();
    let mut amounts = BTreeSet::new();
    for &node in &code.nodes {
        let amount = match node.assignment() {
            Some((total, sign @ ("+=" | "-="), more)) if type_of(code, total) == Type::INT => {
                format!("{total} {} {more}", &sign[..1])
            }
            _ if !node.is(Construct::Binary) && !node.is(Construct::Index) => continue,
            _ if type_of(code, node) == Type::INT => node.to_string(),
            _ => continue,
        };
        if amounts.len() < MOST_AMOUNTS && uses_only(code, node, &known) {
            amounts.insert(amount);
        }
    }
    amounts
}

/// Whether all the variables of a node are among these.
pub fn uses_only(code: &Code, node: Node, known: &[&str]) -> bool {
    let names = node.descendants().filter(|it| it.is(Construct::Name) || it.is(Construct::Member));
    names.filter_map(|name| code.variable(name)).all(|variable| known.contains(&variable.name.as_str()))
}

/// All that runs as part of the function that a node is in.
pub fn function_nodes(node: Node) -> impl Iterator<Item = Node> {
    node.function().into_iter().flat_map(Node::within)
}
