//! Help in the user's language. The man page, the completions and the manual are made from the same described command.
//!
//! A command's messages are `help-NAME`, `help-NAME-details` and `help-NAME-examples`. An option's is `help-option-ID`, or
//! `help-NAME-ID` where it means something of its own in that command.

#[cfg(test)]
mod page_of_commands;
pub mod problem;

use clap::{Arg, ArgAction, Command};

use super::limits::COMPARE_TIME_LIMIT;
use super::outcome::{Outcome, PROGRAM, Status};
use crate::problems;
use crate::words::{self, SpokenLanguage, t};

const WIDEST_HELP: usize = 110;
/// A place in the list of options that is after all of a command's own.
const LAST_PLACE: usize = 1000;

/// Prints the help of the command among `words`, or else the program's. A problem among them is explained too.
pub fn print(program: Command, words: &[&str]) -> Outcome {
    let mut program = described(program);
    let mut command = match words.first().and_then(|&word| program.find_subcommand_mut(word)) {
        Some(command) => command.clone(),
        None => program,
    };
    let problem = words.iter().take(2).find_map(|word| problems::find(word, &[]).ok());
    if takes_problem(&command)
        && let Some(spec) = problem
    {
        command = command.after_help(problem::about(spec));
    }
    command.print_help()?;
    Ok(Status::Done)
}

/// With their aliases.
pub fn command_names(program: &Command) -> Vec<&str> {
    let aliases = program.get_subcommands().flat_map(Command::get_all_aliases);
    program.get_subcommands().map(Command::get_name).chain(aliases).collect()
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
    let examples = format!("{}\n  {}", t!("help-heading-examples"), examples(&command).join("\n  "));
    let template = format!("{{about}}\n\n{}\n  {{usage}}\n\n{{all-args}}{{after-help}}", t!("help-heading-usage"));
    let usage = usage(&command).join("\n  ");
    command
        .disable_help_flag(true)
        .args([lang.display_order(LAST_PLACE), help.display_order(LAST_PLACE + 1)])
        .mut_args(|argument| describe_argument(&name, argument))
        .about(t!(&format!("help-{name}")))
        .long_about(None)
        .override_usage(usage)
        .after_help(examples)
        .help_template(template)
        .max_term_width(WIDEST_HELP)
}

fn describe_argument(command: &str, mut argument: Arg) -> Arg {
    if argument.is_hide_set() {
        return argument;
    }
    let id = argument.get_id().as_str().replace('_', "-");
    let own = format!("help-{command}-{id}");
    let mut text = if words::has_message(&own) { t!(&own) } else { t!(&format!("help-option-{id}")) };
    let takes_value = argument.get_action().takes_values();
    let values: Vec<_> = argument.get_possible_values().iter().map(|value| value.get_name().to_string()).collect();
    if takes_value && !values.is_empty() {
        text = t!("help-one-of", text = text, values = values.join(", "));
    }
    if argument.is_positional() {
        // Under a heading of their own clap sorts arguments by name, unless each has a place.
        let place = if id == "arguments" { 1 } else { 0 };
        argument = argument.help_heading(t!("help-heading-arguments")).display_order(place);
    } else {
        argument = argument.help_heading(t!("help-heading-options"));
    }
    argument.help(text).long_help(None).hide_possible_values(takes_value).hide_default_value(takes_value)
}

pub fn usage(command: &Command) -> Vec<String> {
    if command.get_name() == PROGRAM {
        let forms = ["", " PROBLEM [ARG...]", " FILE [ARG...]", " sudoku [PUZZLE]", " COMMAND"];
        return forms.map(|form| format!("{PROGRAM}{form} [OPTIONS]")).into();
    }
    let mut words = vec![PROGRAM.to_owned(), command.get_name().to_owned()];
    for argument in command.get_positionals().filter(|argument| !argument.is_hide_set()) {
        let name = value_name(argument);
        words.push(match argument.get_id().as_str() {
            "arguments" => format!("{name}..."),
            "topic" => format!("[{name}]"),
            _ => name,
        });
    }
    for option in command.get_opts().filter(|option| option.is_required_set()) {
        words.push(format!("--{} {}", option.get_long().unwrap_or_default(), value_name(option)));
    }
    words.push("[OPTIONS]".into());
    vec![words.join(" ")]
}

pub fn examples(command: &Command) -> Vec<String> {
    t!(&format!("help-{}-examples", command.get_name())).lines().map(String::from).collect()
}

/// The paragraphs of the man page and the manual that say what `command` does.
pub fn details(command: &Command) -> String {
    t!(&format!("help-{}-details", command.get_name()), seconds = COMPARE_TIME_LIMIT.as_secs())
}

/// Each argument and option as it is typed, with its help. Those that work everywhere count as the program's own.
pub fn own_entries(command: &Command) -> impl Iterator<Item = (String, String)> {
    let is_listed = |argument: &&Arg| {
        let works_everywhere = matches!(argument.get_id().as_str(), "lang" | "help");
        !argument.is_hide_set() && (!works_everywhere || command.get_name() == PROGRAM)
    };
    let entry = |argument: &Arg| (as_typed(argument), argument.get_help().map(ToString::to_string).unwrap_or_default());
    command.get_arguments().filter(is_listed).map(entry)
}

/// Such as `-o, --output FILE`.
fn as_typed(argument: &Arg) -> String {
    let mut words = Vec::new();
    words.extend(argument.get_short().map(|short| format!("-{short},")));
    words.extend(argument.get_long().map(|long| format!("--{long}")));
    if argument.get_action().takes_values() {
        words.push(value_name(argument));
    }
    words.join(" ")
}

pub fn statuses() -> [(u8, String); 3] {
    [Status::Done, Status::NoAnswer, Status::BadInput]
        .map(|status| (status as u8, t!(&format!("help-status-{}", status as u8))))
}

fn value_name(argument: &Arg) -> String {
    argument.get_value_names().and_then(<[_]>::first).map(ToString::to_string).unwrap_or_default()
}
