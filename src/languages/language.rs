//! The handle by which the rest of the app knows a language.

use std::path::Path;
use std::sync::OnceLock;

use super::c::C;
use super::cpp::Cpp;
use super::highlight::{Colours, Span};
use super::idioms::Idioms;
use super::java::Java;
use super::javascript::JavaScript;
use super::outline::FileOutline;
use super::parsed::Parsed;
use super::python::Python;
use super::support::{Built, Facts, Literals, Recipe, Support};
use crate::job::Cancel;
use crate::process::RunError;
use crate::values::{Function, Signature};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    Python,
    Cpp,
    Java,
    C,
    JavaScript,
}

impl Language {
    pub const ALL: [Self; 5] = [Self::Python, Self::Cpp, Self::Java, Self::C, Self::JavaScript];

    fn support(self) -> &'static dyn Support {
        match self {
            Self::Python => &Python,
            Self::Cpp => &Cpp,
            Self::Java => &Java,
            Self::C => &C,
            Self::JavaScript => &JavaScript,
        }
    }

    fn facts(self) -> &'static Facts {
        self.support().facts()
    }

    /// The extension comes without its dot, in either case.
    pub fn of_extension(extension: &str) -> Option<Self> {
        let has_it = |language: &Self| language.extensions().iter().any(|own| own.eq_ignore_ascii_case(extension));
        Self::ALL.into_iter().find(has_it)
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        Self::of_extension(path.extension()?.to_str()?)
    }

    pub fn name(self) -> &'static str {
        self.facts().name
    }

    pub fn extensions(self) -> &'static [&'static str] {
        self.facts().extensions
    }

    /// The usual one.
    #[cfg(test)]
    pub fn extension(self) -> &'static str {
        self.extensions()[0]
    }

    pub fn grammar(self) -> tree_sitter::Language {
        (self.facts().grammar)()
    }

    /// For each of `text.lines()`, spans that cover it whole.
    pub fn highlight(self, text: &str) -> Vec<Vec<Span>> {
        static COLOURS: [OnceLock<Colours>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        let compile = || Colours::new(self.grammar(), self.name(), self.facts().highlights);
        COLOURS[self as usize].get_or_init(compile).spans(text)
    }

    pub fn idioms(self) -> &'static Idioms {
        self.facts().idioms
    }

    pub fn literals(self) -> Literals {
        self.facts().literals
    }

    /// Whether blocks stand in braces and conditions in parentheses.
    pub fn has_braces(self) -> bool {
        self.facts().has_braces
    }

    /// Whether a running harness can be given a changed text, with no build.
    pub fn can_reload(self) -> bool {
        self.facts().can_reload
    }

    /// Whether a piece of the syntax tree with exactly this text reads standard input.
    pub fn reads_input_by(self, text: &str) -> bool {
        self.facts().signs_of_input.contains(&text)
    }

    /// This errs towards yes, since it also looks in macros and comments.
    pub fn may_read_input(self, source: &Parsed) -> bool {
        self.facts().signs_of_input.iter().any(|sign| source.text.contains(sign))
    }

    /// Whether the function that starts on this line is declared as in a template of LeetCode's that has no class.
    pub fn has_template_at(self, source: &Parsed, line: usize) -> bool {
        let text = source.text.lines().nth(line - 1).unwrap_or_default();
        self.facts().sign_of_template.is_some_and(|sign| text.contains(sign))
    }

    /// By the names that every language has for it.
    pub fn reads_command_line(self, source: &Parsed) -> bool {
        let signs = ["argv[", "argv.", ".argv", "argparse", "args[", "args.length", ": args)", "(args)."];
        // These only declare `main`'s parameter.
        let text = source.text.replace("argv[]", "").replace("args[]", "");
        signs.iter().any(|sign| text.contains(sign))
    }

    /// This is quick, and runs nothing.
    pub fn require_toolchain(self) -> Result<(), RunError> {
        self.facts().toolchain.find()?;
        Ok(())
    }

    pub(super) fn better_tree(self, source: &Parsed) -> Option<tree_sitter::Tree> {
        self.support().better_tree(source)
    }

    pub fn outline(self, source: &Parsed) -> FileOutline {
        self.support().outline(source)
    }

    pub fn note_on_version(self, source: &Parsed) -> Option<String> {
        self.support().note_on_version(source)
    }

    pub fn check_syntax(self, source: &Parsed, cancel: &Cancel) -> Result<(), RunError> {
        self.support().check_syntax(source, cancel)
    }

    pub fn check_after_plain_run(self, source: &Parsed, cancel: &Cancel) -> Result<(), RunError> {
        self.support().check_after_plain_run(source, cancel)
    }

    pub fn build(self, recipe: &Recipe) -> Result<Built, RunError> {
        self.support().build(recipe)
    }

    pub fn text_to_reload(
        self,
        source: &Parsed,
        entry: Option<&Function>,
        result_variable: Option<&str>,
    ) -> Option<String> {
        self.support().text_to_reload(source, entry, result_variable)
    }

    pub fn blank(self, signature: &Signature, heading: &str) -> String {
        self.support().blank(signature, heading)
    }

    /// Whether a test can run. One that cannot says so, except in CI, where it fails.
    #[cfg(test)]
    pub fn is_installed(self) -> bool {
        use std::io::Write;

        let Err(error) = self.require_toolchain() else { return true };
        assert!(std::env::var_os("CI").is_none(), "{error}");
        // The test harness would swallow `eprintln!`.
        let _ = writeln!(std::io::stderr(), "skipped {}: {error}", std::thread::current().name().unwrap_or("a test"));
        false
    }
}
