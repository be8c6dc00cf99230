//! How Java is written, for mending a solution.

use super::traps::TRAPS;
use crate::languages::idioms::{Idioms, Library, Semantics, Spellings, Switches, Typed, Words, c_family};
use crate::values::Type;

pub static IDIOMS: Idioms = Idioms {
    constructs: include_str!("constructs.scm"),
    words: Words { empty_list: "new ArrayList<>()", ..c_family::WORDS },
    library: Library {
        types: &[
            ("void", Type::NOTHING),
            ("boolean", Type::BOOL),
            ("Boolean", Type::BOOL),
            ("char", Type::CHAR),
            ("Character", Type::CHAR),
            ("String", Type::TEXT),
            ("StringBuilder", Type::TEXT),
            ("StringBuffer", Type::TEXT),
            ("int", Type::INT),
            ("Integer", Type::INT),
            ("long", Type::INT),
            ("Long", Type::INT),
            ("short", Type::INT),
            ("Set", Type::SET),
            ("HashSet", Type::SET),
            ("TreeSet", Type::SET),
            ("LinkedHashSet", Type::SET),
            ("Map", Type::MAP),
            ("HashMap", Type::MAP),
            ("TreeMap", Type::MAP),
            ("LinkedHashMap", Type::MAP),
        ],
        list_types: &["List", "ArrayList", "LinkedList", "Deque", "ArrayDeque", "Stack", "Queue", "PriorityQueue"],
        results: &[
            ("sum", Type::INT),
            ("abs", Type::INT),
            ("min", Type::INT),
            ("max", Type::INT),
            ("parseInt", Type::INT),
            ("substring", Type::TEXT),
            ("toString", Type::TEXT),
            ("join", Type::TEXT),
        ],
        lengths: &["size", "length"],
        getters: &["get", "charAt", "peek", "getLast", "pop"],
        copiers: &["clone"],
        fillers: &[],
        ranges: &[],
        enumerators: &[],
        adders: &["add", "addLast", "push", "offer", "append"],
        removers: &["pop", "remove", "removeLast", "removeFirst", "poll", "pollLast"],
        swappers: &["swap"],
        sorters: &["sort", "sorted"],
        substrings: &["substring"],
        confused_functions: &[
            &["min", "max"],
            &["toUpperCase", "toLowerCase"],
            &["getFirst", "getLast"],
            &["peek", "peekLast"],
            &["add", "addFirst"],
            &["addLast", "addFirst"],
            &["add", "addAll"],
            &["add", "push"],
            &["poll", "pollLast"],
            &["removeFirst", "removeLast"],
            &["pop", "remove", "removeLast"],
            &["peek", "poll"],
            &["put", "putIfAbsent"],
        ],
        confused_types: &[
            ("HashMap", "TreeMap"),
            ("HashSet", "TreeSet"),
            ("LinkedList", "PriorityQueue"),
            ("ArrayDeque", "PriorityQueue"),
        ],
        random: "Random random shuffle ThreadLocalRandom",
        far_reaching: "Runtime Process ProcessBuilder ProcessHandle Thread Class ClassLoader reflect nio net sql prefs \
            logging zip File Files FileWriter FileOutputStream RandomAccessFile PrintWriter PrintStream Formatter \
            loadLibrary getMethod",
        is_plain_module,
    },
    semantics: Semantics {
        checks_types: true,
        assignment_declares: false,
        letters_are_texts: false,
        copies_lists: false,
        unset_locals_hold_garbage: false,
        pointers_are_arrays: false,
        shares_default_values: false,
    },
    spell: &JavaSpellings,
    traps: TRAPS,
    switches: Some(Switches {
        build_milliseconds: 1800,
        to_bool: "",
        mismatch_is_reported_late: false,
        no_result: Some("throw new IllegalStateException();"),
        globals_start_early: false,
    }),
};

fn is_plain_module(package: &str) -> bool {
    const PLAIN: &[&str] = &["java.util", "java.lang", "java.io", "java.math", "java.text", "javafx.util"];
    PLAIN.iter().any(|plain| package.starts_with(plain))
}

struct JavaSpellings;

impl Spellings for JavaSpellings {
    fn declare(&self, name: &str, value: &str) -> String {
        format!("var {name} = {value}")
    }

    fn declare_set(&self, name: &str) -> String {
        format!("Set<Integer> {name} = new HashSet<>()")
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
        let member = match of.ty {
            _ if of.is_array() => "length",
            Type::TEXT => "length()",
            _ => "size()",
        };
        Some(format!("{}.{member}", of.name))
    }

    fn item(&self, of: &Typed, index: &str) -> String {
        match of.ty {
            _ if of.is_array() => format!("{}[{index}]", of.name),
            Type::TEXT => format!("{}.charAt({index})", of.name),
            _ => format!("{}.get({index})", of.name),
        }
    }

    fn last_item(&self, of: &Typed) -> String {
        self.item(of, &format!("{} - 1", self.length(of).unwrap_or_default()))
    }

    fn has_items(&self, of: &Typed) -> String {
        format!("!{}.isEmpty()", of.name)
    }

    fn contains(&self, of: &Typed, item: &str) -> String {
        let method = if of.ty == Type::MAP { "containsKey" } else { "contains" };
        format!("{}.{method}({item})", of.name)
    }

    fn add(&self, to: &Typed, item: &str) -> String {
        format!("{}.add({item})", to.name)
    }

    fn insert(&self, into: &Typed, index: &str, item: &str) -> String {
        format!("{}.add({index}, {item})", into.name)
    }

    fn take_back(&self, from: &Typed, method: &str, item: &str) -> Vec<String> {
        let name = &from.name;
        let is_text = from.ty == Type::TEXT;
        if from.ty == Type::SET {
            vec![format!("{name}.remove({item})")]
        } else if method == "push" {
            vec![format!("{name}.pop()")]
        } else if is_text {
            let item = if item.contains(" + ") { format!("({item})") } else { item.to_owned() };
            let shorten = |by: &str| match method {
                "append" => format!("{name}.setLength({name}.length() - {by})"),
                _ => format!("{name} = {name}.substring(0, {name}.length() - {by})"),
            };
            vec![shorten("1"), shorten(&format!("{item}.length()"))]
        } else if from.type_name.contains("Deque") {
            vec![format!("{name}.removeLast()")]
        } else {
            vec![format!("{name}.remove({name}.size() - 1)")]
        }
    }

    fn copies(&self, list: &Typed) -> Vec<String> {
        let name = &list.name;
        vec![if list.is_array() { format!("{name}.clone()") } else { format!("new ArrayList<>({name})") }]
    }

    fn sort(&self, list: &Typed) -> String {
        let name = &list.name;
        if list.is_array() {
            format!("Arrays.sort({name})")
        } else if list.ty.depth > 1 {
            format!("{name}.sort(Comparator.comparing(Object::toString))")
        } else {
            format!("Collections.sort({name})")
        }
    }

    fn sort_downward(&self, _list: &Typed) -> Option<String> {
        None
    }

    fn reverse(&self, list: &Typed) -> String {
        format!("Collections.reverse({})", list.name)
    }

    fn number_in(&self, text: &str) -> String {
        format!("Integer.parseInt({text})")
    }

    fn reads_both_ways(&self, text: &str, piece: Option<(&str, &str)>) -> String {
        let piece = match piece {
            Some((first, last)) => format!("{text}.substring({first}, {last} + 1)"),
            None => text.to_owned(),
        };
        format!("{piece}.contentEquals(new StringBuilder({piece}).reverse())")
    }
}
