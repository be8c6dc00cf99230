//! An empty solution in JavaScript.

use crate::values::{Signature, Type};

pub fn solution(signature: &Signature, heading: &str) -> String {
    let heading = textwrap::indent(heading, "// ");
    let name = signature.function;
    let types: String =
        signature.params.iter().map(|&(name, ty)| format!(" * @param {{{}}} {name}\n", spelling(ty))).collect();
    let params: Vec<&str> = signature.params.iter().map(|&(name, _)| name).collect();
    let params = params.join(", ");
    let returns = spelling(signature.returns);
    let body = match signature.returns {
        Type::NOTHING => "",
        Type::BOOL => "return false;",
        Type::TEXT => "return \"\";",
        ty if ty.is_list() => "return [];",
        _ => "return 0;",
    };
    let body = textwrap::indent(body, "    ");
    format!(
        "{heading}
/**
{types} * @return {{{returns}}}
 */
var {name} = function ({params}) {{
{body}
}};
"
    )
}

fn spelling(ty: Type) -> String {
    if let Some(item) = ty.item() {
        return format!("{}[]", spelling(item));
    }
    let word = match ty {
        Type::NOTHING => "void",
        Type::BOOL => "boolean",
        Type::CHAR | Type::TEXT => "string",
        _ => "number",
    };
    word.into()
}
