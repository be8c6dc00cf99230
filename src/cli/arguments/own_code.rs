//! A source file in the place of a problem's name.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;

use crate::files;
use crate::problems::{self, CATALOG};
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
            Some(path) if path == "-" => Some(StandardInput::Text(piped_in()?)),
            path => path.clone().map(StandardInput::File),
        };
        Ok(Some(Submission {
            path: word.into(),
            arguments: arguments.iter().map(|argument| argument.to_string_lossy().into()).collect(),
            stdin,
            catalog: CATALOG,
            problem: self.solves.as_deref().map(|name| problems::find(name, &[])).transpose()?,
            function: self.function.clone(),
        }))
    }
}

fn piped_in() -> Result<String, Refusal> {
    let mut bytes = Vec::new();
    io::stdin().take(MOST_INPUT as u64 + 1).read_to_end(&mut bytes).map_err(files::unreadable)?;
    if bytes.len() > MOST_INPUT { Err(refusal!("argument-stdin-too-large")) } else { Ok(files::decode(&bytes).into()) }
}
