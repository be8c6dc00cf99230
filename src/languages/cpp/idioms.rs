//! How C++ is written, for mending a solution.

use super::traps::TRAPS;
use crate::languages::idioms::{Idioms, Library, Semantics, Spellings, Switches, Typed, c_family};
use crate::values::Type;

pub static IDIOMS: Idioms = Idioms {
    constructs: include_str!("constructs.scm"),
    words: c_family::WORDS,
    library: Library {
        types: &[
            ("void", Type::NOTHING),
            ("bool", Type::BOOL),
            ("char", Type::CHAR),
            ("string", Type::TEXT),
            ("string_view", Type::TEXT),
            ("bitset", Type::BOOL.list()),
            ("int", Type::INT),
            ("long", Type::INT),
            ("long long", Type::INT),
            ("short", Type::INT),
            ("size_t", Type::INT),
            ("unsigned", Type::INT),
            ("unsigned int", Type::INT),
            ("set", Type::SET),
            ("multiset", Type::SET),
            ("unordered_set", Type::SET),
            ("unordered_multiset", Type::SET),
            ("map", Type::MAP),
            ("multimap", Type::MAP),
            ("unordered_map", Type::MAP),
        ],
        list_types: &["vector", "list", "deque", "stack", "queue", "priority_queue", "array"],
        results: &[
            ("accumulate", Type::INT),
            ("abs", Type::INT),
            ("min", Type::INT),
            ("max", Type::INT),
            ("stoi", Type::INT),
            ("substr", Type::TEXT),
            ("to_string", Type::TEXT),
        ],
        lengths: &["size", "length"],
        getters: &["at", "back", "front", "top"],
        copiers: &[],
        fillers: &[],
        ranges: &[],
        enumerators: &[],
        adders: &["push_back", "emplace_back", "push", "insert", "append"],
        removers: &["pop", "pop_back", "erase"],
        swappers: &["swap"],
        sorters: &["sort", "stable_sort"],
        substrings: &["substr"],
        confused_functions: &[
            &["min", "max"],
            &["front", "back"],
            &["push_back", "push_front"],
            &["toupper", "tolower"],
        ],
        confused_types: &[
            ("unordered_map", "map"),
            ("unordered_set", "set"),
            ("unordered_multiset", "multiset"),
            ("set", "multiset"),
            ("size_t", "int"),
        ],
        random: "rand random_device random_shuffle shuffle mt19937",
        far_reaching: "system popen fork vfork kill syscall socket dlopen asm __asm__ fopen freopen open creat tmpfile \
            rename unlink rmdir mkdir truncate fstream ifstream ofstream wofstream filebuf filesystem thread jthread \
            async execl execlp execle execv execvp execve posix_spawn",
        is_plain_module,
    },
    semantics: Semantics {
        checks_types: true,
        assignment_declares: false,
        letters_are_texts: false,
        copies_lists: true,
        unset_locals_hold_garbage: true,
        pointers_are_arrays: false,
        shares_default_values: false,
    },
    spell: &CppSpellings,
    traps: TRAPS,
    switches: Some(Switches {
        build_milliseconds: 800,
        to_bool: "(bool)",
        mismatch_is_reported_late: true,
        no_result: None,
        globals_start_early: true,
    }),
};

fn is_plain_module(header: &str) -> bool {
    const PLAIN: &str =
        "bits/stdc++.h assert.h conio.h ctype.h limits.h math.h stdbool.h stdint.h stdio.h stdlib.h string.h time.h";
    let header = header.trim_matches(['<', '>', '"']);
    let is_standard = !header.contains(['.', '/']);
    is_standard || PLAIN.split_whitespace().any(|plain| plain == header)
}

struct CppSpellings;

impl Spellings for CppSpellings {
    fn declare(&self, name: &str, value: &str) -> String {
        format!("auto {name} = {value}")
    }

    fn declare_set(&self, name: &str) -> String {
        format!("set<int> {name}")
    }

    fn length(&self, of: &Typed) -> Option<String> {
        if of.is_array() { None } else { Some(format!("{}.size()", of.name)) }
    }

    fn last_item(&self, of: &Typed) -> String {
        format!("{}.back()", of.name)
    }

    fn has_items(&self, of: &Typed) -> String {
        format!("!{}.empty()", of.name)
    }

    fn contains(&self, of: &Typed, item: &str) -> String {
        let name = &of.name;
        if of.ty.is_list() {
            format!("count({name}.begin(), {name}.end(), {item})")
        } else {
            format!("{name}.count({item})")
        }
    }

    fn add(&self, to: &Typed, item: &str) -> String {
        let method = if to.ty == Type::SET { "insert" } else { "push_back" };
        format!("{}.{method}({item})", to.name)
    }

    fn insert(&self, into: &Typed, index: &str, item: &str) -> String {
        format!("{}.insert({index}, {item})", into.name)
    }

    fn take_back(&self, from: &Typed, method: &str, item: &str) -> Vec<String> {
        let name = &from.name;
        if from.ty == Type::SET || method == "insert" {
            vec![format!("{name}.erase({item})")]
        } else if method == "push" {
            vec![format!("{name}.pop()")]
        } else if from.ty == Type::TEXT && !item.starts_with('\'') {
            let item = if item.contains(" + ") { format!("({item})") } else { item.to_owned() };
            vec![format!("{name}.pop_back()"), format!("{name}.resize({name}.size() - {item}.size())")]
        } else {
            vec![format!("{name}.pop_back()")]
        }
    }

    /// To save a list is to copy it.
    fn copies(&self, _list: &Typed) -> Vec<String> {
        Vec::new()
    }

    fn sort(&self, list: &Typed) -> String {
        format!("sort({0}.begin(), {0}.end())", list.name)
    }

    fn sort_downward(&self, list: &Typed) -> Option<String> {
        Some(format!("sort({0}.rbegin(), {0}.rend())", list.name))
    }

    fn reverse(&self, list: &Typed) -> String {
        format!("reverse({0}.begin(), {0}.end())", list.name)
    }

    fn number_in(&self, text: &str) -> String {
        format!("stoi({text})")
    }

    fn reads_both_ways(&self, text: &str, piece: Option<(&str, &str)>) -> String {
        match piece {
            Some((first, last)) => {
                format!("equal({text}.begin() + {first}, {text}.begin() + {last}, {text}.rend() - {last} - 1)")
            }
            None => format!("equal({text}.begin(), {text}.end(), {text}.rbegin())"),
        }
    }
}
