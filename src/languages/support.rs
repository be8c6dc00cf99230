//! What each language must provide.

use std::path::Path;
use std::process::Command;

use super::idioms::Idioms;
use super::outline::FileOutline;
use super::parsed::Parsed;
use super::toolchain::Toolchain;
use crate::job::Cancel;
use crate::process::{CachedFolder, RunError};
use crate::values::{Function, Signature};

pub trait Support {
    fn facts(&self) -> &'static Facts;

    /// Another syntax tree for the same text, if it holds something that the compiler takes and the grammar does not.
    fn better_tree(&self, _source: &Parsed) -> Option<tree_sitter::Tree> {
        None
    }

    fn outline(&self, source: &Parsed) -> FileOutline;

    /// Says so if the file is taken to be in a version of the language that gives it another meaning.
    fn note_on_version(&self, _source: &Parsed) -> Option<String> {
        None
    }

    /// Has the toolchain say what is wrong with the file as it is, if anything is.
    fn check_syntax(&self, source: &Parsed, cancel: &Cancel) -> Result<(), RunError>;

    /// For a language that puts that check off until a plain run has gone wrong.
    fn check_after_plain_run(&self, _source: &Parsed, _cancel: &Cancel) -> Result<(), RunError> {
        Ok(())
    }

    /// Joins the file and the language's probe into a harness, which follows `traced/protocol.rs`.
    fn build(&self, recipe: &Recipe) -> Result<Built, RunError>;

    /// In a language that [`Facts::can_reload`], a changed file as a running harness takes it.
    fn text_to_reload(
        &self,
        _source: &Parsed,
        _entry: Option<&Function>,
        _result_variable: Option<&str>,
    ) -> Option<String> {
        None
    }

    /// A solution with nothing in it, which compiles. The heading may have several lines.
    fn blank(&self, signature: &Signature, heading: &str) -> String;
}

pub struct Facts {
    pub name: &'static str,
    /// The usual one comes first.
    pub extensions: &'static [&'static str],
    pub grammar: fn() -> tree_sitter::Language,
    /// A query with the captures of `highlight.rs`.
    pub highlights: &'static str,
    /// What `check` needs to read a solution and to mend it.
    pub idioms: &'static Idioms,
    pub literals: Literals,
    pub has_braces: bool,
    pub can_reload: bool,
    /// What a program that reads its standard input has in its text.
    pub signs_of_input: &'static [&'static str],
    /// What the first line of LeetCode's template has, where that is a function with no class around it.
    pub sign_of_template: Option<&'static str>,
    pub toolchain: &'static Toolchain,
}

/// How a language spells the values that are words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literals {
    pub null: &'static str,
    pub yes: &'static str,
    pub no: &'static str,
}

impl Literals {
    pub const JSON: Self = Self { null: "null", yes: "true", no: "false" };
}

/// What to build.
#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub source: &'a Parsed,
    /// A whole program has none.
    pub entry: Option<&'a Function>,
    /// A global, or a field of the entry's object, whose value the harness is to give after each call.
    pub result_variable: Option<&'a str>,
    pub purpose: Purpose,
    /// A private folder that lasts as long as the program.
    pub scratch: &'a Path,
    pub cancel: &'a Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Purpose {
    /// To be traced, and to be judged.
    Watching,
    /// The text holds `check`'s edits: it is used once, and never watched.
    Edits,
    /// To run as fast as it does by hand, with no step counted.
    Plain,
}

/// Makes the command that starts the harness, given a folder for its temporary files and the bytes that it may use.
type MakeCommand = dyn Fn(&Path, u64) -> Command + Send + Sync;

pub struct Built {
    pub command: Box<MakeCommand>,
    /// It reserves far more address space than it uses, as a JVM does, and has been told the limit.
    pub limits_own_memory: bool,
    /// It can make the program's globals afresh, and go on after a call that failed. Otherwise it is started again.
    pub can_start_over: bool,
    /// What the user should be told of how it was built.
    pub notes: Vec<String>,
    /// What it needs of the cache.
    pub _cached: Vec<CachedFolder>,
}
