//! What help says of one problem.

use crate::cli::outcome::PROGRAM;
use crate::problem_kit::{ParamType, Spec};
use crate::values::command_line;
use crate::words::t;

pub fn about(spec: &Spec) -> String {
    let example = command_line(spec.example);
    let variants: String = variants(spec).map(|line| format!("\n  {line}")).collect();
    let title = spec.title_and_numbers();
    let about = spec.about();
    let synopsis = synopsis(spec);
    let example = format!("{}\n  {PROGRAM} {} {example}", t!("help-heading-examples"), spec.name);
    format!("{title}\n{about}\n\n{}\n\n  {synopsis}{variants}\n\n{example}", spec.cost())
}

/// Its name and its arguments, as in `combinations N K`.
pub fn synopsis(spec: &Spec) -> String {
    if takes_puzzle(spec) {
        return format!("{} PUZZLE", spec.name);
    }
    let mut words = vec![spec.name.to_owned()];
    words.extend(spec.params.iter().map(|param| param.name.to_uppercase()));
    let numbers = spec.options.iter().filter(|option| matches!(option.shape, ParamType::Number { .. }));
    let optional: Vec<_> = numbers.map(|option| option.name.to_uppercase()).collect();
    if !optional.is_empty() {
        words.push(format!("[{}]", optional.join(" ")));
    }
    words.join(" ")
}

pub fn takes_puzzle(spec: &Spec) -> bool {
    spec.params.iter().any(|param| param.shape == ParamType::Puzzle)
}

/// The names that `--strategy`, `--without` and `--bug` take for this problem.
pub fn choices(spec: &Spec) -> [(&'static str, Vec<&'static str>); 3] {
    let bugs = spec.bugs.iter().map(|bug| bug.name).collect();
    [("strategy", spec.strategies.to_vec()), ("without", spec.rules.to_vec()), ("bug", bugs)]
}

/// A line for each of those options that applies.
pub fn variants(spec: &Spec) -> impl Iterator<Item = String> {
    let choices = choices(spec).into_iter().filter(|(_, names)| !names.is_empty());
    choices.map(|(option, names)| format!("--{option:<8}  {}", names.join(", ")))
}
