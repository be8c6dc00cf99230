//! What an expression holds. It is a guess, which only keeps pointless edits from being tried.

use super::declarations::type_named;
use super::solution::Code;
use super::variable::Variable;
use crate::languages::idioms::Typed;
use crate::languages::tree::{Construct, Node, Part};
use crate::values::Type;

/// Each round learns from the one before: from the entry's arguments, to a helper's parameters, to its variables.
const ROUNDS: usize = 4;

pub fn is_sequence(ty: Type) -> bool {
    ty.is_list() || ty == Type::TEXT
}

pub fn is_collection(ty: Type) -> bool {
    ty.is_list() || ty == Type::SET || ty == Type::MAP
}

pub fn item_type(ty: Type) -> Type {
    if ty == Type::TEXT { Type::CHAR } else { ty.item().unwrap_or(Type::ANY) }
}

/// Gives a type to each variable that was declared without one.
pub(super) fn infer(code: &mut Code, argument_types: &[Type]) {
    for _ in 0..ROUNDS {
        for index in 0..code.variables.len() {
            let variable = &code.variables[index];
            if variable.ty == Type::ANY {
                code.variables[index].typed.ty = type_of_variable(code, variable, argument_types);
            }
        }
    }
}

fn type_of_variable(code: &Code, variable: &Variable, argument_types: &[Type]) -> Type {
    if variable.is_parameter()
        && let Some(function) = variable.owner()
    {
        let position = code.parameters(function).iter().take_while(|it| it.name != variable.name).count();
        if function == code.entry
            && let Some(&ty) = argument_types.get(position)
        {
            return ty;
        }
        let passed = code.calls_of(function).filter_map(|call| call.arguments().get(position).copied());
        let mut types = passed.chain(variable.value).map(|value| type_of(code, value));
        return types.find(|&ty| ty != Type::ANY).unwrap_or(Type::ANY);
    }
    if let Some(value) = variable.value {
        return type_of(code, value);
    }
    if let Some((.., several)) = variable.declaration.assignment() {
        return item_type(type_of(code, several));
    }
    let Some(items) = variable.declaration.part(Part::Items) else { return Type::ANY };
    let is_one_of_several = variable.declarator.is_in(Construct::Targets);
    let is_first = variable.declarator.parent().and_then(Node::first_child) == Some(variable.declarator);
    match items.arguments().first() {
        Some(&list) if items.calls_one_of(code.idioms.library.enumerators) => {
            if is_first {
                Type::INT
            } else {
                item_type(type_of(code, list))
            }
        }
        _ if is_one_of_several => item_type(item_type(type_of(code, items))),
        _ => item_type(type_of(code, items)),
    }
}

pub fn type_of(code: &Code, node: Node) -> Type {
    let of = |node: Option<Node>| node.map_or(Type::ANY, |node| type_of(code, node));
    let library = &code.idioms.library;
    match node.construct() {
        Construct::Number | Construct::Increment => Type::INT,
        Construct::Bool => Type::BOOL,
        Construct::Char => Type::CHAR,
        Construct::Text if code.idioms.semantics.letters_are_texts && node.text().len() == "'a'".len() => Type::CHAR,
        Construct::Text => Type::TEXT,
        Construct::Set => Type::SET,
        Construct::Map => Type::MAP,
        Construct::Items => of(node.first_child()).list(),
        Construct::Comprehension => of(node.part(Part::Value)).list(),
        Construct::Member if node.part(Part::Name).is_some_and(|it| library.lengths.contains(&it.text())) => Type::INT,
        Construct::Name | Construct::Member => code.variable(node).map_or(Type::ANY, |variable| variable.ty),
        Construct::Unary if !node.text().starts_with(['-', '~']) => Type::BOOL,
        Construct::Unary | Construct::Brackets => of(node.children().pop()),
        Construct::Cast => type_named(node.part(Part::Type).map_or("", Node::text), library),
        Construct::Index if node.indexed().is_some_and(|(_, index)| index.is(Construct::Slice)) => of(node.receiver()),
        Construct::Index => item_type(of(node.receiver())),
        Construct::Binary => type_of_operation(code, node),
        Construct::Call => type_of_call(code, node),
        _ => Type::ANY,
    }
}

fn type_of_operation(code: &Code, node: Node) -> Type {
    let Some((left, sign, right)) = node.operation() else { return Type::BOOL };
    match sign {
        "-" | "/" | "//" | "%" | "<<" | ">>" => Type::INT,
        "+" | "*" | "&" | "|" | "^" => match type_of(code, left) {
            Type::CHAR => Type::TEXT,
            Type::ANY => type_of(code, right),
            ty => ty,
        },
        _ => Type::BOOL,
    }
}

fn type_of_call(code: &Code, call: Node) -> Type {
    let library = &code.idioms.library;
    let source = call.receiver().or(call.arguments().first().copied());
    let item_of_source = || source.map_or(Type::ANY, |source| item_type(type_of(code, source)));
    if let Some(function) = code.called(call) {
        return result_type(function);
    }
    if call.calls_one_of(library.lengths) {
        Type::INT
    } else if call.calls_one_of(library.getters) {
        item_of_source()
    } else if call.calls_one_of(library.copiers) {
        item_of_source().list()
    } else if call.calls_one_of(library.fillers) {
        call.arguments().first().map_or(Type::ANY, |&item| type_of(code, item)).list()
    } else {
        library.results.iter().find(|(name, _)| *name == call.called_name()).map_or(Type::ANY, |&(_, ty)| ty)
    }
}

/// What a function is declared to return, or else the type of a constant that it returns.
pub fn result_type(function: Node) -> Type {
    let declared = type_named(function.part(Part::Type).map_or("", Node::text), &function.idioms().library);
    let results: Vec<Node> = function.within().filter_map(Node::returned).collect();
    match declared {
        Type::ANY if results.is_empty() => Type::NOTHING,
        Type::ANY if results.iter().any(|result| result.is(Construct::Bool)) => Type::BOOL,
        Type::ANY if results.iter().any(|result| result.is(Construct::Number)) => Type::INT,
        _ => declared,
    }
}

/// An expression as the spellings take it.
pub fn typed(code: &Code, node: Node) -> Typed {
    let declared = code.subject(node).map_or("", |variable| &variable.type_name);
    // Each index takes one dimension off an array.
    let indexes = std::iter::successors(node.indexed(), |(whole, _)| whole.indexed());
    let type_name = indexes.fold(declared, |name, _| name.strip_suffix("[]").unwrap_or_default());
    Typed { name: node.text().into(), ty: type_of(code, node), type_name: type_name.into() }
}
