//! `man`: one manual page for the program and all its commands.

use std::io;

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use crate::cli::help;
use crate::cli::outcome::{Outcome, Status};
use crate::words::t;

pub fn run(program: Command) -> Outcome {
    let program = help::described(program);
    let mut page = Roff::new();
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
    let (man, mut out) = (Man::new(program).section("1"), io::stdout().lock());
    man.render_title(&mut out)?;
    man.render_name_section(&mut out)?;
    page.to_writer(&mut out)?;
    Ok(Status::Done)
}

fn heading(text: String) -> String {
    text.trim_end_matches([':', '：']).to_uppercase()
}

fn write_command(page: &mut Roff, command: &Command) {
    write_verbatim(page, help::usage(command));
    for paragraph in help::details(command).lines() {
        page.control("PP", []).text([roman(paragraph.replace('`', ""))]);
    }
    for (typed, meaning) in help::own_entries(command) {
        page.control("TP", []).text([bold(typed)]).text([roman(meaning)]);
    }
    page.control("PP", []).text([roman(t!("help-heading-examples"))]);
    page.control("RS", []);
    write_verbatim(page, help::examples(command));
    page.control("RE", []);
}

fn write_verbatim(page: &mut Roff, lines: Vec<String>) {
    page.control("nf", []);
    for line in lines {
        page.text([roman(line)]);
    }
    page.control("fi", []);
}
