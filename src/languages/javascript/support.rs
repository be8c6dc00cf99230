//! What JavaScript provides to the rest of the app.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::blank;
use super::idioms::IDIOMS;
use super::node::{self, COPY, TOOLCHAIN};
use super::top_level::TopLevel;
use super::unit::Unit;
use crate::job::Cancel;
use crate::languages::outline::FileOutline;
use crate::languages::parsed::Parsed;
use crate::languages::probe_level::ProbeLevel;
use crate::languages::support::{Built, Facts, Literals, Purpose, Recipe, Support};
use crate::process::{RunError, Scratch};
use crate::values::{Function, Signature};

static PROBE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/probes/javascript");
/// Beside the copy, whose probes only count, stands this one for a trace.
const TRACED_COPY: &str = "solution.js.traced";

static FACTS: Facts = Facts {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    grammar: || tree_sitter_javascript::LANGUAGE.into(),
    highlights: include_str!("highlights.scm"),
    idioms: &IDIOMS,
    literals: Literals::JSON,
    has_braces: true,
    can_reload: true,
    signs_of_input: &["stdin", "readFileSync", "readSync"],
    sign_of_template: Some("= function"),
    toolchain: &TOOLCHAIN,
};

pub struct JavaScript;

impl Support for JavaScript {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn outline(&self, source: &Parsed) -> FileOutline {
        TopLevel::of(source).outline()
    }

    fn check_syntax(&self, source: &Parsed, cancel: &Cancel) -> Result<(), RunError> {
        let scratch = Scratch::new()?;
        Scratch::unpack(&PROBE, scratch.path())?;
        node::that_accepts(source, &Unit::new(source, None, None)?.text(ProbeLevel::Nothing), scratch.path(), cancel)?;
        Ok(())
    }

    /// Starting Node.js takes as long as most runs do, so a plain build has not been checked.
    fn check_after_plain_run(&self, source: &Parsed, cancel: &Cancel) -> Result<(), RunError> {
        self.check_syntax(source, cancel)
    }

    fn build(&self, recipe: &Recipe) -> Result<Built, RunError> {
        let Recipe { source, scratch, .. } = *recipe;
        let unit = Unit::new(source, recipe.entry, recipe.result_variable)?;
        Scratch::unpack(&PROBE, scratch)?;
        let copy = scratch.join(COPY);
        let node = match recipe.purpose {
            Purpose::Plain => TOOLCHAIN.find()?,
            _ => node::that_accepts(source, &unit.text(ProbeLevel::Nothing), scratch, recipe.cancel)?,
        };
        if recipe.purpose == Purpose::Plain {
            Scratch::write(&copy, unit.text(ProbeLevel::Plain))?;
        } else {
            Scratch::write(&copy, unit.text(ProbeLevel::Lines))?;
            Scratch::write(&scratch.join(TRACED_COPY), unit.text(ProbeLevel::Variables))?;
        }
        let start = scratch.join("start.cjs");
        let file = source.folder().join(source.path.file_name().unwrap_or_default());
        let kind = if recipe.entry.is_some() { "function" } else { "program" };
        let command = move |_: &Path, memory: u64| {
            let mut command = node.command();
            command.arg(format!("--max-old-space-size={}", memory >> 20));
            command.arg(&start).arg(&copy).arg(&file).arg(kind).env_remove("NODE_OPTIONS").env_remove("FORCE_COLOR");
            command
        };
        Ok(Built {
            command: Box::new(command),
            limits_own_memory: true,
            can_start_over: true,
            notes: Vec::from_iter(unit.note()),
            _cached: Vec::new(),
        })
    }

    fn text_to_reload(
        &self,
        source: &Parsed,
        entry: Option<&Function>,
        result_variable: Option<&str>,
    ) -> Option<String> {
        Some(Unit::new(source, entry, result_variable).ok()?.text(ProbeLevel::Lines))
    }

    fn blank(&self, signature: &Signature, heading: &str) -> String {
        blank::solution(signature, heading)
    }
}
