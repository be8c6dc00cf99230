//! What `check` must know of a language to read and edit its code: keywords, library names and rules, as plain data.
//! Each language fills one [`Idioms`] in its own `idioms.rs`.

use super::spellings::Spellings;
use super::trap::Trap;
use crate::values::Type;

pub struct Idioms {
    /// A tree-sitter query that gives the language's constructs the names of `tree/construct.rs`. `@if` names a
    /// node, and `@if.test` a part of it. Where two patterns name one node, the later wins.
    pub constructs: &'static str,
    pub words: Words,
    pub library: Library,
    pub semantics: Semantics,
    /// Writes new code in the language, such as a copy of a list.
    pub spell: &'static dyn Spellings,
    /// The mistakes that are typical of this language alone, each with its mend.
    pub traps: &'static [Trap],
    /// `None` for a language that needs no compiler, where each edited text is simply loaded.
    pub switches: Option<Switches>,
}

pub struct Words {
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    /// `true` and `false`.
    pub yes: &'static str,
    pub no: &'static str,
    pub else_if: &'static str,
    /// The division that drops the remainder.
    pub divided_by: &'static str,
    pub empty_list: &'static str,
    /// `self` or `this`.
    pub own_object: &'static str,
    pub statement_end: &'static str,
    /// What stands between two statements on one line.
    pub between_statements: &'static str,
    pub comment: &'static str,
}

/// The names of the standard types and functions, by what they do.
pub struct Library {
    /// A type's name, and what we take it for.
    pub types: &'static [(&'static str, Type)],
    /// Those that take the type of their items in `<>`.
    pub list_types: &'static [&'static str],
    /// Functions whose result always has this type.
    pub results: &'static [(&'static str, Type)],
    /// Functions and fields that give a length: `len`, `size`.
    pub lengths: &'static [&'static str],
    /// Methods that give one item of their object.
    pub getters: &'static [&'static str],
    /// Functions that give a new list with the items of their object or argument.
    pub copiers: &'static [&'static str],
    /// Methods that give a list in which every item is their argument.
    pub fillers: &'static [&'static str],
    /// Functions that give the numbers from a start to an end, for a loop.
    pub ranges: &'static [&'static str],
    /// Functions that pair each item with its index, for a loop.
    pub enumerators: &'static [&'static str],
    /// Methods that add an item to a collection: `append`, `push_back`.
    pub adders: &'static [&'static str],
    /// Methods that take one out: `pop`.
    pub removers: &'static [&'static str],
    pub swappers: &'static [&'static str],
    pub sorters: &'static [&'static str],
    pub substrings: &'static [&'static str],
    /// Functions that learners take for one another.
    pub confused_functions: &'static [&'static [&'static str]],
    /// A container, and the one that may have been meant.
    pub confused_types: &'static [(&'static str, &'static str)],
    /// Names whose use can make two runs differ, with spaces between them.
    pub random: &'static str,
    /// Names whose use may do more than compute and print, with spaces between them.
    pub far_reaching: &'static str,
    /// Whether this module, header or package only computes and prints.
    pub is_plain_module: fn(&str) -> bool,
}

pub struct Semantics {
    /// A compiler refuses a value of the wrong type.
    pub checks_types: bool,
    /// A variable comes to be by its first assignment, and lasts to the end of the function.
    pub assignment_declares: bool,
    /// A text of one letter stands for a character.
    pub letters_are_texts: bool,
    /// A list is copied when it is passed or saved, unless it is taken by reference.
    pub copies_lists: bool,
    /// A local variable with no value holds whatever was in its memory.
    pub unset_locals_hold_garbage: bool,
    /// A pointer is how an array is held and passed.
    pub pointers_are_arrays: bool,
    /// A parameter's default value is made once, and serves every call.
    pub shares_default_values: bool,
}

/// Compiling is slow, so many edits go into one program, each as `tb_edit == 7 ? new : old`, and a run switches one
/// on. This is what that takes in a language.
pub struct Switches {
    /// About how much processor time it takes to build and start a short program.
    pub build_milliseconds: u64,
    /// The cast that turns the bracketed expression after it into a truth value.
    pub to_bool: &'static str,
    /// Whether the compiler reports a value of the wrong type on the line where the two sides of `?:` meet.
    pub mismatch_is_reported_late: bool,
    /// Ends a function that must not run off its end without a result. `None` if that compiles.
    pub no_result: Option<&'static str>,
    /// Whether global and static variables get their values before an edit is switched on, so that none can change them.
    pub globals_start_early: bool,
}
