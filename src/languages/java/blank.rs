//! An empty solution in Java.

use crate::values::{Signature, Type};

pub fn solution(signature: &Signature, heading: &str) -> String {
    // Java reads `\u` as an escape even in a comment.
    let heading = textwrap::indent(&heading.replace('\\', "/"), "// ");
    let name = signature.function;
    let params: Vec<String> = signature.params.iter().map(|&(name, ty)| format!("{} {name}", spelling(ty))).collect();
    let params = params.join(", ");
    let returns = spelling(signature.returns);
    let body = match signature.returns {
        Type::NOTHING => "",
        Type::BOOL => "return false;",
        Type::TEXT => "return \"\";",
        Type::INTS => "return new int[0];",
        Type::CHAR_GRID => "return new char[0][];",
        ty if ty.is_list() => "return new ArrayList<>();",
        _ => "return 0;",
    };
    let body = textwrap::indent(body, "        ");
    format!(
        "{heading}
import java.util.*;

class Solution {{
    public {returns} {name}({params}) {{
{body}
    }}
}}
"
    )
}

/// As LeetCode has it: some lists are arrays.
fn spelling(ty: Type) -> String {
    let word = match ty {
        Type::NOTHING => "void",
        Type::BOOL => "boolean",
        Type::INT => "int",
        Type::LONG => "long",
        Type::FLOAT => "double",
        Type::CHAR => "char",
        Type::INTS => "int[]",
        Type::CHAR_GRID => "char[][]",
        _ => return as_object(ty),
    };
    word.into()
}

fn as_object(ty: Type) -> String {
    match ty.item() {
        Some(item) => format!("List<{}>", as_object(item)),
        None if ty == Type::TEXT => "String".into(),
        None => "Integer".into(),
    }
}
