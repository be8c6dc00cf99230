//! `completions`: a script that makes a shell complete commands, problems and each problem's options.

use std::io::{self, Write};

use clap::{Arg, Args, Command, ValueHint};
use clap_complete::Shell;

use crate::cli::arguments::request;
use crate::cli::help::{self, problem};
use crate::cli::outcome::{Outcome, PROGRAM, Status};
use crate::lesson::Spec;
use crate::problems::CATALOG;

#[derive(Args)]
pub struct CompletionsCommand {
    shell: Shell,
}

impl CompletionsCommand {
    pub fn run(self, program: Command) -> Outcome {
        // clap_complete panics if it cannot write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut completed(&help::described(program)), PROGRAM, &mut script);
        // Its script for bash spells the hyphen in our name in two ways, and then fails to match the one with the other.
        let script = String::from_utf8_lossy(&script).replace("tui__subcmd__backtrack", "tui__backtrack");
        io::stdout().write_all(script.as_bytes())?;
        Ok(Status::Done)
    }
}

/// Every shell's script offers subcommands, and not every one offers an argument's values. So here each problem is a
/// subcommand.
fn completed(command: &Command) -> Command {
    if !help::takes_problem(command) {
        return command.clone();
    }
    bare(command.get_name())
        .about(command.get_about().cloned().unwrap_or_default())
        .args(options(command))
        .subcommands(command.get_subcommands().map(completed))
        .subcommands(CATALOG.iter().map(|spec| for_problem(command, spec)))
}

fn for_problem(command: &Command, spec: &Spec) -> Command {
    let choices = problem::choices(spec);
    let options = options(command).filter_map(|option| match choices.iter().find(|(id, _)| option.get_id() == id) {
        Some((_, names)) => (!names.is_empty()).then(|| option.value_parser(names.clone())),
        None => Some(option),
    });
    let argument = if request::takes_puzzle(spec) {
        Arg::new("PUZZLE").value_hint(ValueHint::FilePath)
    } else {
        Arg::new("ARG").num_args(1..).value_hint(ValueHint::Other)
    };
    bare(spec.name).about(spec.title()).args(options).arg(argument)
}

fn bare(name: &str) -> Command {
    let command = Command::new(name.to_string()).version(env!("CARGO_PKG_VERSION"));
    command.disable_help_flag(true).disable_version_flag(true).disable_help_subcommand(true)
}

fn options(command: &Command) -> impl Iterator<Item = Arg> {
    command.get_arguments().filter(|argument| !argument.is_positional() && !argument.is_hide_set()).cloned()
}
