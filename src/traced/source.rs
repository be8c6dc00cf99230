//! A user's file, as text and as a syntax tree.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tree_sitter::{Node, ParseOptions, ParseState, Parser, Tree};

use crate::files;
use crate::syntax::Syntax;
use crate::words::{Refusal, refusal};

const MOST_BYTES: usize = 1 << 20;
/// The code that walks a tree recurses, and this keeps it within a thread's stack.
const MOST_NESTING: usize = 500;
/// Recovering from errors can take a parser very long on text that is not code.
const MOST_PARSING: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
pub struct Source {
    pub path: PathBuf,
    pub syntax: Syntax,
    /// Its lines are those of the file as saved, and end in `\n` alone.
    pub text: String,
    pub tree: Tree,
}

impl Source {
    /// Whether the name ends as a source file's does.
    pub fn is_named(path: &Path) -> bool {
        Syntax::of_path(path).is_some()
    }

    pub fn read(path: &Path) -> Result<Self, Refusal> {
        let text = files::read_text(path, MOST_BYTES).and_then(|text| text.ok_or_else(|| refusal!("source-too-large")));
        Self::new(path, text.map_err(|cause| files::in_file(path, cause))?)
    }

    pub fn new(path: &Path, text: impl AsRef<str>) -> Result<Self, Refusal> {
        let refuse = |cause| files::in_file(path, cause);
        let syntax = Syntax::of_path(path).ok_or_else(|| refuse(refusal!("source-unknown-language")))?;
        let text = with_plain_spaces(syntax, with_plain_line_ends(text.as_ref()));
        let tree =
            parse(syntax, &text).ok_or_else(|| refuse(refusal!("source-unreadable", language = syntax.name())))?;
        match too_deep(&tree) {
            Some(line) => Err(refuse(refusal!("source-too-deep", line = line.to_string(), most = MOST_NESTING))),
            None => Ok(Self { path: path.into(), syntax, text, tree }),
        }
    }

    /// An edited copy.
    pub fn with_text(&self, text: impl AsRef<str>) -> Result<Self, Refusal> {
        Self::new(&self.path, text)
    }

    /// The expression whose value is [`super::Invocation::edit`], in every language.
    pub const EDIT_NUMBER: &str = "tb_edit";

    pub fn text_of(&self, node: Node) -> &str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    /// The text of one of a node's fields, which is empty if it has none.
    pub(super) fn field(&self, node: Node, field: &str) -> &str {
        node.child_by_field_name(field).map_or("", |child| self.text_of(child))
    }

    pub(super) fn refuse(&self, cause: Refusal) -> Refusal {
        files::in_file(&self.path, cause)
    }

    /// The folder that holds it, by a name that works from any other.
    pub(super) fn folder(&self) -> PathBuf {
        let path = std::path::absolute(&self.path).unwrap_or_default();
        path.parent().map(Path::to_path_buf).unwrap_or_default()
    }
}

pub(super) fn with_plain_line_ends(text: &str) -> String {
    // DOS editors end a file with Ctrl+Z.
    text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n")
}

/// Code that was copied from a web page has no-break spaces, which no language takes. Those in a string stay, unless
/// there are others too.
fn with_plain_spaces(syntax: Syntax, text: String) -> String {
    const NO_BREAK: &str = "\u{a0}";
    // Two spaces are as many bytes, so every place stays where it was.
    let Some(tree) = text.contains(NO_BREAK).then(|| parse(syntax, &text.replace(NO_BREAK, "  "))).flatten() else {
        return text;
    };
    let is_in_code = |(at, _)| {
        let node = tree.root_node().descendant_for_byte_range(at, at + 1);
        node.is_none_or(|node| !["string", "char", "comment"].iter().any(|word| node.kind().contains(word)))
    };
    if text.match_indices(NO_BREAK).any(is_in_code) { text.replace(NO_BREAK, " ") } else { text }
}

fn parse(syntax: Syntax, text: &str) -> Option<Tree> {
    let mut parser = Parser::new();
    parser.set_language(&syntax.grammar()).ok()?;
    let started = Instant::now();
    let mut in_time = |_: &ParseState| {
        if started.elapsed() < MOST_PARSING { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let mut read = |offset: usize, _| text.as_bytes().get(offset..).unwrap_or_default();
    parser.parse_with_options(&mut read, None, Some(ParseOptions::new().progress_callback(&mut in_time)))
}

/// The first line that is nested beyond the limit.
fn too_deep(tree: &Tree) -> Option<usize> {
    let mut cursor = tree.walk();
    let mut depth = 0;
    while depth <= MOST_NESTING {
        if cursor.goto_first_child() {
            depth += 1;
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return None;
            }
            depth -= 1;
        }
    }
    Some(super::nodes::first_line(cursor.node()))
}
