//! The C++ file that a learner starts from: the task as a comment, and LeetCode's function with nothing in it yet.

use crate::values::{Signature, Type};

pub fn solution(signature: &Signature, heading: &str) -> String {
    let heading = textwrap::indent(heading, "// ");
    let name = signature.function;
    let params: Vec<String> = signature.params.iter().map(|&(name, ty)| parameter(name, ty)).collect();
    let params = params.join(", ");
    let returns = spelling(signature.returns);
    let body = match signature.returns {
        Type::NOTHING => "",
        Type::BOOL => "return false;",
        Type::TEXT => "return \"\";",
        ty if ty.is_list() => "return {};",
        _ => "return 0;",
    };
    let body = textwrap::indent(body, "        ");
    format!(
        "{heading}
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {{
public:
    {returns} {name}({params}) {{
{body}
    }}
}};
"
    )
}

fn parameter(name: &str, ty: Type) -> String {
    let reference = if ty.is_list() { "&" } else { "" };
    format!("{}{reference} {name}", spelling(ty))
}

fn spelling(ty: Type) -> String {
    if let Some(item) = ty.item() {
        return format!("vector<{}>", spelling(item));
    }
    let word = match ty {
        Type::NOTHING => "void",
        Type::BOOL => "bool",
        Type::LONG => "long long",
        Type::FLOAT => "double",
        Type::CHAR => "char",
        Type::TEXT => "string",
        _ => "int",
    };
    word.into()
}
