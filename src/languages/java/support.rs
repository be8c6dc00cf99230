//! What Java provides to the rest of the app.

use std::path::Path;

use super::compiler::{Compiler, TOOLCHAIN, jvm_options};
use super::idioms::IDIOMS;
use super::unit::Unit;
use super::{blank, neighbours, outline};
use crate::job::Cancel;
use crate::languages::outline::FileOutline;
use crate::languages::parsed::Parsed;
use crate::languages::probe_level::ProbeLevel;
use crate::languages::support::{Built, Facts, Literals, Purpose, Recipe, Support};
use crate::process::{Cache, Missing, RunError, Scratch};
use crate::values::Signature;

const CLASSES: &str = "classes";
const RUNNING_OPTIONS: [&str; 3] = [
    // A JVM drops the stack trace, and so the line, of an exception that it has thrown often.
    "-XX:-OmitStackTraceInFastThrow",
    "-Dfile.encoding=UTF-8",
    "-Dline.separator=\n",
];
/// For a run that may be long. Coming last, it overrules the option for a quick start.
const FULL_OPTIMIZATION: &str = "-XX:TieredStopAtLevel=4";

static FACTS: Facts = Facts {
    name: "Java",
    extensions: &["java"],
    grammar: || tree_sitter_java::LANGUAGE.into(),
    highlights: include_str!("highlights.scm"),
    idioms: &IDIOMS,
    literals: Literals::JSON,
    has_braces: true,
    can_reload: false,
    signs_of_input: &["System.in", "FileDescriptor.in", "Scanner", "Reader", "StdIn"],
    sign_of_template: None,
    toolchain: &TOOLCHAIN,
};

pub struct Java;

impl Support for Java {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn outline(&self, source: &Parsed) -> FileOutline {
        outline::of(source).file
    }

    fn check_syntax(&self, source: &Parsed, cancel: &Cancel) -> Result<(), RunError> {
        let scratch = Scratch::new()?;
        let neighbours = neighbours::of(source);
        let compiler = Compiler::prepare(scratch.path(), cancel)?;
        alone_or_with(&neighbours, &Unit::alone(source, true), |unit| compiler.check(unit))?;
        Ok(())
    }

    fn build(&self, recipe: &Recipe) -> Result<Built, RunError> {
        let Recipe { source, purpose, scratch, cancel, .. } = *recipe;
        let compiler = Compiler::prepare(scratch, cancel)?;
        let java = compiler.tool.neighbour("java")?;
        let unit = Unit::alone(source, recipe.entry.is_none());
        let neighbours = neighbours::of(source);
        let class = recipe.entry.map_or(&unit.outline.main_class, |entry| &entry.class).clone().unwrap_or_default();
        let method = recipe.entry.map_or("main".into(), |entry| entry.name.clone());
        let mut cached = Vec::new();
        let mut folder = scratch.to_owned();
        let level = if purpose == Purpose::Plain { ProbeLevel::Plain } else { ProbeLevel::Variables };
        if purpose == Purpose::Edits {
            alone_or_with(&neighbours, &unit, |unit| compiler.compile(unit, ProbeLevel::Lines, &folder.join(CLASSES)))?;
        } else {
            let texts: Vec<&str> = neighbours.iter().map(|neighbour| neighbour.text.as_str()).collect();
            let key = (compiler.version(), unit.text(level), texts);
            let fill = |folder: &Path| compile(&unit, level, &neighbours, &compiler, folder);
            let found = Cache::of_user(scratch).get(key, scratch, cancel, fill)?;
            folder.clone_from(&found.path);
            cached.push(found);
        }
        let notes = Vec::from_iter(ProbeLevel::note(&folder));
        let harness = compiler.harness.path.clone();
        cached.push(compiler.harness);
        let result_variable = recipe.result_variable.unwrap_or_default().to_owned();
        let command = move |temporary: &Path, memory: u64| {
            let mut command = java.command();
            command.args(jvm_options(memory)).args(RUNNING_OPTIONS);
            if purpose == Purpose::Plain {
                command.arg(FULL_OPTIMIZATION);
            }
            command.arg(format!("-Djava.io.tmpdir={}", temporary.display()));
            command.arg(format!("-XX:ErrorFile={}", temporary.join("jvm.log").display()));
            command.env("TB_RESULT_VARIABLE", &result_variable);
            command.arg("-cp").arg(&harness).arg("tb_probes.Harness");
            command.arg(folder.join(CLASSES)).args([&class, &method]);
            command
        };
        Ok(Built { command: Box::new(command), limits_own_memory: true, can_start_over: true, notes, _cached: cached })
    }

    fn blank(&self, signature: &Signature, heading: &str) -> String {
        blank::solution(signature, heading)
    }
}

fn compile(
    unit: &Unit,
    level: ProbeLevel,
    neighbours: &[Parsed],
    compiler: &Compiler,
    folder: &Path,
) -> Result<(), RunError> {
    let classes = folder.join(CLASSES);
    match alone_or_with(neighbours, unit, |unit| compiler.compile(unit, level, &classes)) {
        Err(RunError::DoesNotCompile(_)) => {}
        Err(error) => return Err(error),
        Ok(_) => return Ok(()),
    }
    let unit = alone_or_with(neighbours, unit, |unit| compiler.check(unit))?;
    ProbeLevel::Lines.compile_at_most(folder, |level| compiler.compile(&unit, level, &classes))
}

/// The unit for which `attempt` succeeds. The file is tried alone first, as on LeetCode, because a learner's folder
/// may hold a `Stack.java` that this file does not mean.
fn alone_or_with<'a>(
    neighbours: &'a [Parsed],
    alone: &Unit<'a>,
    attempt: impl Fn(&Unit) -> Result<(), RunError>,
) -> Result<Unit<'a>, RunError> {
    match attempt(alone) {
        Ok(()) => Ok(alone.clone()),
        Err(error) if !neighbours.is_empty() && lacks_a_name(&error) => {
            let together = alone.clone().with(neighbours);
            attempt(&together)?;
            Ok(together)
        }
        Err(error) => Err(error),
    }
}

fn lacks_a_name(error: &RunError) -> bool {
    let signs = ["cannot find symbol", "does not exist", "cannot be applied", "no suitable"];
    match error {
        RunError::DoesNotCompile(error) => signs.iter().any(|sign| error.message.contains(sign)),
        RunError::Missing(Missing::Package(_)) => true,
        _ => false,
    }
}
