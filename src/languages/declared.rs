//! The type that a declaration spells.

use crate::values::Type;

const DEEPEST_TYPE: usize = 8;

/// How many `[]`, `*` and `...` a declaration has, in a language where those make arrays.
pub fn array_marks(declared: &str) -> usize {
    declared.matches(['[', '*']).count() + declared.matches("...").count()
}

/// The languages' words for types do not clash, so one table serves them all. `int` is what that word means in this
/// language, and `arrays` is how many arrays the type is wrapped in.
pub fn declared_type(declared: &str, int: Type, arrays: usize) -> Type {
    let mut item = Type::ANY;
    let mut lists = arrays;
    for word in declared.split(|letter: char| !letter.is_alphanumeric() && letter != '_') {
        match word.to_ascii_lowercase().as_str() {
            "vector" | "array" | "deque" | "list" | "arraylist" | "linkedlist" | "sequence" | "iterable"
            | "collection" | "tuple" | "pair" | "set" | "unordered_set" | "hashset" | "treeset" => lists += 1,
            "map" | "unordered_map" | "hashmap" | "treemap" | "dict" => return Type::MAP,
            "treenode" => item = Type::TREE,
            "listnode" => item = Type::LINKED_LIST,
            "node" => return Type::OTHER,
            "void" | "none" if item == Type::ANY && lists == 0 => item = Type::NOTHING,
            "bool" | "boolean" => item = Type::BOOL,
            "int" | "integer" | "short" | "byte" if item == Type::ANY => item = int,
            "long" | "ll" | "unsigned" | "size_t" | "int64_t" | "uint64_t" => item = Type::LONG,
            "float" | "double" => item = Type::FLOAT,
            "char" | "character" => item = Type::CHAR,
            "str" | "string" | "string_view" | "stringbuilder" => item = Type::TEXT,
            _ => {}
        }
    }
    // A pointer to a node is the tree or the list itself, and no array of them.
    if matches!(item, Type::TREE | Type::LINKED_LIST) && declared.contains('*') {
        lists = lists.saturating_sub(1);
    }
    if lists > DEEPEST_TYPE { Type::OTHER } else { item.nested(lists as u8) }
}
