//! What to pass to each of a function's parameters. The file's own call shows that, where there is one.

use std::cmp::Reverse;

use serde_json::{Value as Json, json};

use super::functions::Callee;
use super::literals::{followed, named_values, value_of};
use crate::check::code::{Code, changed_by};
use crate::check::forms::way::Role;
use crate::languages::tree::{Construct, Node};
use crate::problem_kit::exam::given::is_among;
use crate::problem_kit::exam::{Form, Shape, items_of};
use crate::values::{Base, Parameter, Type};

const MOST_BINDINGS: usize = 24;
/// A function with many parameters would otherwise have millions.
const MOST_PARTIAL_BINDINGS: usize = 2000;
const NAMES_OF_LENGTHS: [&str; 6] = ["n", "v", "size", "len", "rows", "cols"];
const NAMES_OF_LAST_INDEXES: [&str; 6] = ["r", "right", "end", "high", "hi", "last"];
const NAMES_OF_STARTS: [&str; 14] =
    ["i", "k", "l", "r", "c", "x", "y", "row", "col", "start", "index", "idx", "pos", "left"];
const NAMES_OF_INDEXES: [&str; 4] = ["i", "n", "ind", "idx"];
const SIGNS_OF_A_LENGTH: [&str; 5] = ["len(", ".length", ".size(", "sizeof", "strlen("];

pub struct Binding {
    /// For as many parameters as are passed anything.
    pub roles: Vec<(Role, Type)>,
    /// A parameter is passed a starting value that no call in the file shows.
    pub has_guessed_start: bool,
    /// It is passed the input and nothing else, and its types or the file's own call show that it takes that.
    pub is_plain_call: bool,
}

/// The likeliest first. All have the same number of parameters.
pub fn bindings<'a>(code: &Code<'a>, callee: &Callee<'a>, form: &Form) -> Vec<Binding> {
    let params = &callee.function.params;
    let passed: Vec<Option<Node>> = params.iter().map(|param| callee.own_argument(code, &param.name)).collect();
    let last_passed = passed.iter().rposition(Option::is_some).map_or(0, |index| index + 1);
    let required = params.iter().filter(|param| !param.has_default).count();
    let count = last_passed.max(required).max(form.givens.len()).min(params.len());

    let mut all: Vec<Vec<(Role, Type)>> = vec![Vec::new()];
    for (index, param) in params.iter().take(count).enumerate() {
        let mut roles = match passed[index] {
            Some(argument) => by_argument(code, callee, form, param, argument),
            None => by_name(form, param),
        };
        if form.givens[0].shape == Shape::Graph && roles.contains(&Role::Given(0)) {
            roles.extend([Role::Neighbours, Role::Edges]);
        }
        roles.retain(|role| can_take(param.ty, role, form));
        let mut longer = Vec::new();
        for earlier in all.iter().take(MOST_PARTIAL_BINDINGS) {
            longer.extend(roles.iter().map(|role| [&earlier[..], &[(role.clone(), param.ty)]].concat()));
        }
        all = longer;
    }
    all.retain(|roles| passes_each_given(roles, form));
    all.sort_by_cached_key(|roles| {
        let named = roles.iter().zip(params).filter(|((role, _), param)| is_named_for(form, param, role));
        Reverse(named.count())
    });
    all.truncate(MOST_BINDINGS);

    let has_known_type = |index: usize| {
        params[index].ty.base != Base::Any || passed[index].is_some_and(|it| value_of(code, it).is_some())
    };
    let has_known_types = (0..count).all(has_known_type);
    let mut bindings = Vec::new();
    for roles in all {
        let passes_only_givens = roles.iter().all(|(role, _)| role.given().is_some());
        let is_guessed =
            |((role, _), argument): (&(Role, Type), &Option<Node>)| argument.is_none() && role.given().is_none();
        let has_guessed_start = roles.iter().zip(&passed).any(is_guessed);
        bindings.push(Binding { roles, has_guessed_start, is_plain_call: passes_only_givens && has_known_types });
    }
    bindings
}

/// Whether the parameter has a usual name of the given that this role passes.
fn is_named_for(form: &Form, param: &Parameter, role: &Role) -> bool {
    role.given().is_some_and(|index| form.givens[index].is_called(&param.name))
}

fn passes_each_given(roles: &[(Role, Type)], form: &Form) -> bool {
    form.givens.iter().enumerate().all(|(index, given)| {
        let times = roles.iter().filter(|(role, _)| role.given() == Some(index)).count();
        let has_board = roles.iter().any(|(role, _)| role.is_empty_board());
        match given.shape {
            Shape::Side => times > 0 || has_board,
            // Both counts of brackets that are left start as n.
            Shape::Number if form.givens.len() == 1 => times > 0,
            _ => times == 1,
        }
    })
}

fn can_take(declared: Type, role: &Role, form: &Form) -> bool {
    let is_open = declared.base == Base::Any;
    match role {
        Role::Given(index) => {
            let ty = form.givens[*index].shape.ty();
            let is_of_flags = matches!(form.givens[*index].shape, Shape::Maze { .. } | Shape::Graph);
            if is_of_flags && declared == Type::BOOL.nested(2) {
                return true;
            }
            declared.can_hold(ty) && (ty.base != Base::Char || !matches!(declared.base, Base::Int | Base::Long))
        }
        Role::Neighbours | Role::Edges => declared.can_hold(Type::INT_LISTS) && declared.base != Base::Bool,
        Role::Length | Role::LastIndex => declared.includes(Type::INT),
        Role::Fresh { depth, .. } => is_open || declared.depth == *depth,
        Role::Constant(Json::Array(_)) => is_open || declared.is_list(),
        Role::Constant(Json::String(_)) => declared.includes(Type::TEXT),
        Role::Constant(_) => !declared.is_list() && declared != Type::TEXT && declared.can_be_passed(),
    }
}

/// The givens that suit, those with the parameter's name first.
fn givens(form: &Form, param: &Parameter, suits: impl Fn(Shape) -> bool) -> Vec<Role> {
    let mut indexes: Vec<usize> = (0..form.givens.len()).filter(|&index| suits(form.givens[index].shape)).collect();
    indexes.sort_by_cached_key(|&index| !form.givens[index].is_called(&param.name));
    indexes.into_iter().map(Role::Given).collect()
}

/// By what the file's own call passes.
fn by_argument<'a>(
    code: &Code<'a>,
    callee: &Callee<'a>,
    form: &Form,
    param: &Parameter,
    argument: Node<'a>,
) -> Vec<Role> {
    let expression = followed(code, argument);
    let text: String = expression.text().split_whitespace().collect();
    let mut roles = match value_of(code, argument) {
        Some(value) => by_value(code, form, param, value),
        None if is_collection(param, &text) => {
            let mut roles = givens(form, param, |shape| shape.ty() != Type::INT);
            roles.extend(fresh_collections(param, &text));
            roles
        }
        None if text.ends_with("-1") => vec![Role::LastIndex],
        None if SIGNS_OF_A_LENGTH.iter().any(|sign| text.contains(sign)) => vec![Role::Length],
        None => {
            // It is read from the input.
            let mut roles = givens(form, param, |_| true);
            roles.extend(is_among(&param.name, &NAMES_OF_LENGTHS).then_some(Role::Length));
            roles
        }
    };
    if is_marked_before_call(code, callee, argument) {
        roles.retain(|role| matches!(role, Role::Given(_)));
    }
    roles
}

fn by_value(code: &Code, form: &Form, param: &Parameter, value: Json) -> Vec<Role> {
    if let Some(number) = value.as_i64() {
        if (-1..=1).contains(&number) {
            let mut roles = vec![Role::Constant(value)];
            // A file that tries several inputs may begin with `n = 1`.
            if number == 1 {
                let numbers = givens(form, param, |shape| shape.ty() == Type::INT);
                roles.extend(numbers.into_iter().filter(|role| is_named_for(form, param, role)));
            }
            return roles;
        }
        let values = named_values(code).into_iter().filter_map(|(_, node)| value_of(code, node));
        let lengths: Vec<i64> = values.map(|value| items_of(&value).len() as i64).collect();
        let mut roles = givens(form, param, |shape| shape.ty() == Type::INT);
        roles.extend(lengths.contains(&number).then_some(Role::Length));
        roles.extend(lengths.contains(&(number + 1)).then_some(Role::LastIndex));
        return roles;
    }
    let cells: Vec<Json> =
        items_of(&value).iter().flat_map(|row| row.as_array().cloned().unwrap_or(vec![row.clone()])).collect();
    if cells.is_empty() && param.ty.is_list() {
        return fresh_collections(param, "");
    }
    if cells.is_empty() {
        return vec![Role::Constant(value)];
    }
    let is_fresh = value.is_array() && cells.iter().all(|cell| *cell == cells[0]);
    if !is_fresh {
        return givens(form, param, |shape| shape.ty() != Type::INT && shape.accept(&value).is_some());
    }
    let depth = param.ty.depth.max(if value[0].is_array() { 2 } else { 1 });
    let mut roles = givens(form, param, |shape| shape.ty().is_list());
    roles.extend([0, 1].map(|spare| Role::Fresh { depth, blank: cells[0].clone(), spare }));
    roles
}

fn is_collection(param: &Parameter, expression: &str) -> bool {
    let is_made_here = expression.starts_with('[') || expression.contains("Array") || expression.contains("zeros");
    param.ty.is_list() || param.ty == Type::TEXT || (param.ty == Type::ANY && is_made_here)
}

/// What a list that the program makes for the search may start as. `expression` is how it is made.
fn fresh_collections(param: &Parameter, expression: &str) -> Vec<Role> {
    if param.ty == Type::TEXT {
        return vec![Role::Constant(json!(""))];
    }
    let dots = [json!(".")];
    let blanks: &[Json] = match param.ty.base {
        Base::Bool => &[json!(false)],
        Base::Char | Base::Text => &dots,
        _ if expression.contains("'.'") || expression.contains("\".\"") => &dots,
        _ if expression.contains("-1") => &[json!(-1)],
        _ => &[json!(0), json!(-1)],
    };
    let is_board = expression.starts_with("[[") || expression.matches("Array").count() > 1;
    let depth = param.ty.depth.max(if is_board { 2 } else { 1 });
    let mut roles = Vec::new();
    for spare in [0, 1] {
        roles.extend(blanks.iter().map(|blank| Role::Fresh { depth, blank: blank.clone(), spare }));
    }
    // An array cannot grow.
    if !param.declared.contains(['[', '*']) || param.ty.base == Base::Any {
        let has_a_size = expression.contains(['[', ',']);
        roles.insert(if has_a_size { roles.len() } else { 0 }, Role::Constant(json!([])));
    }
    roles
}

/// As `board[0][0] = 1` is. We would pass the board without that mark.
fn is_marked_before_call<'a>(code: &Code<'a>, callee: &Callee<'a>, argument: Node<'a>) -> bool {
    let Some(variable) = code.variable(argument) else { return false };
    let statements = code.nodes.iter().filter(|&&node| !callee.holds(node) && node != variable.declaration);
    let mut changed = statements.filter(|node| node.loop_around().is_none()).flat_map(|&node| changed_by(node));
    changed.any(|target| {
        let is_whole = target.is(Construct::Name) && target.is_assigned();
        !is_whole && code.subject(target).is_some_and(|it| it.declarator == variable.declarator)
    })
}

/// With no call to go by.
fn by_name(form: &Form, param: &Parameter) -> Vec<Role> {
    let mut roles = givens(form, param, |_| true);
    if is_among(&param.name, &NAMES_OF_LENGTHS) {
        let named = form.givens.iter().filter(|given| given.is_called(&param.name)).count();
        roles.insert(named, Role::Length);
    }
    if is_among(&param.name, &NAMES_OF_LAST_INDEXES) {
        roles.push(Role::LastIndex);
    }
    if param.ty.is_list() || param.ty == Type::TEXT {
        roles.extend(fresh_collections(param, ""));
    } else if param.ty != Type::ANY || is_among(&param.name, &NAMES_OF_STARTS) {
        roles.extend([0, 1].map(|start| Role::Constant(json!(start))));
    } else {
        roles.extend([json!([]), json!(""), json!(0)].map(Role::Constant));
        roles.extend([2, 1].map(|depth| Role::Fresh { depth, blank: json!(0), spare: 0 }));
    }
    // A search may go from the last item down to the first.
    if is_among(&param.name, &NAMES_OF_INDEXES) {
        roles.push(Role::LastIndex);
    }
    roles
}
