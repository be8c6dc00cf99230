//! A source file in the place of a problem's name.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::files;
use crate::problems;
use crate::traced::{MOST_INPUT, Source, StandardInput, Submission};
use crate::words::{Refusal, refusal};

#[derive(Args)]
pub struct OwnCodeOptions {
    #[arg(long = "problem", value_name = "NAME")]
    solves: Option<String>,
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    #[arg(long, value_name = "FILE")]
    stdin: Option<PathBuf>,
}

impl OwnCodeOptions {
    /// `None` if the word is not the name of a source file.
    pub fn submission(&self, word: &str, arguments: &[OsString]) -> Result<Option<Submission>, Refusal> {
        if !Source::is_named(Path::new(word)) {
            return Ok(None);
        }
        let stdin = match &self.stdin {
            Some(path) if path == "-" => {
                let text = files::read_stdin(MOST_INPUT)?.ok_or_else(|| refusal!("argument-stdin-too-large"))?;
                Some(StandardInput::Text(text))
            }
            path => path.clone().map(StandardInput::File),
        };
        Ok(Some(Submission {
            path: word.into(),
            arguments: arguments.iter().map(|argument| argument.to_string_lossy().into()).collect(),
            stdin,
            catalog: problems::known(),
            problem: self
                .solves
                .as_deref()
                .map(|name| problems::find(name, &[]).map(problems::known_as))
                .transpose()?,
            function: self.function.clone(),
        }))
    }
}
