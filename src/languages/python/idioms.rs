//! How Python is written, for mending a solution.

use super::traps::TRAPS;
use crate::languages::idioms::{Idioms, Library, Semantics, Spellings, Typed, Words};
use crate::values::Type;

pub static IDIOMS: Idioms = Idioms {
    constructs: include_str!("constructs.scm"),
    words: Words {
        and: "and",
        or: "or",
        not: "not ",
        yes: "True",
        no: "False",
        else_if: "elif",
        divided_by: "//",
        empty_list: "[]",
        own_object: "self",
        statement_end: "",
        between_statements: "; ",
        comment: "#",
    },
    library: Library {
        types: &[],
        list_types: &[],
        results: &[
            ("sum", Type::INT),
            ("abs", Type::INT),
            ("min", Type::INT),
            ("max", Type::INT),
            ("int", Type::INT),
            ("ord", Type::INT),
            ("count", Type::INT),
            ("range", Type::INTS),
            ("divmod", Type::INTS),
            ("set", Type::SET),
            ("dict", Type::MAP),
            ("defaultdict", Type::MAP),
            ("Counter", Type::MAP),
            ("str", Type::TEXT),
            ("join", Type::TEXT),
        ],
        lengths: &["len"],
        getters: &["get", "pop"],
        copiers: &["list", "sorted", "deque", "reversed", "copy"],
        fillers: &[],
        ranges: &["range"],
        enumerators: &["enumerate"],
        adders: &["append", "add", "insert", "extend"],
        removers: &["pop", "remove", "discard", "popleft"],
        swappers: &[],
        sorters: &["sort", "sorted"],
        substrings: &[],
        confused_functions: &[
            &["append", "extend"],
            &["append", "appendleft"],
            &["any", "all"],
            &["upper", "lower"],
            &["min", "max"],
            &["pop", "popleft"],
            &["pop", "remove"],
            &["combinations", "permutations"],
            &["startswith", "endswith"],
        ],
        confused_types: &[],
        random: "random shuffle randint randrange sample secrets",
        far_reaching: "open exec eval compile __import__ __builtins__ __subclasses__ breakpoint getattr globals modules \
            os io subprocess shutil pathlib socket",
        is_plain_module,
    },
    semantics: Semantics {
        checks_types: false,
        assignment_declares: true,
        letters_are_texts: true,
        copies_lists: false,
        unset_locals_hold_garbage: false,
        pointers_are_arrays: false,
        shares_default_values: true,
    },
    spell: &PythonSpellings,
    traps: TRAPS,
    switches: None,
};

fn is_plain_module(module: &str) -> bool {
    const PLAIN: &str = "__future__ array bisect collections copy dataclasses enum functools heapq itertools json \
        math operator pprint queue random re sortedcontainers string sys time typing";
    let package = module.split(['.', ' ']).next().unwrap_or_default();
    PLAIN.split_whitespace().any(|plain| plain == package)
}

struct PythonSpellings;

impl Spellings for PythonSpellings {
    fn if_head(&self, test: &str) -> String {
        format!("if {test}:")
    }

    fn while_head(&self, test: &str) -> String {
        format!("while {test}:")
    }

    fn counting_head(&self, counter: &str, end: &str) -> String {
        format!("for {counter} in range({end}):")
    }

    fn declare(&self, name: &str, value: &str) -> String {
        format!("{name} = {value}")
    }

    fn declare_set(&self, name: &str) -> String {
        format!("{name} = set()")
    }

    fn number_parameter(&self, name: &str) -> String {
        name.to_owned()
    }

    fn use_outer(&self, name: &str) -> Option<String> {
        Some(format!("nonlocal {name}"))
    }

    fn step(&self, counter: &str, sign: char) -> String {
        format!("{counter} {sign}= 1")
    }

    fn length(&self, of: &Typed) -> Option<String> {
        Some(format!("len({})", of.name))
    }

    fn last_item(&self, of: &Typed) -> String {
        self.item(of, "-1")
    }

    fn has_items(&self, of: &Typed) -> String {
        of.name.clone()
    }

    fn contains(&self, of: &Typed, item: &str) -> String {
        format!("{item} in {}", of.name)
    }

    fn add(&self, to: &Typed, item: &str) -> String {
        let method = if to.ty == Type::SET { "add" } else { "append" };
        format!("{}.{method}({item})", to.name)
    }

    fn insert(&self, into: &Typed, index: &str, item: &str) -> String {
        format!("{}.insert({index}, {item})", into.name)
    }

    fn take_back(&self, from: &Typed, method: &str, item: &str) -> Vec<String> {
        let name = &from.name;
        if method == "add" {
            vec![format!("{name}.remove({item})")]
        } else if from.ty == Type::TEXT || from.ty == Type::CHAR {
            vec![format!("{name} = {name}[:-1]"), format!("{name} = {name}[:-len({item})]")]
        } else if method == "+" {
            vec![format!("{name} = {name}[:-1]")]
        } else {
            vec![format!("{name}.pop()")]
        }
    }

    fn copies(&self, list: &Typed) -> Vec<String> {
        let name = &list.name;
        let whole = format!("{name}[:]");
        let each_row = format!("[row[:] for row in {name}]");
        let rows_as_texts = format!("[\"\".join(row) for row in {name}]");
        let as_text = format!("\"\".join({name})");
        if list.ty.depth > 1 { vec![rows_as_texts, each_row, whole] } else { vec![whole, as_text, rows_as_texts] }
    }

    fn sort(&self, list: &Typed) -> String {
        format!("{}.sort()", list.name)
    }

    fn sort_downward(&self, list: &Typed) -> Option<String> {
        Some(format!("{}.sort(reverse=True)", list.name))
    }

    fn reverse(&self, list: &Typed) -> String {
        format!("{}.reverse()", list.name)
    }

    fn number_in(&self, text: &str) -> String {
        format!("int({text})")
    }

    fn digit_in(&self, character: &str) -> String {
        self.number_in(character)
    }

    fn reads_both_ways(&self, text: &str, piece: Option<(&str, &str)>) -> String {
        let piece = match piece {
            Some((first, last)) => format!("{text}[{first}:{last} + 1]"),
            None => text.to_owned(),
        };
        format!("{piece} == {piece}[::-1]")
    }
}
