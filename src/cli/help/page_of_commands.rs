//! Keeps the generated part of `docs/commands.md` equal to the help.

use std::fmt::Write;
use std::path::Path;

use clap::{Command, CommandFactory};

use crate::cli::commands::CommandLine;
use crate::cli::help;
use crate::words::SpokenLanguage;
use crate::words::tests::SPOKEN;

const BEGIN: &str =
    "<!-- Generated from the help, to the end of the page: UPDATE_DOCS=1 cargo test page_of_commands -->\n";

fn section(page: &mut String, title: &str, command: &Command) -> std::fmt::Result {
    writeln!(page, "\n## {title}\n\n```text\n{}\n```\n", help::usage(command).join("\n"))?;
    if !command.has_subcommands() {
        write!(page, "{}. ", command.get_about().unwrap())?;
    }
    writeln!(page, "{}\n", help::details(command).replace('\n', "\n\n"))?;
    let rows: String = help::own_entries(command)
        .map(|(typed, meaning)| format!("| `{}` | {meaning} |\n", typed.replace('|', "\\|")))
        .collect();
    if !rows.is_empty() {
        writeln!(page, "| argument | meaning |\n| --- | --- |\n{rows}")?;
    }
    writeln!(page, "```sh\n{}\n```", help::examples(command).join("\n"))
}

fn generated() -> Result<String, std::fmt::Error> {
    let program = help::described(CommandLine::command());
    let mut page = String::new();
    writeln!(page, "\n## Exit status\n\n| status | meaning |\n| --- | --- |")?;
    for (status, meaning) in help::statuses() {
        writeln!(page, "| {status} | {meaning} |")?;
    }
    section(&mut page, "Watching", &program)?;
    for command in program.get_subcommands() {
        section(&mut page, command.get_name(), command)?;
    }
    Ok(page)
}

#[test]
fn the_page_of_commands_is_fresh() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/commands.md");
    let page = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let fresh = format!("{}{BEGIN}{}", page.split_once(BEGIN).unwrap().0, generated().unwrap());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, fresh).unwrap();
    } else {
        assert!(page == fresh, "docs/commands.md is stale: run this test with UPDATE_DOCS=1");
    }
}

#[test]
fn every_command_and_option_has_its_words_in_chinese() {
    SPOKEN.set(Some(SpokenLanguage::Chinese));
    let program = help::described(CommandLine::command());
    program.clone().debug_assert();
    for command in program.get_subcommands().chain([&program]) {
        let meanings = help::own_entries(command).map(|(_, meaning)| meaning);
        for text in meanings.chain([command.get_about().unwrap().to_string(), help::details(command)]) {
            assert!(!text.is_ascii(), "{}: {text}", command.get_name());
        }
    }
}
