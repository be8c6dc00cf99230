//! The type that a declaration spells.

use crate::syntax::Syntax;
use crate::values::Type;

const MAX_DEPTH: usize = 8;

/// The three languages' words for types do not clash, so one table serves them all.
pub fn declared_type(declared: &str, syntax: Syntax) -> Type {
    let is_python = syntax == Syntax::Python;
    let arrays = if is_python { 0 } else { declared.matches(['[', '*']).count() + declared.matches("...").count() };
    let mut item = Type::ANY;
    let mut lists = arrays;
    for word in declared.split(|letter: char| !letter.is_alphanumeric() && letter != '_') {
        match word.to_ascii_lowercase().as_str() {
            "vector" | "array" | "deque" | "list" | "arraylist" | "linkedlist" | "sequence" | "iterable"
            | "collection" | "tuple" | "pair" | "set" | "unordered_set" | "hashset" | "treeset" => lists += 1,
            "map" | "unordered_map" | "hashmap" | "treemap" | "dict" => return Type::MAP,
            "treenode" => return Type::TREE,
            "listnode" => return Type::LINKED_LIST,
            "node" => return Type::OTHER,
            "void" | "none" if item == Type::ANY && lists == 0 => item = Type::NOTHING,
            "bool" | "boolean" => item = Type::BOOL,
            "int" if is_python => item = Type::LONG,
            "int" | "integer" | "short" | "byte" if item == Type::ANY => item = Type::INT,
            "long" | "ll" | "unsigned" | "size_t" | "int64_t" | "uint64_t" => item = Type::LONG,
            "float" | "double" => item = Type::FLOAT,
            "char" | "character" => item = Type::CHAR,
            "str" | "string" | "string_view" | "stringbuilder" => item = Type::TEXT,
            _ => {}
        }
    }
    match item {
        _ if lists > MAX_DEPTH => Type::OTHER,
        Type::CHAR if syntax == Syntax::Cpp && arrays == 1 => Type::TEXT.nested(lists as u8 - 1),
        _ => item.nested(lists as u8),
    }
}
