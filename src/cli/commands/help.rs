//! `help`: the program, a command or a problem explained.

use std::io::{self, Write};

use clap::{Args, Command};

use crate::cli::help::{self, problem};
use crate::cli::outcome::{Outcome, Status};
use crate::problems;

#[derive(Args)]
pub struct HelpCommand {
    topic: Option<String>,
}

impl HelpCommand {
    pub fn run(self, program: Command) -> Outcome {
        let Some(topic) = self.topic.as_deref() else { return help::print(program, &[]) };
        let commands = help::command_names(&program);
        if commands.contains(&topic) {
            return help::print(program, &[topic]);
        }
        let spec = problems::find(topic, &commands)?;
        writeln!(io::stdout(), "{}", problem::about(spec))?;
        Ok(Status::Done)
    }
}
