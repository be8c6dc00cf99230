//! Help in the user's language. The man page, the completions and the manual are made from the same described command.
//!
//! A command's messages are `help-NAME`, `help-NAME-details` and `help-NAME-examples`. An option's is `help-option-ID`, or
//! `help-NAME-ID` where it means something of its own in that command.

#[cfg(test)]
mod page_of_commands;
pub mod problem;

use clap::{Arg, ArgAction, Command};

use super::outcome::{Outcome, PROGRAM, Status};
use super::work::COMPARE_PATIENCE;
use crate::problems;
use crate::words::{self, SpokenLanguage, t};

/// Prints the help of the command among `words`, or else the program's. A problem among them is explained too.
pub fn print(program: Command, words: &[&str]) -> Outcome {
    let mut program = described(program);
    let mut command = match words.first().and_then(|&word| program.find_subcommand_mut(word)) {
        Some(command) => command.clone(),
        None => program,
    };
    let problem = words.iter().take(2).find_map(|word| problems::find(word, &[]).ok());
    if let Some(spec) = problem.filter(|_| takes_problem(&command)) {
        command = command.after_help(problem::about(spec));
    }
    command.print_help()?;
    Ok(Status::Done)
}

pub fn takes_problem(command: &Command) -> bool {
    command.get_positionals().any(|argument| argument.get_id() == "problem")
}

/// The command line with all its words. It is only for showing: the bare one parses, and costs no messages.
pub fn described(program: Command) -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let program = program.disable_version_flag(true).arg(version);
    describe(program.mut_subcommands(describe)).subcommand_help_heading(t!("help-heading-commands"))
}

fn describe(command: Command) -> Command {
    let name = command.get_name().to_string();
    let lang =
        Arg::new("lang").long("lang").value_name("LANG").value_parser(SpokenLanguage::ALL.map(SpokenLanguage::tag));
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let indented = |lines: Vec<String>| lines.join("\n  ");
    let examples = format!("{}\n  {}", t!("help-heading-examples"), indented(examples(&command)));
    let template = format!("{{about}}\n\n{}\n  {{usage}}\n\n{{all-args}}{{after-help}}", t!("help-heading-usage"));
    let usage = indented(usage(&command));
    command
        .disable_help_flag(true)
        .args([lang.display_order(1000), help.display_order(1001)])
        .mut_args(|argument| describe_argument(&name, argument))
        .about(t!(&format!("help-{name}")))
        .long_about(None)
        .override_usage(usage)
        .after_help(examples)
        .help_template(template)
        .max_term_width(110)
}

fn describe_argument(command: &str, argument: Arg) -> Arg {
    let id = argument.get_id().as_str().replace('_', "-");
    let own = format!("help-{command}-{id}");
    let mut text = if words::has_message(&own) { t!(&own) } else { t!(&format!("help-option-{id}")) };
    let takes_value = argument.get_action().takes_values();
    let values: Vec<_> = argument.get_possible_values().iter().map(|value| value.get_name().to_string()).collect();
    if takes_value && !values.is_empty() {
        text = t!("help-one-of", text = text, values = values.join(", "));
    }
    let heading = if argument.is_positional() { t!("help-heading-arguments") } else { t!("help-heading-options") };
    // Under a heading of their own clap sorts arguments by name, unless each has a place.
    let argument =
        if argument.is_positional() { argument.display_order(usize::from(id == "arguments")) } else { argument };
    let argument = argument.help(text).long_help(None).help_heading(heading);
    argument.hide_possible_values(takes_value).hide_default_value(takes_value)
}

pub fn usage(command: &Command) -> Vec<String> {
    let name = command.get_name();
    let positional = |argument: &Arg| match (value_name(argument), argument.is_required_set()) {
        (name, _) if argument.get_id() == "arguments" => format!(" {name}..."),
        (name, true) => format!(" {name}"),
        (name, false) => format!(" [{name}]"),
    };
    if name == PROGRAM {
        let forms = ["", " PROBLEM [ARG...]", " FILE [ARG...]", " sudoku [PUZZLE]", " COMMAND"];
        return forms.map(|form| format!("{PROGRAM}{form} [OPTIONS]")).into();
    }
    let required = command.get_opts().filter(|option| option.is_required_set());
    let required =
        required.map(|option| format!(" --{} {}", option.get_long().unwrap_or_default(), value_name(option)));
    let words: String = command.get_positionals().map(positional).chain(required).collect();
    vec![format!("{PROGRAM} {name}{words} [OPTIONS]")]
}

pub fn examples(command: &Command) -> Vec<String> {
    t!(&format!("help-{}-examples", command.get_name())).lines().map(String::from).collect()
}

/// The paragraphs of the man page and the manual that say what `command` does.
pub fn details(command: &Command) -> String {
    t!(&format!("help-{}-details", command.get_name()), seconds = COMPARE_PATIENCE.as_secs())
}

/// Each argument and option as it is typed, with its help. Those that work everywhere count as the program's own.
pub fn own_entries(command: &Command) -> impl Iterator<Item = (String, String)> {
    let is_own =
        |argument: &&Arg| command.get_name() == PROGRAM || !matches!(argument.get_id().as_str(), "lang" | "help");
    command.get_arguments().filter(is_own).filter(|argument| !argument.is_hide_set()).map(|argument| {
        let short = argument.get_short().map(|short| format!("-{short},"));
        let long = argument.get_long().map(|long| format!("--{long}"));
        let value = argument.get_action().takes_values().then(|| value_name(argument));
        let words: Vec<String> = [short, long, value].into_iter().flatten().collect();
        (words.join(" "), argument.get_help().map(ToString::to_string).unwrap_or_default())
    })
}

pub fn statuses() -> [(u8, String); 3] {
    [Status::Done, Status::NoAnswer, Status::BadInput]
        .map(|status| (status as u8, t!(&format!("help-status-{}", status as u8))))
}

fn value_name(argument: &Arg) -> String {
    argument.get_value_names().and_then(<[_]>::first).map(ToString::to_string).unwrap_or_default()
}
