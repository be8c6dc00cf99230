//! Java: a copy of the file gets probes, and is run by the harness of `assets/probes/java`.

pub mod outline;
pub mod probes;
mod statements;

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::backend::{Backend, Built, CompileError, FileOutline, ProbeLevel, Recipe, StopTest};
use super::cache::{Cache, Kept};
use super::nodes::descendants;
use super::process::{Process, ProcessExit, Scratch};
use super::source::Source;
use super::toolchain::Tool;
use crate::syntax::Syntax;
use crate::values::{Signature, Type};
use crate::words::{Refusal, refusal, t};

static PROBE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/probes/java");
const COPY: &str = "Solution.java";
/// For a quick start, and no file in the system's temporary folder.
const JVM_OPTIONS: [&str; 5] =
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xshare:auto", "-Xmx2g"];

/// The types that LeetCode declares.
const SUPPLIED: [(&str, &str); 3] = [
    (
        "ListNode",
        " { int val; ListNode next; ListNode() {} ListNode(int v) { val = v; } \
         ListNode(int v, ListNode n) { val = v; next = n; } }",
    ),
    (
        "TreeNode",
        " { int val; TreeNode left, right; TreeNode() {} TreeNode(int v) { val = v; } \
         TreeNode(int v, TreeNode l, TreeNode r) { val = v; left = l; right = r; } }",
    ),
    ("Pair", "<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> { Pair(K k, V v) { super(k, v); } }"),
];

pub struct Java;

impl Backend for Java {
    fn outline(&self, source: &Source) -> FileOutline {
        outline::of(source).0
    }

    fn check_syntax(&self, source: &Source, stop: StopTest) -> Result<(), CompileError> {
        let scratch = Scratch::new()?;
        let text = text(source, &self.outline(source), true, ProbeLevel::Nothing);
        Javac::prepare(scratch.path(), stop)?.compile(source, &text, &scratch.path().join("checked"))
    }

    fn build(&self, recipe: &Recipe) -> Result<Built, CompileError> {
        let Recipe { source, scratch, stop, .. } = *recipe;
        let javac = Javac::prepare(scratch, stop)?;
        let (outline, main_class) = outline::of(source);
        let java = javac.tool.neighbour("java").ok_or_else(|| refusal!("toolchain-java"))?;
        let (class, method) = match &recipe.entry.function {
            Some(function) => (function.class.clone().unwrap_or_default(), function.name.clone()),
            None => (main_class.unwrap_or_default(), "main".into()),
        };
        let text = |detail| text(source, &outline, recipe.entry.function.is_none(), detail);
        let compile = |folder: &Path| {
            let attempt = |detail| javac.compile(source, &text(detail), &folder.join("classes"));
            attempt(ProbeLevel::Variables).or_else(|_| {
                javac.compile(source, &text(ProbeLevel::Nothing), &scratch.join("checked"))?;
                ProbeLevel::Lines.or_less(folder, attempt)
            })
        };
        let mut kept = Vec::new();
        if recipe.is_edited {
            javac.compile(source, &text(ProbeLevel::Lines), &scratch.join("classes"))?;
        } else {
            let key = (version(&javac.tool), text(ProbeLevel::Variables));
            kept.push(Cache::of_user(scratch).get(key, scratch, stop, compile)?);
        }
        let folder = kept.first().map_or(scratch, |kept| &kept.folder);
        let notes = Vec::from_iter(ProbeLevel::note(folder));
        let classes = folder.join("classes");
        let harness = javac.support.folder.clone();
        let scratch = scratch.to_owned();
        let exited = t!("process-ended");
        let launcher = move |mode: &str| {
            let mut command = java.command();
            // A JVM drops the stack trace, and so the line, of an exception that it has thrown often.
            command.args(JVM_OPTIONS).args(["-XX:-OmitStackTraceInFastThrow", "-Dfile.encoding=UTF-8"]);
            command.arg(format!("-XX:ErrorFile={}", scratch.join("jvm.log").display())).arg("-cp").arg(&harness);
            command
                .args(["tb_probes.Harness", mode])
                .arg(&classes)
                .args([&class, &method])
                .env("TB_SAY_EXITED", &exited);
            command
        };
        kept.push(javac.support);
        Ok(Built { launcher: Box::new(launcher), notes, kept })
    }

    fn blank(&self, signature: &Signature, heading: &str) -> String {
        let list = "return new ArrayList<>();";
        let spelt = |data| match data {
            Type::NOTHING => ("void", ""),
            Type::BOOL => ("boolean", "return false;"),
            Type::INT => ("int", "return 0;"),
            Type::TEXT => ("String", "return \"\";"),
            Type::INTS => ("int[]", "return new int[0];"),
            Type::TEXTS => ("List<String>", list),
            Type::INT_LISTS => ("List<List<Integer>>", list),
            Type::TEXT_LISTS => ("List<List<String>>", list),
            _ => ("char[][]", "return new char[0][];"),
        };
        let params: Vec<_> = signature.params.iter().map(|&(name, data)| format!("{} {name}", spelt(data).0)).collect();
        let name = signature.function;
        let params = params.join(", ");
        let (returns, body) = spelt(signature.returns);
        let heading = textwrap::indent(heading, "// ");
        let body = textwrap::indent(body, "        ");
        format!(
            "{heading}\nimport java.util.*;\n\nclass Solution {{\n    public {returns} {name}({params}) {{\n{body}\n    }}\n}}\n"
        )
    }
}

fn text(source: &Source, outline: &FileOutline, is_whole_program: bool, detail: ProbeLevel) -> String {
    let mut text = probes::insert(source, outline, is_whole_program, detail);
    for (name, rest) in SUPPLIED.into_iter().filter(|(name, _)| source.text.contains(name)) {
        let defines = |node| outline::is_class(node) && source.field(node, "name") == name;
        if !descendants(source.tree.root_node()).any(defines) {
            text += &format!("\nclass {name}{rest}");
        }
    }
    text
}

/// Something that changes when the compiler or the probes do.
fn version(javac: &Tool) -> impl std::hash::Hash + use<> {
    (javac.version(), PROBE.files().map(|file| file.contents()).collect::<Vec<_>>())
}

/// The compiler, and the harness as it has compiled it.
struct Javac<'a> {
    tool: Tool,
    support: Kept,
    scratch: &'a Path,
    stop: StopTest<'a>,
}

impl<'a> Javac<'a> {
    fn prepare(scratch: &'a Path, stop: StopTest<'a>) -> Result<Self, CompileError> {
        let tool = Tool::find(Syntax::Java)?;
        let fill = |folder: &Path| {
            Scratch::unpack(&PROBE, scratch)?;
            let files: Vec<_> = PROBE.files().map(|file| scratch.join(file.path())).collect();
            let exit = run_javac(&tool, &files, folder, folder, stop)?;
            if exit.code == Some(0) { Ok(()) } else { Err(tool.unfit(&exit).into()) }
        };
        let support = Cache::of_user(scratch).get(version(&tool), scratch, stop, fill)?;
        Ok(Self { tool, support, scratch, stop })
    }

    fn compile(&self, source: &Source, text: &str, classes: &Path) -> Result<(), CompileError> {
        let copy = self.scratch.join(COPY);
        Scratch::write(&copy, text)?;
        let exit = run_javac(&self.tool, &[copy], &self.support.folder, classes, self.stop)?;
        if exit.code == Some(0) { Ok(()) } else { Err(CompileError::read(source, COPY, &exit.errors)) }
    }
}

fn run_javac(
    javac: &Tool,
    files: &[PathBuf],
    class_path: &Path,
    classes: &Path,
    stop: StopTest,
) -> Result<ProcessExit, Refusal> {
    let mut command = javac.command();
    command
        .args(JVM_OPTIONS.map(|option| format!("-J{option}")))
        .args(["-J-Duser.language=en", "-J-Dfile.encoding=UTF-8"]);
    // `-g` lets an exception name a variable. Joining strings inline saves a JVM a twentieth of a second at the first `+`.
    command.args(["-g", "-XDstringConcat=inline", "-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "10000"]);
    command.arg("-cp").arg(class_path).arg("-d").arg(classes).args(files);
    Ok(Process::start(command, true)?.finish(stop)?.0)
}
