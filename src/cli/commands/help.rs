//! `help`: the program, a command or a problem explained.

use std::io::{self, Write};

use clap::{Args, Command};

use crate::cli::help::{self, problem};
use crate::cli::outcome::{Outcome, Status};

#[derive(Args)]
pub struct HelpCommand {
    topic: Option<String>,
}

impl HelpCommand {
    pub fn run(self, program: Command) -> Outcome {
        let topic = self.topic.as_deref();
        let Some(name) = topic.filter(|topic| program.find_subcommand(topic).is_none()) else {
            return help::print(program, topic.as_slice());
        };
        writeln!(io::stdout(), "{}", problem::about(problem::find(&program, name)?))?;
        Ok(Status::Done)
    }
}
