//! An empty solution in Python.

use crate::values::{Signature, Type};

pub fn solution(signature: &Signature, heading: &str) -> String {
    let heading = textwrap::indent(heading, "# ");
    let name = signature.function;
    let params: String = signature.params.iter().map(|&(name, ty)| format!(", {name}: {}", spelling(ty))).collect();
    let returns = spelling(signature.returns);
    let body = match signature.returns {
        Type::NOTHING => "pass",
        Type::BOOL => "return False",
        Type::TEXT => "return \"\"",
        ty if ty.is_list() => "return []",
        _ => "return 0",
    };
    format!(
        "{heading}
from typing import List


class Solution:
    def {name}(self{params}) -> {returns}:
        {body}
"
    )
}

fn spelling(ty: Type) -> String {
    if let Some(item) = ty.item() {
        return format!("List[{}]", spelling(item));
    }
    let word = match ty {
        Type::NOTHING => "None",
        Type::BOOL => "bool",
        Type::FLOAT => "float",
        Type::CHAR | Type::TEXT => "str",
        _ => "int",
    };
    word.into()
}
