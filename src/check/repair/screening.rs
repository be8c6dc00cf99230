//! Edits that plainly cannot compile. A compiler reports some kinds of error only once others are gone, so each kind
//! that is caught here saves a build.

use tree_sitter::Node;

use crate::check::code::{Code, Construct, Constructs};
use crate::check::edits::{Edit, Splice};
use crate::syntax::Syntax;
use crate::traced::nodes::descendants;

pub fn may_compile(code: &Code, edit: &Edit) -> bool {
    if edit.splices.iter().any(|splice| names_unknown_variable(code, splice)) {
        return false;
    }
    let Ok(edited) = code.source.with_text(edit.apply(&code.source.text)) else { return false };
    let root = edited.tree.root_node();
    let moves_jumps =
        edit.splices.iter().any(|it| ["return", "break", "continue"].iter().any(|jump| it.text.contains(jump)));
    (!root.has_error() || code.source.tree.root_node().has_error())
        && !(moves_jumps && descendants(root).any(|it| is_stray_jump(it, code.syntax)))
}

fn names_unknown_variable(code: &Code, Splice { range, text }: &Splice) -> bool {
    let is_in_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '(' | '\'' | '"');
    // A member's name follows a dot.
    let words = text.split(|it| !is_in_word(it) && it != '.').flat_map(|it| it.rsplit('(').next()?.split('.').next());
    words.filter(|word| !code.source.text[range.clone()].contains(word)).any(|word| {
        let mut scopes = code.declared.iter().filter(|it| it.name == word).map(|it| &it.scope).peekable();
        scopes.peek().is_some() && scopes.all(|scope| range.start < scope.start || scope.end < range.start)
    })
}

/// It has no loop to leave, or statements follow it, which javac refuses.
fn is_stray_jump(node: Node, syntax: Syntax) -> bool {
    if !node.is_jump() {
        return false;
    }
    let mut around = node.ancestors().take_while(|it| !it.is(Construct::Function));
    let has_target = node.is(Construct::Return) || around.any(|it| it.is_loop() || it.kind().starts_with("switch"));
    let is_last = node.parent().is_none_or(|it| !it.is(Construct::Block) || it.statements().last() == Some(&node));
    !has_target || (!is_last && syntax == Syntax::Java)
}
