//! What C++ provides to the rest of the app.

use std::path::Path;
use std::process::Command;

use super::compiler::{self, Compiler, Dialect, Optimization, Standard, TOOLCHAIN};
use super::idioms::IDIOMS;
use super::unit::{Headers, Unit};
use super::{blank, outline};
use crate::job::Cancel;
use crate::languages::c_family::driver::{Driver, or_missing_header};
use crate::languages::outline::FileOutline;
use crate::languages::parsed::Parsed;
use crate::languages::probe_level::ProbeLevel;
use crate::languages::support::{Built, Facts, Literals, Purpose, Recipe, Support};
use crate::process::{Cache, CompileError, RunError, Scratch};
use crate::values::Signature;
use crate::words::t;

static FACTS: Facts = Facts {
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    highlights: include_str!("highlights.scm"),
    idioms: &IDIOMS,
    literals: Literals::JSON,
    has_braces: true,
    can_reload: false,
    signs_of_input: &["cin", "scanf", "stdin", "getchar", "gets", "read(0", "#include \""],
    sign_of_template: None,
    toolchain: &TOOLCHAIN,
};

pub struct Cpp;

impl Support for Cpp {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn outline(&self, source: &Parsed) -> FileOutline {
        outline::of(source)
    }

    fn check_syntax(&self, source: &Parsed, cancel: &Cancel) -> Result<(), RunError> {
        let scratch = Scratch::new()?;
        let tool = TOOLCHAIN.find()?;
        let driver = Driver { tool: &tool, scratch: scratch.path(), cancel };
        let compiler = Compiler::prepare(driver, compiler::version(driver)?, Optimization::Off)?;
        dialect_of(&Unit::new(source, None)?, &compiler)?;
        Ok(())
    }

    fn build(&self, recipe: &Recipe) -> Result<Built, RunError> {
        let Recipe { scratch, cancel, .. } = *recipe;
        let tool = TOOLCHAIN.find()?;
        let driver = Driver { tool: &tool, scratch, cancel };
        let version = compiler::version(driver)?;
        let unit = Unit::new(recipe.source, recipe.entry)?.reporting(recipe.result_variable);
        let program = format!("program{}", std::env::consts::EXE_SUFFIX);
        let compiler = |optimization| Compiler::prepare(driver, version, optimization);
        let level = if recipe.purpose == Purpose::Plain { ProbeLevel::Plain } else { ProbeLevel::Variables };
        let mut cached = Vec::new();
        let mut folder = scratch.to_owned();
        if recipe.purpose == Purpose::Edits {
            compile_edited(&unit, &compiler(Optimization::Off)?, &folder.join(&program))?;
        } else {
            let key = (version, unit.text(level, Headers::Library), unit.texts_of_own_headers());
            let fill = |folder: &Path| {
                let output = folder.join(&program);
                if level == ProbeLevel::Plain && compiles_plainly(&unit, &compiler(Optimization::Careful)?, &output)? {
                    return Ok(());
                }
                compile(&unit, level, &compiler(Optimization::Off)?, folder, &output)
            };
            let found = Cache::of_user(scratch).get(key, scratch, cancel, fill)?;
            folder.clone_from(&found.path);
            cached.push(found);
        }
        let mut note = None;
        if recipe.purpose == Purpose::Watching {
            note = ProbeLevel::note(&folder).or_else(|| unit.has_lines_without_probes().then(|| t!("probes-macros")));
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

fn compile(unit: &Unit, level: ProbeLevel, compiler: &Compiler, folder: &Path, output: &Path) -> Result<(), RunError> {
    match compiler.compile(unit, level, Dialect::USUAL, Some(output)) {
        Err(RunError::DoesNotCompile(_)) => {}
        compiled => return compiled,
    }
    let dialect = dialect_of(unit, compiler)?;
    if level == ProbeLevel::Plain && dialect != Dialect::USUAL {
        return compiler.compile(unit, level, dialect, Some(output));
    }
    let highest = if dialect == Dialect::USUAL { ProbeLevel::Indexes } else { ProbeLevel::Variables };
    highest.compile_at_most(folder, |level| compiler.compile(unit, level, dialect, Some(output)))
}

/// A file that names its headers gets only those: a name of its own, such as `numbers`, may clash with the rest.
fn compiles_plainly(unit: &Unit, compiler: &Compiler, output: &Path) -> Result<bool, RunError> {
    let by_hand = Dialect { standard: Standard::Cpp17, headers: Headers::Own };
    let dialects = if unit.names_its_headers() { vec![by_hand, Dialect::USUAL] } else { vec![Dialect::USUAL] };
    for dialect in dialects {
        match compiler.compile(unit, ProbeLevel::Plain, dialect, Some(output)) {
            Err(RunError::DoesNotCompile(_)) => {}
            compiled => return compiled.map(|()| true),
        }
    }
    Ok(false)
}

/// Some edits are expected not to compile, so another dialect is tried only for an error that is likely to be the
/// file's own: a clash with a name of the library, or `cin >>` into a pointer, which C++20 dropped.
fn compile_edited(unit: &Unit, compiler: &Compiler, output: &Path) -> Result<(), RunError> {
    let signs = ["ambiguous", "redeclared", "operator>>"];
    let clashes = |error: &CompileError| signs.iter().any(|sign| error.message.contains(sign));
    let mut compiled = Ok(());
    for dialect in dialects_for(unit) {
        compiled = compiler.compile(unit, ProbeLevel::Indexes, dialect, Some(output));
        if !matches!(&compiled, Err(RunError::DoesNotCompile(error)) if clashes(error)) {
            break;
        }
    }
    compiled
}

/// The likeliest first.
fn dialects_for(unit: &Unit) -> Vec<Dialect> {
    let mut dialects = Vec::new();
    for standard in [Standard::Newest, Standard::Cpp17] {
        dialects.push(Dialect { standard, headers: Headers::Library });
        if unit.has_includes() {
            dialects.push(Dialect { standard, headers: Headers::Own });
        }
    }
    dialects
}

/// The dialect in which the file compiles without probes. If there is none, the error is that of the usual one.
fn dialect_of(unit: &Unit, compiler: &Compiler) -> Result<Dialect, RunError> {
    let mut first_error: Option<CompileError> = None;
    for dialect in dialects_for(unit) {
        // An older standard declares nothing more, and trying it takes a second.
        let lacks_a_name = first_error.as_ref().is_some_and(is_about_an_undeclared_name);
        if dialect.standard == Standard::Cpp17 && lacks_a_name {
            break;
        }
        match compiler.compile(unit, ProbeLevel::Nothing, dialect, None) {
            Ok(()) => return Ok(dialect),
            Err(RunError::DoesNotCompile(error)) => first_error.get_or_insert(error),
            Err(error) => return Err(error),
        };
    }
    let error = first_error.expect("the usual dialect is always tried");
    Err(or_missing_header(error))
}

fn is_about_an_undeclared_name(error: &CompileError) -> bool {
    error.message.contains("was not declared") || error.message.contains("undeclared identifier")
}
