//! `man`: one manual page for the program and all its commands.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use crate::cli::help;
use crate::cli::outcome::{Outcome, Status};
use crate::words::t;

pub fn run(program: Command) -> Outcome {
    let program = help::described(program);
    let mut page = Roff::new();
    // Chinese has no spaces to stretch, and a command must not be hyphenated.
    page.control("ad", ["l"]).control("ds", ["AD", "l"]).control("nh", []).control("nr", ["HY", "0"]);
    page.control("SH", [heading(t!("help-heading-usage")).as_str()]);
    write_command(&mut page, &program);
    page.control("SH", [heading(t!("help-heading-commands")).as_str()]);
    for command in program.get_subcommands() {
        page.control("SS", [command.get_name()]);
        write_command(&mut page, command);
    }
    page.control("SH", [heading(t!("help-heading-status")).as_str()]);
    for (status, meaning) in help::statuses() {
        page.control("TP", []).text([bold(status.to_string())]).text([roman(meaning)]);
    }
    let man = Man::new(program).section("1");
    let mut out = io::stdout().lock();
    man.render_title(&mut out)?;
    man.render_name_section(&mut out)?;
    out.write_all(page.render().lines().map(with_breaks).collect::<String>().as_bytes())?;
    Ok(Status::Done)
}

/// roff breaks lines at spaces only, so it is told where else Unicode allows a break.
fn with_breaks(line: &str) -> String {
    let words = textwrap::WordSeparator::UnicodeBreakProperties.find_words(line);
    let mut text = String::new();
    for word in words {
        let is_wide = |mark: char| !mark.is_ascii();
        if !text.is_empty() && !text.ends_with(' ') && (text.ends_with(is_wide) || word.starts_with(is_wide)) {
            text.push_str(r"\:");
        }
        text.extend([word.word, word.whitespace]);
    }
    text + "\n"
}

fn heading(text: String) -> String {
    text.trim_end_matches([':', '：']).to_uppercase()
}

fn write_command(page: &mut Roff, command: &Command) {
    write_lines(page, help::usage(command));
    for paragraph in help::details(command).lines() {
        page.control("PP", []).text([roman(paragraph.replace('`', ""))]);
    }
    for (typed, meaning) in help::own_entries(command) {
        page.control("TP", []).text([bold(typed)]).text([roman(meaning)]);
    }
    page.control("PP", []).text([roman(t!("help-heading-examples"))]);
    page.control("RS", []);
    write_lines(page, help::examples(command));
    page.control("RE", []);
}

fn write_lines(page: &mut Roff, lines: Vec<String>) {
    for line in lines {
        // A line that is too long for the page goes on below, a little indented.
        page.control("in", ["+2n"]).control("ti", ["-2n"]).text([roman(line)]).control("in", []);
    }
}
