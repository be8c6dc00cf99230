//! An empty solution in C, with LeetCode's parameters for the lengths of lists.

use crate::values::{Signature, Type};

pub fn solution(signature: &Signature, heading: &str) -> String {
    let heading = textwrap::indent(heading, "// ");
    let name = signature.function;
    let mut params = Vec::new();
    for &(name, ty) in signature.params {
        params.push(format!("{} {name}", spelling(ty)));
        if ty.depth > 0 {
            params.push(format!("int {name}Size"));
        }
        if ty.depth > 1 {
            params.push(format!("int* {name}ColSize"));
        }
    }
    let mut advice = String::new();
    if signature.returns.depth > 0 {
        params.push("int* returnSize".into());
        advice += "// Return an array from malloc, and put its length in *returnSize.\n";
    }
    if signature.returns.depth > 1 {
        params.push("int** returnColumnSizes".into());
        advice += "// Put another in *returnColumnSizes, with the length of each row.\n";
    }
    let params = params.join(", ");
    let returns = spelling(signature.returns);
    let body = match signature.returns {
        Type::NOTHING => "",
        Type::BOOL => "return false;",
        Type::TEXT => "return \"\";",
        ty if ty.is_list() => "*returnSize = 0;\nreturn NULL;",
        _ => "return 0;",
    };
    let body = textwrap::indent(body, "    ");
    format!(
        "{heading}
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

{advice}{returns} {name}({params}) {{
{body}
}}
"
    )
}

fn spelling(ty: Type) -> String {
    if let Some(item) = ty.item() {
        return format!("{}*", spelling(item));
    }
    let word = match ty {
        Type::NOTHING => "void",
        Type::BOOL => "bool",
        Type::LONG => "long long",
        Type::FLOAT => "double",
        Type::CHAR => "char",
        Type::TEXT => "char*",
        _ => "int",
    };
    word.into()
}
