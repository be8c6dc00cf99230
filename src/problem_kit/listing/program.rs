//! A listing with all that it needs to run.

use super::dialect::Dialect;
use super::{Listing, literal};
use crate::problem_kit::{ParamType, Setup};

/// A whole source file that solves this input, and prints the answers as `solve --format json` does.
pub fn program(setup: &Setup, dialect: Dialect) -> String {
    let spelling = dialect.spelling();
    let solver = Listing::uncoloured(setup, dialect).source();
    let end = spelling.end;
    let mut input = String::new();
    let mut names = Vec::new();
    let values = literal::of(&setup.input, spelling);
    for (index, (param, value)) in setup.spec.params_and_options().zip(values).enumerate() {
        // A switch has already chosen the listing's lines.
        let is_set = setup.input.options(setup.spec).any(|(option, _)| option.name == param.name);
        if index < setup.spec.params.len() || is_set && param.shape != ParamType::Switch {
            input += &format!("    {} = {value}{end}\n", param.name);
            names.push(if is_set { format!("{0}={0}", param.name) } else { param.name.into() });
        }
    }
    (spelling.program)(&solver, &input, &names.join(", "))
}
