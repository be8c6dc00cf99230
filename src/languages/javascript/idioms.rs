//! How JavaScript is written, for mending a solution.

use super::traps::TRAPS;
use crate::languages::idioms::{Idioms, Library, Semantics, Spellings, Typed, Words, c_family};
use crate::values::Type;

pub static IDIOMS: Idioms = Idioms {
    constructs: include_str!("constructs.scm"),
    words: Words { empty_list: "[]", ..c_family::WORDS },
    library: Library {
        types: &[],
        list_types: &[],
        results: &[
            ("abs", Type::INT),
            ("min", Type::INT),
            ("max", Type::INT),
            ("floor", Type::INT),
            ("reduce", Type::INT),
            ("Number", Type::INT),
            ("parseInt", Type::INT),
            ("String", Type::TEXT),
            ("join", Type::TEXT),
            ("repeat", Type::TEXT),
            ("substring", Type::TEXT),
            ("substr", Type::TEXT),
            ("split", Type::CHARS),
            ("Array", Type::ANY.list()),
            ("from", Type::ANY.list()),
            ("map", Type::ANY.list()),
            ("Set", Type::SET),
            ("Map", Type::MAP),
        ],
        lengths: &["length", "size"],
        getters: &["get", "at", "charAt", "pop"],
        copiers: &["slice", "concat", "filter", "sort"],
        fillers: &["fill"],
        ranges: &[],
        enumerators: &[],
        adders: &["push", "add", "unshift"],
        removers: &["pop", "delete", "shift"],
        swappers: &["swap"],
        sorters: &["sort", "toSorted"],
        substrings: &["substring", "slice", "substr"],
        confused_functions: &[
            &["min", "max"],
            &["toUpperCase", "toLowerCase"],
            &["pop", "shift"],
            &["push", "unshift"],
            &["some", "every"],
            &["slice", "splice"],
            &["slice", "substr"],
            &["floor", "ceil"],
            &["startsWith", "endsWith"],
        ],
        confused_types: &[],
        random: "random shuffle",
        far_reaching: "eval Function fetch WebSocket Worker kill binding dlopen chdir getBuiltinModule createRequire \
            promises openSync createWriteStream writeFile writeFileSync appendFile appendFileSync copyFile copyFileSync \
            cp cpSync rename renameSync rm rmSync rmdir rmdirSync unlink unlinkSync mkdir mkdirSync truncate \
            truncateSync chmod chmodSync symlink symlinkSync linkSync",
        is_plain_module,
    },
    semantics: Semantics {
        checks_types: false,
        assignment_declares: false,
        letters_are_texts: true,
        copies_lists: false,
        unset_locals_hold_garbage: false,
        pointers_are_arrays: false,
        shares_default_values: false,
    },
    spell: &JavaScriptSpellings,
    traps: TRAPS,
    switches: None,
};

/// `fs` is how input is read. Its functions that write are known by their names.
fn is_plain_module(module: &str) -> bool {
    const PLAIN: &str = "assert fs lodash perf_hooks process readline readline/promises util";
    let name = module.trim_matches(['"', '\'']).trim_start_matches("node:");
    PLAIN.split_whitespace().any(|plain| plain == name)
}

struct JavaScriptSpellings;

impl Spellings for JavaScriptSpellings {
    fn number_variable(&self, name: &str) -> String {
        format!("let {name}")
    }

    fn number_parameter(&self, name: &str) -> String {
        name.to_owned()
    }

    fn declare(&self, name: &str, value: &str) -> String {
        format!("const {name} = {value}")
    }

    fn declare_set(&self, name: &str) -> String {
        self.declare(name, "new Set()")
    }

    fn absolute(&self, number: &str) -> String {
        format!("Math.abs({number})")
    }

    fn larger(&self, one: &str, other: &str) -> String {
        format!("Math.max({one}, {other})")
    }

    fn smaller(&self, one: &str, other: &str) -> String {
        format!("Math.min({one}, {other})")
    }

    fn length(&self, of: &Typed) -> Option<String> {
        let property = if of.ty == Type::SET || of.ty == Type::MAP { "size" } else { "length" };
        Some(format!("{}.{property}", of.name))
    }

    fn last_item(&self, of: &Typed) -> String {
        format!("{0}[{0}.length - 1]", of.name)
    }

    fn has_items(&self, of: &Typed) -> String {
        format!("{}.length > 0", of.name)
    }

    fn contains(&self, of: &Typed, item: &str) -> String {
        let method = if of.ty == Type::SET || of.ty == Type::MAP { "has" } else { "includes" };
        format!("{}.{method}({item})", of.name)
    }

    fn add(&self, to: &Typed, item: &str) -> String {
        let method = if to.ty == Type::SET { "add" } else { "push" };
        format!("{}.{method}({item})", to.name)
    }

    fn insert(&self, into: &Typed, index: &str, item: &str) -> String {
        format!("{}.splice({index}, 0, {item})", into.name)
    }

    fn take_back(&self, from: &Typed, method: &str, item: &str) -> Vec<String> {
        let name = &from.name;
        let shorten = |by: &str| format!("{name} = {name}.slice(0, -{by})");
        match method {
            "add" => vec![format!("{name}.delete({item})")],
            "push" => vec![format!("{name}.pop()")],
            "unshift" => vec![format!("{name}.shift()")],
            _ if item.contains(' ') => vec![shorten("1"), shorten(&format!("({item}).length"))],
            _ => vec![shorten("1"), shorten(&format!("{item}.length"))],
        }
    }

    fn clear(&self, collection: &Typed) -> String {
        let name = &collection.name;
        if collection.ty.is_list() { format!("{name}.length = 0") } else { format!("{name}.clear()") }
    }

    fn copies(&self, list: &Typed) -> Vec<String> {
        let name = &list.name;
        let whole = format!("[...{name}]");
        let each_row = format!("{name}.map((row) => [...row])");
        let rows_as_texts = format!("{name}.map((row) => row.join(\"\"))");
        let as_text = format!("{name}.join(\"\")");
        if list.ty.depth > 1 {
            vec![rows_as_texts, each_row, whole]
        } else {
            vec![whole, as_text, rows_as_texts, each_row]
        }
    }

    fn sort(&self, list: &Typed) -> String {
        let comparer = if list.ty == Type::INTS { "(a, b) => a - b" } else { "" };
        format!("{}.sort({comparer})", list.name)
    }

    fn sort_downward(&self, list: &Typed) -> Option<String> {
        (list.ty == Type::INTS).then(|| format!("{}.sort((a, b) => b - a)", list.name))
    }

    fn reverse(&self, list: &Typed) -> String {
        format!("{}.reverse()", list.name)
    }

    fn number_in(&self, text: &str) -> String {
        format!("Number({text})")
    }

    fn digit_in(&self, character: &str) -> String {
        self.number_in(character)
    }

    fn reads_both_ways(&self, text: &str, piece: Option<(&str, &str)>) -> String {
        let piece = match piece {
            Some((first, last)) => format!("{text}.slice({first}, {last} + 1)"),
            None => text.to_owned(),
        };
        format!("{piece} === [...{piece}].reverse().join(\"\")")
    }
}
