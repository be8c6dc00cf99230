//! What Java provides to the rest of the app.

use std::path::Path;

use super::compiler::{Compiler, TOOLCHAIN, jvm_options};
use super::unit::Unit;
use super::{blank, neighbours, outline};
use crate::job::Cancel;
use crate::languages::outline::FileOutline;
use crate::languages::parsed::Parsed;
use crate::languages::probe_level::ProbeLevel;
use crate::languages::support::{Built, Facts, Literals, Recipe, Support};
use crate::process::{Cache, Missing, RunError, Scratch};
use crate::values::Signature;

const CLASSES: &str = "classes";
const RUNNING_OPTIONS: [&str; 3] = [
    // A JVM drops the stack trace, and so the line, of an exception that it has thrown often.
    "-XX:-OmitStackTraceInFastThrow",
    "-Dfile.encoding=UTF-8",
    "-Dline.separator=\n",
];

static FACTS: Facts = Facts {
    name: "Java",
    extensions: &["java"],
    grammar: || tree_sitter_java::LANGUAGE.into(),
    highlights: include_str!("highlights.scm"),
    literals: Literals::JSON,
    has_braces: true,
    can_reload: false,
    signs_of_input: &["System.in", "FileDescriptor.in", "Scanner", "Reader", "StdIn"],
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
        that_compiles(Unit::alone(source, true), &neighbours, &Compiler::prepare(scratch.path(), cancel)?)?;
        Ok(())
    }

    fn build(&self, recipe: &Recipe) -> Result<Built, RunError> {
        let Recipe { source, scratch, cancel, .. } = *recipe;
        let compiler = Compiler::prepare(scratch, cancel)?;
        let java = compiler.tool.neighbour("java")?;
        let unit = Unit::alone(source, recipe.entry.is_none());
        let neighbours = neighbours::of(source);
        let class = recipe.entry.map_or(&unit.outline.main_class, |entry| &entry.class).clone().unwrap_or_default();
        let method = recipe.entry.map_or("main".into(), |entry| entry.name.clone());
        let mut cached = Vec::new();
        let mut folder = scratch.to_owned();
        if recipe.is_edited {
            compile_edited(unit, &neighbours, &compiler, &folder.join(CLASSES))?;
        } else {
            let texts: Vec<&str> = neighbours.iter().map(|neighbour| neighbour.text.as_str()).collect();
            let key = (compiler.version(), unit.text(ProbeLevel::Variables), texts);
            let fill = |folder: &Path| compile(unit.clone(), &neighbours, &compiler, folder);
            let found = Cache::of_user(scratch).get(key, scratch, cancel, fill)?;
            folder.clone_from(&found.path);
            cached.push(found);
        }
        let notes = Vec::from_iter(ProbeLevel::note(&folder));
        let harness = compiler.harness.path.clone();
        cached.push(compiler.harness);
        let command = move |temporary: &Path| {
            let mut command = java.command();
            command.args(jvm_options()).args(RUNNING_OPTIONS);
            command.arg(format!("-Djava.io.tmpdir={}", temporary.display()));
            command.arg(format!("-XX:ErrorFile={}", temporary.join("jvm.log").display()));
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

fn compile(unit: Unit, neighbours: &[Parsed], compiler: &Compiler, folder: &Path) -> Result<(), RunError> {
    let classes = folder.join(CLASSES);
    match compiler.compile(&unit, ProbeLevel::Variables, &classes) {
        Err(RunError::DoesNotCompile(_)) => {}
        compiled => return compiled,
    }
    let unit = that_compiles(unit, neighbours, compiler)?;
    let highest = if unit.neighbours.is_empty() { ProbeLevel::Lines } else { ProbeLevel::Variables };
    highest.compile_at_most(folder, |level| compiler.compile(&unit, level, &classes))
}

fn compile_edited(unit: Unit, neighbours: &[Parsed], compiler: &Compiler, classes: &Path) -> Result<(), RunError> {
    match compiler.compile(&unit, ProbeLevel::Lines, classes) {
        Err(error) if !neighbours.is_empty() && lacks_a_name(&error) => {
            compiler.compile(&unit.with(neighbours), ProbeLevel::Lines, classes)
        }
        compiled => compiled,
    }
}

/// The file alone if that compiles without probes, as it would on LeetCode, and otherwise with its neighbours. They
/// come second because a learner's folder may hold a `Stack.java` that this file does not mean.
fn that_compiles<'a>(unit: Unit<'a>, neighbours: &'a [Parsed], compiler: &Compiler) -> Result<Unit<'a>, RunError> {
    match compiler.check(&unit) {
        Ok(()) => Ok(unit),
        Err(error) if !neighbours.is_empty() && lacks_a_name(&error) => {
            let unit = unit.with(neighbours);
            compiler.check(&unit)?;
            Ok(unit)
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
