//! Every option of every command, and every command that a message advises, through the real binary.
//!
//! The options are read from the binary's help and the advice from the messages, so neither can be added without a
//! test. An option's case goes in `cases.rs`, and a file that it needs in `files/`.

mod advice;
mod cases;
mod effects;
mod folder;
mod help;
#[cfg(unix)]
#[path = "../terminal/pty.rs"]
pub mod pty;
#[path = "../support/mod.rs"]
pub mod support;

use std::collections::BTreeSet;

use rayon::prelude::*;
use support::printed;

#[test]
fn every_option_in_the_help_has_a_case() {
    let tested: BTreeSet<_> =
        cases::all().iter().map(|case| format!("{} {}", case.command(), case.option_name())).collect();
    let mut offered = BTreeSet::new();
    for command in help::commands() {
        let own_options = help::options_of(command).into_iter().filter(|name| name != "--lang" && name != "--help");
        offered.extend(own_options.map(|option| format!("{command} {option}")));
    }
    let untested: Vec<_> = offered.difference(&tested).collect();
    let gone: Vec<_> = tested.difference(&offered).collect();
    assert!(untested.is_empty() && gone.is_empty(), "add to cases.rs: {untested:?}\nnot in the help: {gone:?}");
}

#[test]
fn every_option_has_its_effect() {
    let has_python = support::has_toolchain("py");
    let mut cases = cases::all();
    cases.retain(|case| has_python || !case.line.contains(".py"));
    let failures: Vec<_> = cases.par_iter().filter_map(|case| case.check().err()).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn every_command_has_help_in_both_languages() {
    for command in help::commands() {
        assert!(printed(&format!("{command} -h --lang en")).contains(&format!("Usage:\n  tui-backtrack {command}")));
        assert!(printed(&format!("{command} --help --lang zh-CN")).contains("用法"));
    }
}
