//! A listing with all that it needs to run.

use super::dialect::Dialect;
use super::{Listing, literal};
use crate::problem_kit::{ParamType, Setup};
use crate::syntax::Syntax;

/// A whole source file that solves this input, and prints the answers as `solve --format json` does.
pub fn program(setup: &Setup, syntax: Syntax) -> String {
    let dialect = Dialect::of(syntax);
    let solver = Listing::uncoloured(setup, dialect).source();
    let end = dialect.end;
    let mut input = String::new();
    let mut names = Vec::new();
    for (index, (param, value)) in setup.spec.params_and_options().zip(literal::of(&setup.input, dialect)).enumerate() {
        // A switch has already chosen the listing's lines.
        let is_set = setup.input.options(setup.spec).any(|(option, _)| option.name == param.name);
        if index < setup.spec.params.len() || is_set && param.shape != ParamType::Switch {
            input += &format!("    {} = {value}{end}\n", param.name);
            names.push(if is_set { format!("{0}={0}", param.name) } else { param.name.into() });
        }
    }
    (dialect.program)(&solver, &input, &names.join(", "))
}
