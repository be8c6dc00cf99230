//! How C is written, for mending a solution. It has no containers, so much has no spelling.

use super::traps::TRAPS;
use crate::languages::idioms::{Idioms, Library, NO_SPELLING, Semantics, Spellings, Switches, Typed, Words, c_family};
use crate::values::Type;

pub static IDIOMS: Idioms = Idioms {
    constructs: include_str!("constructs.scm"),
    words: Words { empty_list: "NULL", own_object: "", ..c_family::WORDS },
    library: Library {
        types: &[
            ("void", Type::NOTHING),
            ("bool", Type::BOOL),
            ("_Bool", Type::BOOL),
            ("char", Type::CHAR),
            ("char[]", Type::TEXT),
            ("int", Type::INT),
            ("long", Type::INT),
            ("long long", Type::INT),
            ("short", Type::INT),
            ("size_t", Type::INT),
            ("unsigned", Type::INT),
            ("unsigned int", Type::INT),
        ],
        list_types: &[],
        results: &[("abs", Type::INT), ("atoi", Type::INT), ("strcmp", Type::INT), ("strdup", Type::TEXT)],
        lengths: &["strlen"],
        getters: &[],
        copiers: &[],
        fillers: &[],
        ranges: &[],
        enumerators: &[],
        adders: &[],
        removers: &[],
        swappers: &["swap"],
        sorters: &["qsort"],
        substrings: &[],
        confused_functions: &[&["fmin", "fmax"], &["toupper", "tolower"]],
        confused_types: &[("size_t", "int")],
        random: "rand random",
        far_reaching: "system popen fork vfork kill syscall socket dlopen asm __asm__ fopen freopen open creat tmpfile \
            rename unlink rmdir mkdir truncate execl execlp execle execv execvp execve posix_spawn",
        is_plain_module,
    },
    semantics: Semantics {
        checks_types: true,
        assignment_declares: false,
        letters_are_texts: false,
        copies_lists: false,
        unset_locals_hold_garbage: true,
        pointers_are_arrays: true,
        shares_default_values: false,
    },
    spell: &CSpellings,
    traps: TRAPS,
    switches: Some(Switches {
        build_milliseconds: 200,
        to_bool: "!!",
        mismatch_is_reported_late: true,
        no_result: None,
        globals_start_early: true,
    }),
};

fn is_plain_module(header: &str) -> bool {
    const PLAIN: &str = "assert.h conio.h ctype.h float.h inttypes.h limits.h malloc.h math.h memory.h stdbool.h \
        stddef.h stdint.h stdio.h stdlib.h string.h strings.h time.h";
    PLAIN.split_whitespace().any(|plain| plain == header.trim_matches(['<', '>', '"']))
}

struct CSpellings;

impl CSpellings {
    /// By insertion, since `qsort` would need a function of its own. An item moves left while `sign` holds.
    fn sort_by(&self, list: &Typed, sign: &str) -> Option<String> {
        if list.ty != Type::INTS {
            return None;
        }
        let name = &list.name;
        Some(format!(
            "for (int a = 1; a < {name}Size; a++)\n    \
             for (int b = a, item = {name}[a]; b > 0 && {name}[b - 1] {sign} item; b--)\n        \
             {name}[b] = {name}[b - 1], {name}[b - 1] = item"
        ))
    }
}

impl Spellings for CSpellings {
    fn zeros(&self, variable: &Typed) -> &'static str {
        if variable.is_array() { "{0}" } else { "0" }
    }

    fn larger(&self, one: &str, other: &str) -> String {
        format!("{one} > {other} ? {one} : {other}")
    }

    fn smaller(&self, one: &str, other: &str) -> String {
        format!("{one} < {other} ? {one} : {other}")
    }

    fn declare(&self, name: &str, value: &str) -> String {
        format!("int {name} = {value}")
    }

    fn declare_set(&self, _name: &str) -> String {
        NO_SPELLING.into()
    }

    fn length(&self, of: &Typed) -> Option<String> {
        (of.ty == Type::TEXT).then(|| format!("strlen({})", of.name))
    }

    fn last_item(&self, _of: &Typed) -> String {
        NO_SPELLING.into()
    }

    fn has_items(&self, _of: &Typed) -> String {
        NO_SPELLING.into()
    }

    fn contains(&self, _of: &Typed, _item: &str) -> String {
        NO_SPELLING.into()
    }

    fn add(&self, _to: &Typed, _item: &str) -> String {
        NO_SPELLING.into()
    }

    fn insert(&self, _into: &Typed, _index: &str, _item: &str) -> String {
        NO_SPELLING.into()
    }

    fn take_back(&self, _from: &Typed, _method: &str, _item: &str) -> Vec<String> {
        vec![NO_SPELLING.into()]
    }

    fn clear(&self, _collection: &Typed) -> String {
        NO_SPELLING.into()
    }

    /// A copy needs a length, which `traps` looks for.
    fn copies(&self, _list: &Typed) -> Vec<String> {
        Vec::new()
    }

    fn sort(&self, list: &Typed) -> String {
        self.sort_by(list, ">").unwrap_or(NO_SPELLING.into())
    }

    fn sort_downward(&self, list: &Typed) -> Option<String> {
        self.sort_by(list, "<")
    }

    fn reverse(&self, _list: &Typed) -> String {
        NO_SPELLING.into()
    }

    fn number_in(&self, text: &str) -> String {
        format!("atoi({text})")
    }

    fn reads_both_ways(&self, _text: &str, _piece: Option<(&str, &str)>) -> String {
        NO_SPELLING.into()
    }
}
