//! What a parameter with no declared type plainly is, by how the file uses it.

use tree_sitter::Node;

use crate::languages::Source;
use crate::values::{Base, BoardKind, Function, KnownProblem, Type};

/// Gives such parameters their types. LeetCode's own class is left alone: a wrong use there is a bug to be found.
pub fn infer_types(function: &mut Function, source: &Source, problem: &KnownProblem) {
    if function.is_in_solution() {
        return;
    }
    let tokens = tokens(source);
    let Some(first) = function.params.first_mut().filter(|param| param.ty.base == Base::Any) else { return };
    if problem.hints.board == Some(BoardKind::Sudoku) && is_grid_of_numbers(&first.name, &tokens) {
        first.ty = Type::INT_LISTS;
    } else if first.ty == Type::ANY && is_called_with_string(&function.name, &tokens) {
        first.ty = Type::TEXT;
    }
}

fn is_called_with_string(function: &str, tokens: &[&str]) -> bool {
    let is_string = |token: &str| token.starts_with(['"', '\'']);
    tokens.windows(4).any(|four| matches!(*four, [name, "(", first, ")" | ","] if name == function && is_string(first)))
}

/// A solver for LeetCode's grid must tell a dot from a digit. The textbook's looks for 0.
fn is_grid_of_numbers(grid: &str, tokens: &[&str]) -> bool {
    let is_comparison = |sign: &str| matches!(sign, "==" | "!=" | "===" | "!==" | ">");
    let compares_cell_with_zero = tokens.windows(9).any(
        |nine| matches!(*nine, [name, "[", _, "]", "[", _, "]", sign, "0"] if name == grid && is_comparison(sign)),
    );
    let handles_characters = tokens.iter().any(|token| {
        matches!(*token, "'.'" | "\".\"" | "isdigit" | "isnumeric" | "isdecimal" | "ord") || token.contains("123456789")
    });
    let counts_to_nine = tokens.iter().any(|token| matches!(*token, "9" | "10"));
    compares_cell_with_zero || (counts_to_nine && !handles_characters)
}

/// The file's names, numbers, signs and whole strings, without its comments.
fn tokens(source: &Source) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut waiting: Vec<Node> = vec![source.tree.root_node()];
    while let Some(node) = waiting.pop() {
        if node.child_count() > 0 && node.kind() != "string" {
            let children: Vec<Node> = node.children(&mut node.walk()).collect();
            waiting.extend(children.into_iter().rev());
        } else if !node.is_extra() {
            tokens.push(source.text_of(node));
        }
    }
    tokens
}
