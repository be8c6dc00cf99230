//! A file as text and as a syntax tree.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tree_sitter::{Node, ParseOptions, ParseState, Parser, Tree};

use super::nodes::first_line;
use crate::files;
use crate::words::{Refusal, refusal};

const MOST_SOURCE_BYTES: usize = 1 << 20;
/// The code that walks a tree recurses, and this keeps it within a thread's stack.
const MOST_NESTING: usize = 500;
/// Recovering from errors can take a parser very long on text that is not code. Real code takes milliseconds.
const LONGEST_PARSE: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
pub struct Parsed {
    pub path: PathBuf,
    /// Its lines are those of the file as saved, and end in `\n` alone.
    pub text: String,
    pub tree: Tree,
}

impl Parsed {
    pub(super) fn new(path: &Path, text: &str, grammar: &tree_sitter::Language) -> Result<Self, Refusal> {
        let text = with_plain_spaces(grammar, with_plain_line_ends(text));
        let tree = parse(grammar, &text).ok_or_else(|| files::in_file(path, refusal!("source-unreadable")))?;
        if let Some(line) = first_too_deep_line(&tree) {
            return Err(files::in_file(
                path,
                refusal!("source-too-deep", line = line.to_string(), most = MOST_NESTING),
            ));
        }
        Ok(Self { path: path.into(), text, tree })
    }

    /// A copy with another text.
    pub(super) fn reparsed(&self, text: &str) -> Result<Self, Refusal> {
        Self::new(&self.path, text, &self.tree.language())
    }

    /// Another file in the same language, if it can be read.
    pub(super) fn neighbour(&self, path: &Path) -> Option<Self> {
        Self::new(path, &read_text(path).ok()?, &self.tree.language()).ok()
    }

    pub fn text_of(&self, node: Node) -> &str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    /// The text of one of a node's fields, which is empty if it has none.
    pub fn field(&self, node: Node, field: &str) -> &str {
        node.child_by_field_name(field).map_or("", |child| self.text_of(child))
    }

    /// Puts the file's name before a refusal.
    pub fn refuse(&self, cause: Refusal) -> Refusal {
        files::in_file(&self.path, cause)
    }

    /// The folder that holds it, by a name that works from any other.
    pub(super) fn folder(&self) -> PathBuf {
        let path = std::path::absolute(&self.path).unwrap_or_default();
        path.parent().map(Path::to_path_buf).unwrap_or_default()
    }
}

pub(super) fn read_text(path: &Path) -> Result<String, Refusal> {
    match files::read_text(path, MOST_SOURCE_BYTES) {
        Ok(Some(text)) => Ok(text),
        Ok(None) => Err(files::in_file(path, refusal!("source-too-large"))),
        Err(cause) => Err(files::in_file(path, cause)),
    }
}

pub fn with_plain_line_ends(text: &str) -> String {
    // DOS editors end a file with Ctrl+Z.
    text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n")
}

/// Code that was copied from a web page has no-break spaces, which no language takes. Those in a string stay, unless
/// there are others too.
fn with_plain_spaces(grammar: &tree_sitter::Language, text: String) -> String {
    const NO_BREAK: &str = "\u{a0}";
    if !text.contains(NO_BREAK) {
        return text;
    }
    // Two spaces are as many bytes, so every place stays where it was.
    let Some(tree) = parse(grammar, &text.replace(NO_BREAK, "  ")) else { return text };
    let is_prose = |node: Node| ["string", "char", "comment"].iter().any(|word| node.kind().contains(word));
    let is_in_prose = |at: usize| tree.root_node().descendant_for_byte_range(at, at + 1).is_some_and(is_prose);
    if text.match_indices(NO_BREAK).all(|(at, _)| is_in_prose(at)) { text } else { text.replace(NO_BREAK, " ") }
}

fn parse(grammar: &tree_sitter::Language, text: &str) -> Option<Tree> {
    let mut parser = Parser::new();
    parser.set_language(grammar).ok()?;
    let started = Instant::now();
    let mut in_time = |_: &ParseState| {
        if started.elapsed() < LONGEST_PARSE { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let mut read = |offset: usize, _| text.as_bytes().get(offset..).unwrap_or_default();
    parser.parse_with_options(&mut read, None, Some(ParseOptions::new().progress_callback(&mut in_time)))
}

fn first_too_deep_line(tree: &Tree) -> Option<usize> {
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
    Some(first_line(cursor.node()))
}
