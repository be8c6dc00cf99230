//! Code with holes, such as `$list.append($item)`: finding it, and filling it.

use crate::check::code::{Code, type_of};
use crate::languages::tree::{Construct, Node, Part};
use crate::values::Type;

/// The name of each hole, and what fills it.
pub type Filling<'p> = Vec<(&'p str, String)>;

/// What fills the holes, if the node is written as the pattern is. Spaces do not count.
pub fn matching<'p>(code: &Code, pattern: &'p str, node: Node) -> Option<Filling<'p>> {
    let mut filling = Vec::new();
    matches_from(code, pattern, node, node.start(), &mut filling).then_some(filling)
}

/// A small backtracking search: each hole tries each expression that starts where the hole does.
fn matches_from<'p>(code: &Code, pattern: &'p str, node: Node, at: usize, filling: &mut Filling<'p>) -> bool {
    let pattern = pattern.trim_start();
    let end = end_of_match(node);
    let Some(rest) = node.file_text().get(at..end).map(str::trim_start) else { return false };
    let at = end - rest.len();
    let Some(letter) = pattern.chars().next() else { return rest.is_empty() };
    let Some((hole, after_hole)) = hole_at(pattern) else {
        let width = letter.len_utf8();
        return rest.starts_with(letter) && matches_from(code, &pattern[width..], node, at + width, filling);
    };
    for part in node.descendants().filter(|part| part.start() == at) {
        if !is_expression(part) || !fits(hole, type_of(code, part)) {
            continue;
        }
        filling.push((hole, part.to_string()));
        if matches_from(code, after_hole, node, part.end(), filling) {
            return true;
        }
        filling.pop();
    }
    false
}

/// Of a loop, a pattern gives only the head.
pub fn end_of_match(node: Node) -> usize {
    match node.part(Part::Body) {
        Some(body) if node.is_loop() => node.file_text()[..body.start()].trim_end().len(),
        _ => node.end(),
    }
}

fn is_expression(node: Node) -> bool {
    !matches!(node.construct(), Construct::Slice | Construct::Arguments | Construct::Keyword)
}

/// The hole that a pattern starts with, and the rest of the pattern.
fn hole_at(pattern: &str) -> Option<(&str, &str)> {
    let name = pattern.strip_prefix('$')?;
    Some(name.split_at(name.find(|letter: char| !letter.is_alphanumeric()).unwrap_or(name.len())))
}

pub fn holes(pattern: &str) -> impl Iterator<Item = &str> {
    pattern.match_indices('$').filter_map(|(at, _)| hole_at(&pattern[at..])).map(|(hole, _)| hole)
}

pub fn fits(hole: &str, ty: Type) -> bool {
    match hole.trim_end_matches(char::is_numeric) {
        "number" => ty == Type::INT,
        "char" => ty == Type::CHAR,
        "text" => ty == Type::TEXT,
        "list" => ty.is_list(),
        "set" => ty == Type::SET,
        "map" => ty == Type::MAP,
        _ => true,
    }
}

pub fn filled(pattern: &str, filling: &Filling) -> String {
    let mut result = String::new();
    let mut rest = pattern;
    while let Some(at) = rest.find('$') {
        let (hole, after_hole) = hole_at(&rest[at..]).unwrap_or_default();
        result += &rest[..at];
        result += filling.iter().find(|(name, _)| *name == hole).map_or("", |(_, text)| text);
        rest = after_hole;
    }
    result + rest
}
