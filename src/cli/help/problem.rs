//! What help says of one problem.

use clap::Command;

use crate::cli::arguments::{negatives, request};
use crate::cli::outcome::PROGRAM;
use crate::problem_kit::{ParamType, Spec};
use crate::problems;
use crate::words::{Refusal, refusal, t};

/// For a word that stands where a command could, so that a misspelt command gets its suggestion too.
pub fn find(program: &Command, name: &str) -> Result<&'static Spec, Refusal> {
    if program.find_subcommand(name).is_some() {
        return Err(refusal!("cli-command-first", command = name));
    }
    let commands: Vec<&str> = program.get_subcommands().map(Command::get_name).collect();
    problems::find(&negatives::unguard_text(name), &commands)
}

pub fn about(spec: &Spec) -> String {
    let example = shlex::try_join(spec.example.iter().copied()).unwrap_or_default();
    let variants: String = variants(spec).map(|line| format!("\n  {line}")).collect();
    let title = spec.title_and_numbers();
    let about = spec.about();
    let synopsis = synopsis(spec);
    let example = format!("{}\n  {PROGRAM} {} {example}", t!("help-heading-examples"), spec.name);
    format!("{title}\n{about}\n\n{}\n\n  {synopsis}{variants}\n\n{example}", spec.cost())
}

/// Its name and its arguments, as in `combinations N K`.
pub fn synopsis(spec: &Spec) -> String {
    if request::takes_puzzle(spec) {
        return format!("{} PUZZLE", spec.name);
    }
    let numbers = spec.options.iter().filter(|option| matches!(option.shape, ParamType::Number { .. }));
    let optional = numbers.map(|option| option.name.to_uppercase()).collect::<Vec<_>>().join(" ");
    let text = spec.params.iter().fold(spec.name.into(), |text, param| format!("{text} {}", param.name.to_uppercase()));
    if optional.is_empty() { text } else { format!("{text} [{optional}]") }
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
