//! The commands at a shell's prompt: what they say while they work, and their completions.

use crate::pty::Pty;
use crate::support::is_installed;

fn empty_grid() -> String {
    ".".repeat(81)
}

#[test]
fn a_search_that_stays_silent_says_so_and_names_a_way_out() {
    Pty::script("exec tui-backtrack solve queens 50 --limit 1").sees("very long; --strategy fewest");
    Pty::script(&format!("exec tui-backtrack count sudoku {}", empty_grid())).sees("still counting");
    Pty::script("exec tui-backtrack trace queens 50 --summary").sees("still searching");
}

#[test]
fn long_work_into_a_file_shows_its_progress() {
    let grid = empty_grid();
    Pty::script(&format!("exec tui-backtrack solve sudoku {grid} --all >/dev/null")).sees("Solutions so far: ");
    Pty::script(&format!("exec tui-backtrack count sudoku {grid} --limit 50000000000 >out")).sees("0%");
    Pty::script("exec tui-backtrack generate --count 10000000 >out").sees("0%");
}

#[test]
fn the_screen_follows_a_resize_after_an_unknown_key() {
    let mut pty = Pty::app("queens 8 --paused");
    // Keypad 5, of which crossterm makes nothing.
    pty.sees_step(0).types("\x1b[C").sees_step(1).types("\x1b[E");
    pty.resize(20, 5).until("a smaller picture", |pty| pty.step().is_none() && !pty.text().trim().is_empty());
}

#[test]
fn zsh_completes_options_and_their_values_after_a_problem() {
    if is_installed("zsh") {
        let setup = r#"fpath=($HOME $fpath); autoload -U compinit; compinit -u; PS1="ready> ""#;
        let script = format!("tui-backtrack completions zsh >_tui-backtrack; echo '{setup}' >.zshrc; exec zsh -d");
        let mut pty = Pty::script(&script);
        pty.sees("ready>");
        for (typed, completed) in [
            ("queens --strategy few", "queens --strategy fewest-candidates"),
            ("queens 8 --pau", "queens 8 --paused"),
            ("solve sudoku _tui", "solve sudoku _tui-backtrack"),
            ("count queens 8 --thr", "count queens 8 --threads"),
            ("solve _tui", "solve _tui-backtrack"),
            ("help palin", "help palindromes"),
        ] {
            pty.types(&format!("\x15tui-backtrack {typed}\t")).sees(completed);
        }
    }
}

#[test]
fn fish_offers_files_only_where_one_may_stand() {
    if is_installed("fish") {
        for (typed, offered, has_files) in [
            ("help ", "palindromes", false),
            ("queens --strategy ", "forward-check", false),
            ("solve ", "queens", true),
        ] {
            let ask = format!(r#"tui-backtrack completions fish | source; complete -C "tui-backtrack {typed}""#);
            let mut pty = Pty::script(&format!("touch mine.py; fish -c '{ask}'"));
            assert_eq!((pty.status(), pty.wrote(offered), pty.wrote("mine.py")), (0, true, has_files), "{typed}");
        }
    }
}
