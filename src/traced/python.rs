//! Python: finding a file's functions, and starting the probe of `assets/probes/python` on it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use include_dir::{Dir, include_dir};
use tree_sitter::Node;

use super::backend::{Backend, Built, CompileError, FileOutline, Recipe, StopTest};
use super::entry::declared_type;
use super::nodes::{children, descendants, first_line};
use super::process::{Process, Scratch};
use super::rewrite::Rewrite;
use super::source::Source;
use super::toolchain::Tool;
use crate::syntax::Syntax;
use crate::values::{Function, Parameter, Signature, Type};

static PROBE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/probes/python");
const COPY: &str = "solution.py";

/// Reports a syntax error as compilers do. It also names the interpreter, since a launcher such as pyenv's is slow.
const CHECK_SYNTAX: &str = r#"
import sys
if sys.version_info < (3, 8): sys.exit("Python " + sys.version.split()[0])
print(sys.executable)
try: compile(sys.stdin.buffer.read().decode(), "solution.py", "exec")
except SyntaxError as e: sys.exit("solution.py:%d: error: %s: %s" % (e.lineno or 1, type(e).__name__, e.msg))
except Exception as e: sys.exit("error: %r" % e)
"#;

pub struct Python;

impl Backend for Python {
    fn outline(&self, source: &Source) -> FileOutline {
        let statements: Vec<Node> = children(source.tree.root_node());
        let (definitions, others): (Vec<Node>, Vec<Node>) =
            statements.into_iter().partition(|&it| defined(it).is_some());
        let is_solution = |node: &Node| defined(*node).is_some_and(|it| source.field(it, "name") == "Solution");
        let mut superseded: Vec<_> = definitions.iter().filter(|it| is_solution(it)).map(Node::byte_range).collect();
        superseded.pop();
        let mut functions = Vec::new();
        let is_current = |node: &&Node| superseded.binary_search_by_key(&node.start_byte(), |it| it.start).is_err();
        for definition in definitions.iter().filter(is_current).filter_map(|&node| defined(node)) {
            match definition.child_by_field_name("body").filter(|_| definition.kind() == "class_definition") {
                Some(body) => {
                    let class = Some(source.field(definition, "name"));
                    functions.extend(children(body).into_iter().filter_map(|method| function(source, method, class)));
                }
                None => functions.extend(function(source, definition, None)),
            }
        }
        functions.extend(others.iter().filter_map(|&statement| named_lambda(source, statement)));
        let program = top_level_calls(source, &definitions, &others).iter().map(Node::byte_range).collect();
        FileOutline { functions, program, superseded }
    }

    fn check_syntax(&self, source: &Source, stop: StopTest) -> Result<(), CompileError> {
        interpreter_for(source, stop).map(drop)
    }

    fn build(&self, recipe: &Recipe) -> Result<Built, CompileError> {
        let Recipe { source, scratch, .. } = *recipe;
        let interpreter = interpreter_for(source, recipe.stop)?;
        let (text, entry) = match &recipe.entry.function {
            Some(Function { name, class, .. }) => (
                without_calls(source, &self.outline(source)),
                class.as_ref().map_or(name.clone(), |class| format!("{class}.{name}")),
            ),
            None => (source.text.clone(), "-".into()),
        };
        let probe = scratch.join("probe");
        let copy = scratch.join(COPY);
        let folder = source.folder();
        Scratch::unpack(&PROBE, &probe)?;
        Scratch::write(&copy, text)?;
        let launcher = move |mode: &str| {
            let mut command = Command::new(&interpreter);
            command.arg("-B").arg(probe.join("probe.py")).arg(&copy).args([mode, &entry]);
            // With a fixed seed a set keeps its order, and so a run keeps its steps.
            command.env("PYTHONHASHSEED", "0").env("PYTHONUTF8", "1").env("TB_FOLDER", &folder);
            command.env_remove("PYTHONSAFEPATH").env_remove("PYTHONINSPECT");
            command
        };
        Ok(Built { launcher: Box::new(launcher), notes: Vec::new(), kept: Vec::new() })
    }

    fn blank(&self, signature: &Signature, heading: &str) -> String {
        let spelt = |data| match data {
            Type::NOTHING => ("None", "pass"),
            Type::BOOL => ("bool", "return False"),
            Type::INT => ("int", "return 0"),
            Type::TEXT => ("str", "return \"\""),
            Type::INTS => ("List[int]", "return []"),
            Type::TEXTS => ("List[str]", "return []"),
            Type::INT_LISTS => ("List[List[int]]", "return []"),
            _ => ("List[List[str]]", "return []"),
        };
        let params: String =
            signature.params.iter().map(|&(name, data)| format!(", {name}: {}", spelt(data).0)).collect();
        let name = signature.function;
        let (returns, body) = spelt(signature.returns);
        let heading = textwrap::indent(heading, "# ");
        format!(
            "{heading}\nfrom typing import List\n\n\nclass Solution:\n    def {name}(self{params}) -> {returns}:\n        {body}\n"
        )
    }
}

/// The interpreter, once it has found the source's syntax sound.
fn interpreter_for(source: &Source, stop: StopTest) -> Result<PathBuf, CompileError> {
    let python = Tool::find(Syntax::Python)?;
    let mut command = python.command();
    command.args(["-Wignore", "-c", CHECK_SYNTAX]).env("PYTHONUTF8", "1").env_remove("PYTHONINSPECT");
    let process = Process::start(command, false)?;
    process.write(source.text.as_bytes());
    match process.finish(stop)? {
        (exit, named) if exit.code == Some(0) && Path::new(named.trim()).is_file() => Ok(named.trim().into()),
        (exit, _) if exit.errors.contains("error: ") => Err(CompileError::read(source, COPY, &exit.errors)),
        (exit, _) => Err(python.unfit(&exit).into()),
    }
}

/// The text to load when one of its functions is to be called.
pub fn without_calls(source: &Source, outline: &FileOutline) -> String {
    let mut rewrite = Rewrite::new(&source.text);
    for range in &outline.program {
        rewrite.replace(range.clone(), "pass");
    }
    rewrite.finish()
}

/// The function or class that a statement defines, under any decorators.
fn defined(statement: Node) -> Option<Node> {
    let node = statement.child_by_field_name("definition").unwrap_or(statement);
    matches!(node.kind(), "function_definition" | "class_definition").then_some(node)
}

fn function(source: &Source, statement: Node, class: Option<&str>) -> Option<Function> {
    let node = defined(statement).filter(|node| node.kind() == "function_definition")?;
    let name = Some(source.field(node, "name")).filter(|name| !name.ends_with("__"))?;
    let is_static = children(statement).iter().any(|&decorator| source.text_of(decorator) == "@staticmethod");
    Some(described(source, node, name, class, class.is_some() && !is_static))
}

/// `fact = lambda n: ...`
fn named_lambda(source: &Source, statement: Node) -> Option<Function> {
    let assignment = statement.named_child(0)?;
    let lambda = assignment.child_by_field_name("right").filter(|value| value.kind() == "lambda")?;
    let name = assignment.child_by_field_name("left").filter(|name| name.kind() == "identifier")?;
    // One that does not call itself is a shorthand for the other functions.
    Some(described(source, lambda, source.text_of(name), None, false)).filter(|it| it.calls.contains(&it.name))
}

fn described(source: &Source, node: Node, name: &str, class: Option<&str>, is_method: bool) -> Function {
    let params = node.child_by_field_name("parameters").map(children).unwrap_or_default();
    // A method may have been pasted without its class.
    let has_self = is_method || params.first().is_some_and(|&first| source.text_of(first) == "self");
    Function {
        name: name.into(),
        class: class.map(Into::into),
        params: params.into_iter().skip(has_self.into()).filter_map(|param| parameter(source, param)).collect(),
        returns: declared_type(source.field(node, "return_type"), Syntax::Python),
        line: first_line(node),
        calls: called(source, node).map(Into::into).collect(),
    }
}

/// `*args` and the like are none.
fn parameter(source: &Source, node: Node) -> Option<Parameter> {
    let name = if node.kind().ends_with("parameter") { node.named_child(0)? } else { node };
    let declared = source.field(node, "type");
    (name.kind() == "identifier").then(|| Parameter {
        name: source.text_of(name).into(),
        declared: declared.into(),
        ty: declared_type(declared, Syntax::Python),
        has_default: node.child_by_field_name("value").is_some(),
    })
}

fn called<'a>(source: &'a Source, node: Node<'a>) -> impl Iterator<Item = &'a str> {
    let callees = descendants(node).filter_map(|call| call.child_by_field_name("function"));
    callees.map(|callee| source.text_of(callee.child_by_field_name("attribute").unwrap_or(callee)))
}

fn named<'a>(source: &'a Source, node: Node<'a>) -> impl Iterator<Item = &'a str> {
    descendants(node).filter(|node| node.kind() == "identifier").map(|node| source.text_of(node))
}

fn assigned<'a>(source: &'a Source, node: Node<'a>) -> BTreeSet<&'a str> {
    let target = |node: Node<'a>| match node.kind() {
        "assignment" | "for_statement" => node.child_by_field_name("left").filter(|left| left.kind() != "subscript"),
        "parameters" => Some(node),
        _ => None,
    };
    descendants(node).filter_map(target).flat_map(|target| named(source, target)).collect()
}

/// The statements that read, print or call the file's own code, and those that use what they made. A table that is
/// built for the functions to use is not among them.
fn top_level_calls<'a>(source: &'a Source, definitions: &[Node<'a>], statements: &[Node<'a>]) -> Vec<Node<'a>> {
    let (lambdas, statements): (Vec<Node>, Vec<Node>) =
        statements.iter().partition(|&&it| named_lambda(source, it).is_some());
    let mut own: BTreeSet<&str> =
        definitions.iter().filter_map(|&it| defined(it)).map(|it| source.field(it, "name")).collect();
    own.extend(lambdas.into_iter().filter_map(|lambda| named(source, lambda).next()));
    let mut globals_used = BTreeSet::new();
    for &definition in definitions {
        let locals = assigned(source, definition);
        globals_used.extend(named(source, definition).filter(|name| !locals.contains(name)));
    }
    let mut calls = Vec::new();
    let mut made = BTreeSet::new();
    for &statement in statements.iter().filter(|statement| !statement.kind().contains("import")) {
        let targets = assigned(source, statement);
        let talks = called(source, statement)
            .any(|name| matches!(name, "input" | "print" | "pprint" | "open" | "exit"))
            || named(source, statement).any(|name| matches!(name, "__name__" | "Thread" | "stdin" | "stdout" | "argv"))
            || statement.kind() == "print_statement";
        let is_table = statement.kind() == "expression_statement" && !targets.is_disjoint(&globals_used);
        let calls_own = !is_table && called(source, statement).any(|name| own.contains(name));
        if talks || calls_own || named(source, statement).any(|name| made.contains(name)) {
            made.extend(targets);
            calls.push(statement);
        }
    }
    calls
}
