//! What C provides to the rest of the app.

use std::path::Path;
use std::process::Command;

use tree_sitter::Tree;

use super::compiler::{self, Compiler, TOOLCHAIN};
use super::idioms::IDIOMS;
use super::unit::{Headers, Unit};
use super::{blank, old_habits, outline};
use crate::job::Cancel;
use crate::languages::c_family::driver::{Driver, or_missing_header};
use crate::languages::outline::FileOutline;
use crate::languages::parsed::Parsed;
use crate::languages::probe_level::ProbeLevel;
use crate::languages::support::{Built, Facts, Literals, Purpose, Recipe, Support};
use crate::process::{Cache, RunError, Scratch};
use crate::values::Signature;
use crate::words::t;

static FACTS: Facts = Facts {
    name: "C",
    extensions: &["c"],
    grammar: || tree_sitter_c::LANGUAGE.into(),
    highlights: include_str!("highlights.scm"),
    idioms: &IDIOMS,
    literals: Literals { null: "NULL", ..Literals::JSON },
    has_braces: true,
    can_reload: false,
    // One of the user's own headers may do the reading.
    signs_of_input: &["scanf", "stdin", "getchar", "gets", "read(0", "#include \""],
    sign_of_template: Some("returnSize"),
    toolchain: &TOOLCHAIN,
};

pub struct C;

impl Support for C {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn better_tree(&self, source: &Parsed) -> Option<Tree> {
        old_habits::tree_with_implicit_ints(source)
    }

    fn outline(&self, source: &Parsed) -> FileOutline {
        outline::of(source)
    }

    fn check_syntax(&self, source: &Parsed, cancel: &Cancel) -> Result<(), RunError> {
        let scratch = Scratch::new()?;
        let tool = TOOLCHAIN.find()?;
        let driver = Driver { tool: &tool, scratch: scratch.path(), cancel };
        find_headers(&Unit::new(source, None), &Compiler::prepare(driver, compiler::version(driver)?)?)?;
        Ok(())
    }

    fn build(&self, recipe: &Recipe) -> Result<Built, RunError> {
        let Recipe { scratch, cancel, .. } = *recipe;
        let tool = TOOLCHAIN.find()?;
        let driver = Driver { tool: &tool, scratch, cancel };
        let version = compiler::version(driver)?;
        let unit = Unit::new(recipe.source, recipe.entry).reporting(recipe.result_variable);
        let program = format!("program{}", std::env::consts::EXE_SUFFIX);
        // Only when there is something to compile: the cache may have the program.
        let compiler = || Compiler::prepare(driver, version);
        let level = if recipe.purpose == Purpose::Plain { ProbeLevel::Plain } else { ProbeLevel::Variables };
        let mut cached = Vec::new();
        let mut folder = scratch.to_owned();
        if recipe.purpose == Purpose::Edits {
            compile_edited(&unit, &compiler()?, &folder.join(&program))?;
        } else {
            let header_texts: Vec<&str> = unit.own_headers.iter().map(|header| header.text.as_str()).collect();
            let fill = |folder: &Path| compile(&unit, level, &compiler()?, folder, &program);
            let key = (version, level as u8, unit.text(level), header_texts);
            let found = Cache::of_user(scratch).get(key, scratch, cancel, fill)?;
            folder.clone_from(&found.path);
            cached.push(found);
        }
        let mut note = None;
        if recipe.purpose == Purpose::Watching {
            note = ProbeLevel::note(&folder).or_else(|| unit.probed(level).has_gaps.then(|| t!("probes-macros")));
        }
        Ok(Built {
            command: Box::new(move |_, _| Command::new(folder.join(&program))),
            limits_own_memory: false,
            can_start_over: false,
            notes: Vec::from_iter(note),
            _cached: cached,
        })
    }

    fn blank(&self, signature: &Signature, heading: &str) -> String {
        blank::solution(signature, heading)
    }
}

/// Most files compile with the likelier choice of headers, so that is tried before the right one is looked for.
fn compile(unit: &Unit, level: ProbeLevel, compiler: &Compiler, folder: &Path, program: &str) -> Result<(), RunError> {
    let output = folder.join(program);
    match compiler.compile(unit, level, unit.choices_of_headers()[0], Some(&output)) {
        Err(RunError::DoesNotCompile(_)) => {}
        compiled => return compiled,
    }
    let headers = find_headers(unit, compiler)?;
    let compile_at = |level| compiler.compile(unit, level, headers, Some(&output));
    if level == ProbeLevel::Plain { compile_at(level) } else { level.compile_at_most(folder, compile_at) }
}

/// Some edits are expected not to compile. So where both choices of headers fail, the one with fewer errors is taken
/// for the file's own.
fn compile_edited(unit: &Unit, compiler: &Compiler, output: &Path) -> Result<(), RunError> {
    let mut errors = Vec::new();
    for headers in unit.choices_of_headers() {
        match compiler.compile(unit, ProbeLevel::Indexes, headers, Some(output)) {
            Err(RunError::DoesNotCompile(error)) => errors.push(error),
            compiled => return compiled,
        }
    }
    let fewest = errors.into_iter().min_by_key(|error| error.lines.len());
    Err(RunError::DoesNotCompile(fewest.expect("there are two choices")))
}

/// Compiles the file without probes, with the library's headers and with only its own, to find which it takes.
/// If it takes neither, the error is that of the likelier.
fn find_headers(unit: &Unit, compiler: &Compiler) -> Result<Headers, RunError> {
    let mut errors = Vec::new();
    for headers in unit.choices_of_headers() {
        match compiler.compile(unit, ProbeLevel::Nothing, headers, None) {
            Err(RunError::DoesNotCompile(error)) => errors.push(error),
            compiled => return compiled.map(|()| headers),
        }
    }
    Err(or_missing_header(errors.remove(0)))
}
