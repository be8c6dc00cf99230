//! However the app ends or stops, the terminal is left as it was found.

use std::fs;
use std::process::{Command, Stdio};

use libc::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};

use crate::pty::{BINARY, Pty, RIGHT};

const ENDLESS: &str = "queens 30 --speed max";

#[test]
fn q_and_ctrl_c_restore_the_terminal_and_what_it_showed() {
    for key in ["q", "\x03"] {
        let mut pty = Pty::script(&format!("echo before; exec tui-backtrack {ENDLESS}"));
        pty.is_taken_over().types(key).ends_restored(0);
        assert_eq!(pty.text().trim_end(), "before");
    }
}

#[test]
fn signals_restore_the_terminal() {
    for signal in [SIGTERM, SIGINT, SIGQUIT, SIGHUP] {
        for arguments in [ENDLESS, "sudoku"] {
            Pty::app(arguments).is_taken_over().signal(signal).ends_restored(0);
        }
    }
}

#[test]
fn a_mistake_is_named_before_the_terminal_is_touched() {
    let mut pty = Pty::app(&format!("sudoku {}55 --paused", ".".repeat(79)));
    pty.ends_restored(2).sees("r9c8");
    assert!(!pty.wrote("\x1b"));
}

#[test]
fn a_terminal_without_a_keyboard_is_an_error_that_leaves_it_as_it_was() {
    let mut pty = Pty::custom("exec tui-backtrack queens </dev/null", (200, 24), |command| {
        command.set_controlling_tty(false);
    });
    pty.ends_restored(2).sees("cannot use the terminal").sees("tui-backtrack solve");
}

#[test]
fn without_a_terminal_it_points_to_solve() {
    for arguments in [&[][..], &["queens", "8"], &["sudoku"]] {
        let output = Command::new(BINARY).args(arguments).args(["--lang", "en"]).stdin(Stdio::null()).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len(), error.lines().count()), (Some(2), 0, 1));
        assert!(error.contains("tui-backtrack solve"), "{error}");
    }
    Pty::script("TERM=dumb tui-backtrack queens").ends_restored(2).sees("needs a terminal");
}

#[test]
fn closing_the_terminal_ends_the_app() {
    for arguments in [ENDLESS, "queens --paused", "sudoku"] {
        let status = Pty::app(arguments).is_taken_over().close().status();
        assert!(matches!(status, 0 | 2), "{arguments}: {status}");
    }
}

/// The shell outlives the terminal, so no signal reaches the app at all.
#[test]
fn closing_the_terminal_ends_the_app_with_sighup_ignored() {
    for (arguments, keys) in [(ENDLESS, ""), ("queens --paused", ""), ("sudoku", ""), ("sudoku", "\x1b[200~53")] {
        let mut pty = Pty::script(&format!("trap '' HUP; tui-backtrack {arguments}; echo $? >status"));
        pty.is_taken_over().types(keys).close().status();
        let status = fs::read_to_string(pty.home.path().join("status")).unwrap();
        assert!(matches!(status.trim(), "0" | "2"), "{arguments}: {status}");
    }
}

/// A shell with job control, which brings a stopped job back when it is given a line.
fn as_job(command: &str, meanwhile: &str) -> Pty {
    Pty::script(&format!("set -m; {command}; {meanwhile}; echo at the prompt; read line; fg"))
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_app_is_continued() {
    let app = "tui-backtrack queens 8 --step 27 --paused";
    for command in [app, &format!("sh -c '{app}; exit $?'")] {
        let mut pty = as_job(command, ":");
        let before = pty.sees_step(27).text();
        pty.types("\x1a").sees("at the prompt");
        assert_eq!(pty.changed_modes(), [""; 0]);
        pty.types("\n").is_taken_over().until("the same picture", |pty| pty.text() == before);
        pty.types(RIGHT).sees_step(28).types("q").ends_restored(0);
    }
}

#[test]
fn ctrl_z_does_not_freeze_a_terminal_that_has_no_shell() {
    Pty::app("queens 8 --paused").sees_step(0).types("\x1a").types(RIGHT).sees_step(1).types("q").ends_restored(0);
}

#[test]
fn the_modes_are_set_again_after_a_stop_that_came_unannounced() {
    let mut pty = as_job("mode=$(stty -g); tui-backtrack queens 8 --paused", r"stty $mode; printf '\033[?1049l'");
    pty.sees_step(0).signal_job(SIGSTOP).sees("at the prompt").types("\n").is_taken_over();
    pty.types(RIGHT).sees_step(1).types("q").ends_restored(0);
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back() {
    let mut pty = as_job("tui-backtrack queens 8 --paused", ":");
    pty.sees_step(0).signal_job(SIGTSTP).sees("at the prompt");
    assert_eq!(pty.changed_modes(), [""; 0]);
    pty.types("\n").is_taken_over().types(RIGHT).sees_step(1).types("q").ends_restored(0);
}

/// An interactive shell's `kill` sends SIGTERM and then SIGCONT.
#[test]
fn a_stopped_job_can_be_killed() {
    let kill = "bg; read line; kill -TERM %1; kill -CONT %1; wait %1; echo ended with $?";
    let mut pty = Pty::script(&format!("set -m; tui-backtrack queens 8 --paused; echo at the prompt; {kill}"));
    pty.sees_step(0).types("\x1a").sees("at the prompt").types("\n").sees("ended with 0").ends_restored(0);
}
