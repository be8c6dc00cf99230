//! `completions`: a script that makes a shell complete commands, problems and each problem's options.

use std::io::{self, Write};

use clap::builder::Resettable;
use clap::{Arg, Args, Command, ValueHint};
use clap_complete::Shell;

use crate::cli::help::{self, problem};
use crate::cli::outcome::{Outcome, PROGRAM, Status};
use crate::problem_kit::Spec;
use crate::problems::CATALOG;

#[derive(Args)]
pub struct CompletionsCommand {
    shell: Shell,
}

impl CompletionsCommand {
    pub fn run(self, program: Command) -> Outcome {
        // clap_complete panics if it cannot write, so it writes to memory.
        let mut script = Vec::new();
        let program = help::described(program);
        clap_complete::generate(self.shell, &mut completed(&program, &program), PROGRAM, &mut script);
        // Its script for bash spells the hyphen in our name in two ways, and then fails to match the one with the other.
        let script = String::from_utf8_lossy(&script).replace("tui__subcmd__backtrack", "tui__backtrack");
        let script = match self.shell {
            Shell::Zsh => for_zsh(&script),
            Shell::Fish => for_fish(&script),
            _ => script,
        };
        io::stdout().write_all(script.as_bytes())?;
        Ok(Status::Done)
    }
}

/// As generated, the script takes a problem's options for the program's, and completes none after an argument.
fn for_zsh(script: &str) -> String {
    const CALL: &str = r#"_arguments "${_arguments_options[@]}""#;
    let mut changed = String::new();
    for line in script.lines() {
        changed += &line.replace("'*::ARG:'", "'*:ARG:()'");
        // A file may stand in place of a problem.
        if line.contains("_describe -t commands") && !line.contains(" help commands") {
            changed += " || _files";
        }
        changed += "\n";
    }
    let mut calls = changed.split(CALL);
    let mut script = calls.next().unwrap_or_default().to_owned();
    for specification in calls {
        script += CALL;
        // With -A, a command that has subcommands leaves the options after them to them.
        if specification.contains("\"*::: :->") {
            script += r#" -A "-*""#;
        }
        script += specification;
    }
    script
}

/// A file may stand in place of a problem, but not of a topic of help or an option's value. `-f` means no files.
fn for_fish(script: &str) -> String {
    let mut changed = String::new();
    for line in script.lines() {
        let takes_file = !line.contains("_subcommand help") && !line.contains(" -r -f ");
        changed += &if takes_file { line.replace(" -f -a ", " -a ") } else { line.into() };
        changed += "\n";
    }
    changed
}

/// Every shell's script offers subcommands, and not every one offers an argument's values. So here each problem is a
/// subcommand.
fn completed(command: &Command, program: &Command) -> Command {
    if command.get_name() == "help" {
        let problems = CATALOG.iter().map(|spec| bare(spec.name).about(spec.title()));
        // Seeing `help` among its own topics, fish would think that one has been given.
        let commands = program.get_subcommands().filter(|other| other.get_name() != "help").map(named_like);
        return named_like(command).subcommands(commands).subcommands(problems);
    } else if !help::takes_problem(command) {
        return command.clone();
    }
    named_like(command)
        .args(options(command))
        .subcommands(command.get_subcommands().map(|command| completed(command, program)))
        .subcommands(CATALOG.iter().map(|spec| for_problem(command, spec)))
}

fn for_problem(command: &Command, spec: &Spec) -> Command {
    let choices = problem::choices(spec);
    let mut its_options = Vec::new();
    for option in options(command) {
        match choices.iter().find(|(id, _)| option.get_id() == id) {
            Some((_, names)) if names.is_empty() => {}
            Some((_, names)) => its_options.push(option.value_parser(names.clone())),
            None => its_options.push(option),
        }
    }
    let argument = if problem::takes_puzzle(spec) {
        Arg::new("PUZZLE").value_hint(ValueHint::FilePath)
    } else {
        Arg::new("ARG").num_args(1..).value_hint(ValueHint::Other)
    };
    bare(spec.name).about(spec.title()).args(its_options).arg(argument)
}

fn named_like(command: &Command) -> Command {
    bare(command.get_name()).about(command.get_about().cloned().unwrap_or_default())
}

fn bare(name: &str) -> Command {
    let command = Command::new(name.to_string()).version(env!("CARGO_PKG_VERSION"));
    command.disable_help_flag(true).disable_version_flag(true).disable_help_subcommand(true)
}

fn options(command: &Command) -> impl Iterator<Item = Arg> {
    let options = command.get_arguments().filter(|argument| !argument.is_positional() && !argument.is_hide_set());
    // A conflict may name an argument that is left out here, on which clap panics.
    options.map(|option| option.clone().conflicts_with(Resettable::Reset))
}
