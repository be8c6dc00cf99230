//! C++: a copy of the file gets probes and a `main`, and is compiled with the runtime of `assets/probes/cpp`.

pub mod adapt;
mod compiler;
mod declarations;
mod outline;
pub mod probes;
mod statements;

use std::path::Path;
use std::process::Command;

use super::backend::{Backend, Built, CompileError, FileOutline, ProbeLevel, Recipe, StopTest};
use super::cache::Cache;
use super::nodes::descendants;
use super::process::Scratch;
use super::source::Source;
use super::toolchain::Tool;
use crate::syntax::Syntax;
use crate::values::{Function, Signature, Type};
use crate::words::t;
use compiler::{COPY, Compiler, Headers};

/// The types that LeetCode declares.
const NODES: [(&str, &str); 2] = [
    ("ListNode", "int val; ListNode* next; ListNode(int x = 0, ListNode* n = nullptr) : val(x), next(n) {}"),
    (
        "TreeNode",
        "int val; TreeNode *left, *right; \
         TreeNode(int x = 0, TreeNode* l = nullptr, TreeNode* r = nullptr) : val(x), left(l), right(r) {}",
    ),
];

pub struct Cpp;

impl Backend for Cpp {
    fn outline(&self, source: &Source) -> FileOutline {
        outline::of(source)
    }

    fn check_syntax(&self, source: &Source, stop: StopTest) -> Result<(), CompileError> {
        let scratch = Scratch::new()?;
        TranslationUnit::new(source, None)?
            .sound_headers(&Compiler::prepare(&Tool::find(Syntax::Cpp)?, scratch.path(), stop)?)
            .map(drop)
    }

    fn build(&self, recipe: &Recipe) -> Result<Built, CompileError> {
        let Recipe { scratch, stop, .. } = *recipe;
        let tool = Tool::find(Syntax::Cpp)?;
        let unit = TranslationUnit::new(recipe.source, recipe.entry.function.as_ref())?;
        let program = format!("program{}", std::env::consts::EXE_SUFFIX);
        let compile = |folder: &Path| {
            let compiler = Compiler::prepare(&tool, scratch, stop)?;
            let output = folder.join(&program);
            let attempt =
                |detail, headers| compiler.compile(unit.saved, &unit.text(detail, headers), headers, Some(&output));
            if recipe.is_edited {
                return attempt(ProbeLevel::Indexes, Headers::Library);
            }
            if attempt(ProbeLevel::Variables, Headers::Library).is_ok() {
                return Ok(());
            }
            let headers = unit.sound_headers(&compiler)?;
            let best = if headers == Headers::Own { ProbeLevel::Variables } else { ProbeLevel::Indexes };
            best.or_less(folder, |detail| attempt(detail, headers))
        };
        let (text, has_gaps) =
            probes::insert(&unit.source, &unit.outline, unit.function.is_none(), ProbeLevel::Variables);
        // A header of the user's own can change while the file does not.
        let is_cached = !recipe.is_edited && !unit.includes().any(|it| it.starts_with('"') && !it.contains("bits/"));
        let key = (compiler::version(&tool), text, unit.harness());
        let kept = is_cached.then(|| Cache::of_user(scratch).get(key, scratch, stop, compile)).transpose()?;
        if kept.is_none() {
            compile(scratch)?;
        }
        let folder = kept.as_ref().map_or(scratch, |kept| &kept.folder);
        let notes = ProbeLevel::note(folder).or(has_gaps.then(|| t!("probes-macros"))).into_iter().collect();
        let program = folder.join(program);
        let scratch = scratch.to_owned();
        let sentences = sentences();
        let launcher = move |mode: &str| {
            let mut command = Command::new(&program);
            command.env("TB_MODE", mode).env("TB_SCRATCH", &scratch).envs(sentences.clone());
            command
        };
        Ok(Built { launcher: Box::new(launcher), notes, kept: Vec::from_iter(kept) })
    }

    fn blank(&self, signature: &Signature, heading: &str) -> String {
        let spelt = |data| match data {
            Type::NOTHING => ("void", ""),
            Type::BOOL => ("bool", "return false;"),
            Type::INT => ("int", "return 0;"),
            Type::TEXT => ("string", "return \"\";"),
            Type::INTS => ("vector<int>", "return {};"),
            Type::TEXTS => ("vector<string>", "return {};"),
            Type::INT_LISTS => ("vector<vector<int>>", "return {};"),
            Type::TEXT_LISTS => ("vector<vector<string>>", "return {};"),
            _ => ("vector<vector<char>>", "return {};"),
        };
        let param = |&(name, data): &(_, _)| {
            format!("{} {name}", spelt(data).0.to_owned() + if spelt(data).0.ends_with('>') { "&" } else { "" })
        };
        let params = signature.params.iter().map(param).collect::<Vec<_>>().join(", ");
        let name = signature.function;
        let (returns, body) = spelt(signature.returns);
        let heading = textwrap::indent(heading, "// ");
        let body = textwrap::indent(body, "        ");
        let includes = "#include <algorithm>\n#include <string>\n#include <vector>\nusing namespace std;";
        format!(
            "{heading}\n{includes}\n\nclass Solution {{\npublic:\n    {returns} {name}({params}) {{\n{body}\n    }}\n}};\n"
        )
    }
}

/// A file on its way to the compiler.
struct TranslationUnit<'a> {
    saved: &'a Source,
    source: Source,
    outline: FileOutline,
    function: Option<&'a Function>,
}

impl<'a> TranslationUnit<'a> {
    fn new(saved: &'a Source, function: Option<&'a Function>) -> Result<Self, CompileError> {
        let adapted = adapt::adapted(saved);
        let source = if adapted == saved.text { saved.clone() } else { saved.with_text(adapted)? };
        Ok(Self { saved, outline: outline::of(&source), source, function })
    }

    fn includes(&self) -> impl Iterator<Item = &str> {
        let includes = descendants(self.source.tree.root_node()).filter(|node| node.kind() == "preproc_include");
        includes.map(|include| self.source.field(include, "path"))
    }

    /// The headers with which the file compiles as it is. If there are none, the error is the user's.
    fn sound_headers(&self, compiler: &Compiler) -> Result<Headers, CompileError> {
        let check = |headers| {
            compiler.compile(self.saved, &self.text(ProbeLevel::Nothing, headers), headers, None).map(|()| headers)
        };
        check(Headers::Library).or_else(|error| match self.includes().next() {
            Some(_) => check(Headers::Own).map_err(|_| error),
            None => Err(error),
        })
    }

    fn text(&self, detail: ProbeLevel, headers: Headers) -> String {
        let mut head = String::new();
        if headers == Headers::Library
            && (self.function.is_some() || self.outline.program.is_empty() || self.includes().next().is_none())
        {
            head += "using namespace std;\n";
        }
        for (name, members) in NODES.into_iter().filter(|(name, _)| self.source.text.contains(name)) {
            let defines = |node| declarations::class_body(node).is_some() && self.source.field(node, "name") == name;
            if !descendants(self.source.tree.root_node()).any(defines) {
                head += &format!("struct {name} {{ {members} }};\n");
            }
        }
        let (text, _) = probes::insert(&self.source, &self.outline, self.function.is_none(), detail);
        let harness = if detail == ProbeLevel::Nothing { String::new() } else { self.harness() };
        format!("{head}#line 1 \"{COPY}\"\n{text}\n\n{harness}")
    }

    /// A `main` that calls the function. It claims the function's line, where any error in it is best looked for.
    fn harness(&self) -> String {
        let Some(Function { name, class, params, line, .. }) = self.function else { return String::new() };
        let numbered = params.iter().zip(0..);
        let declared: String =
            numbered.map(|(param, n)| format!("tb_probe::Argument<{}> tb_a{n}; ", param.declared)).collect();
        let passed = (0..params.len()).map(|n| format!("tb_a{n}.get()")).collect::<Vec<_>>().join(", ");
        // As a base, the class lends its own names for types. It is made on the heap because it may be huge.
        let (base, make, callee, destroy) = match class {
            Some(class) => {
                (format!(": {class}"), format!("auto* tb_object = new {class}();"), "tb_object->", "delete tb_object;")
            }
            None => (String::new(), String::new(), "::", ""),
        };
        format!(
            "#line {line} \"{COPY}\"\nstruct tb_Entry {base} {{ static void tb_call() {{ {declared}{make} tb_probe::begin(); \
             tb_probe::Result{{}}, {callee}{name}({passed}); tb_probe::finish_call(); {destroy} }} }}; \
             signed main() {{ while (tb_probe::next_call()) tb_Entry::tb_call(); }}\n"
        )
    }
}

/// What the runtime says of a crash.
fn sentences() -> [(&'static str, String); 10] {
    [
        ("TB_SAY_INDEX", t!("cpp-index", index = "INDEX", length = "LENGTH")),
        ("TB_SAY_ARRAY", t!("cpp-array")),
        ("TB_SAY_EMPTY", t!("cpp-empty")),
        ("TB_SAY_DIVISION", t!("cpp-division")),
        ("TB_SAY_NO_RETURN", t!("cpp-no-return")),
        ("TB_SAY_MEMORY", t!("cpp-memory")),
        ("TB_SAY_EXCEPTION", t!("cpp-exception")),
        ("TB_SAY_ABORTED", t!("cpp-aborted")),
        ("TB_SAY_EXITED", t!("process-ended")),
        ("TB_SAY_ARGUMENTS", t!("process-unsuited-arguments")),
    ]
}
