//! What Python provides to the rest of the app.

use std::borrow::Cow;
use std::path::Path;
use std::process::Command;

use include_dir::{Dir, include_dir};

use super::idioms::IDIOMS;
use super::interpreter::{self, COPY, TOOLCHAIN};
use super::top_level::SetUp;
use super::{blank, outline, version_2};
use crate::job::Cancel;
use crate::languages::outline::FileOutline;
use crate::languages::parsed::Parsed;
use crate::languages::support::{Built, Facts, Literals, Recipe, Support};
use crate::process::{RunError, Scratch};
use crate::values::{Function, Signature};
use crate::words::{Refusal, t};

static PROBE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/probes/python");
/// What the probe takes in the place of a function's name.
const WHOLE_PROGRAM: &str = "-";

static FACTS: Facts = Facts {
    name: "Python",
    extensions: &["py"],
    grammar: || tree_sitter_python::LANGUAGE.into(),
    highlights: include_str!("highlights.scm"),
    idioms: &IDIOMS,
    literals: Literals { null: "None", yes: "True", no: "False" },
    has_braces: false,
    can_reload: true,
    signs_of_input: &["input", "stdin", "open(0", "read(0"],
    sign_of_template: None,
    toolchain: &TOOLCHAIN,
};

pub struct Python;

impl Support for Python {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn outline(&self, source: &Parsed) -> FileOutline {
        outline::of(source)
    }

    fn note_on_version(&self, source: &Parsed) -> Option<String> {
        version_2::is_used_by(source).then(|| t!("entry-python-2"))
    }

    fn check_syntax(&self, source: &Parsed, cancel: &Cancel) -> Result<(), RunError> {
        interpreter::that_accepts(&*for_version_3(source)?, Scratch::new()?.path(), cancel)?;
        Ok(())
    }

    fn build(&self, recipe: &Recipe) -> Result<Built, RunError> {
        let Recipe { source, scratch, .. } = *recipe;
        let translated = for_version_3(source)?;
        let interpreter = interpreter::that_accepts(&translated, scratch, recipe.cancel)?;
        let is_version_2 = matches!(translated, Cow::Owned(_));
        let set_up = SetUp::of(&translated, recipe.entry);
        let entry = recipe.entry.map_or(WHOLE_PROGRAM.into(), dotted_name);
        let start = scratch.join("start.py");
        let copy = scratch.join(COPY);
        let neighbours = source.folder();
        Scratch::unpack(&PROBE, scratch)?;
        Scratch::write(&copy, &set_up.text)?;
        let result_variable = recipe.result_variable.unwrap_or_default().to_owned();
        let command = move |_: &Path, _| {
            let mut command = Command::new(&interpreter);
            command.arg(&start).arg(&copy).arg(&entry).arg(&neighbours);
            command.env("TB_RESULT_VARIABLE", &result_variable);
            // With a fixed seed a set keeps its order, and so a run keeps its steps.
            command.env("PYTHONHASHSEED", "0").env("PYTHONUTF8", "1");
            command.env_remove("PYTHONSAFEPATH").env_remove("PYTHONINSPECT");
            if is_version_2 {
                command.env("TB_PYTHON_2", "1");
            }
            command
        };
        Ok(Built {
            command: Box::new(command),
            limits_own_memory: false,
            can_start_over: true,
            notes: Vec::from_iter(set_up.note()),
            _cached: Vec::new(),
        })
    }

    fn text_to_reload(
        &self,
        source: &Parsed,
        entry: Option<&Function>,
        _result_variable: Option<&str>,
    ) -> Option<String> {
        Some(SetUp::of(&*for_version_3(source).ok()?, entry).text)
    }

    fn blank(&self, signature: &Signature, heading: &str) -> String {
        blank::solution(signature, heading)
    }
}

/// A copy only if it had to be translated.
fn for_version_3(source: &Parsed) -> Result<Cow<'_, Parsed>, Refusal> {
    if version_2::is_used_by(source) {
        source.reparsed(&version_2::translated(source)).map(Cow::Owned)
    } else {
        Ok(Cow::Borrowed(source))
    }
}

fn dotted_name(function: &Function) -> String {
    match &function.class {
        Some(class) => format!("{class}.{}", function.name),
        None => function.name.clone(),
    }
}
