//! How well a user's function fits the one that a problem asks for.

use crate::values::{Base, Function, Parameter, Signature, Type};

/// What people call a string.
const NAMES_OF_STRINGS: [&str; 6] = ["s", "st", "str", "string", "text", "word"];

/// The kinds of match, from the least sure to the surest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    /// It has neither the name nor the types.
    #[default]
    None,
    /// It has the name, but takes or returns something else.
    NameOnly,
    /// It can be called, but may be meant otherwise: its types are only close, or a parameter's name suggests another.
    Compatible,
    /// Nothing tells it from LeetCode's own form.
    Exact,
}

/// By what the function takes and returns. Its name counts only where those do not fit.
pub fn compare(function: &Function, signature: &Signature) -> Match {
    let result = compare_results(function.returns, signature.returns);
    if result == Match::None || !takes(function, signature) {
        return if signature.is_named(&function.name) { Match::NameOnly } else { Match::None };
    }
    let mut params = function.params.iter().zip(signature.params);
    let is_exact =
        params.all(|(param, &(_, passed))| param.ty.includes(passed) && !is_misnamed(function, param, passed));
    if is_exact { result } else { Match::Compatible }
}

/// Whether the signature's arguments can be passed to the function.
pub fn takes(function: &Function, signature: &Signature) -> bool {
    let Some((given, rest)) = function.params.split_at_checked(signature.params.len()) else { return false };
    let holds_each = given.iter().zip(signature.params).all(|(param, &(_, passed))| param.ty.can_hold(passed));
    holds_each && rest.iter().all(|param| param.has_default)
}

/// Whether it may be meant for a string where the signature passes a list.
pub fn has_misnamed_param(function: &Function, signature: &Signature) -> bool {
    function.params.iter().zip(signature.params).any(|(param, &(_, passed))| is_misnamed(function, param, passed))
}

/// The textbook's `permute(s)` is for a string, though `subsets(s)` may well be for a list.
fn is_misnamed(function: &Function, param: &Parameter, passed: Type) -> bool {
    let is_named_as_string = param.ty == Type::ANY && NAMES_OF_STRINGS.contains(&param.name.as_str());
    is_named_as_string && passed.is_list() && !function.is_in_solution()
}

fn compare_results(declared: Type, asked: Type) -> Match {
    if declared.includes(asked) {
        return Match::Exact;
    }
    let is_close = match asked {
        // One that fills a board in may also say whether it could, or hand the board back.
        Type::NOTHING => declared == Type::BOOL || declared.is_list(),
        Type::BOOL => matches!(declared, Type::INT | Type::LONG),
        // Nothing holds an annotation to the truth, so `List[int]` is often written for a list of such lists.
        _ if declared.is_list() && asked.is_list() => {
            declared.base == Base::Any
                || declared.can_hold(asked)
                || Type::of(declared.base).includes(Type::of(asked.base))
        }
        _ => false,
    };
    if is_close { Match::Compatible } else { Match::None }
}
