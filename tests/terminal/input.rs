//! Keys, pastes and pipes, as terminals deliver them.

use crate::pty::{ESC, Pty, RIGHT};
use crate::{NEWSPAPER, TWENTY_GIVENS};

/// A terminal sends a pasted line end as a bare CR.
fn as_pasted(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\n', "\r")
}

#[test]
fn a_csv_file_that_comes_as_keys_runs_no_command() {
    let csv = include_str!("../samples/kaggle-quizzes.csv");
    assert!(csv.starts_with('q'));
    let mut pty = Pty::app("sudoku");
    pty.types_cells(TWENTY_GIVENS).types(&as_pasted(csv)).sees("2 puzzles");
    pty.types(ESC).until("the list to close", |pty| !pty.text().contains("2 puzzles"));
    assert_eq!(pty.sees("Sudoku editor").grid(), format!("{TWENTY_GIVENS:0<81}"));
}

#[test]
fn a_puzzle_typed_at_the_speed_of_a_paste_fills_the_grid() {
    assert_eq!(Pty::app("sudoku").sees("0 givens").types(NEWSPAPER).sees("one solution").grid(), NEWSPAPER);
}

#[test]
fn no_key_of_a_3000_byte_burst_is_lost() {
    for (key, count) in [("l", 3000), (RIGHT, 1000)] {
        let mut pty = Pty::app("queens 8 --paused");
        pty.sees_step(0).types(&key.repeat(count)).sees_step(count as u64).types("q").ends_restored(0);
    }
}

#[test]
fn half_an_escape_sequence_does_not_stop_the_animation() {
    let mut pty = Pty::app("queens 30 --speed 100");
    let step = pty.sees_it_move().types("\x1b[").step().unwrap();
    pty.until("50 more steps", |pty| pty.step() > Some(step + 50));
    pty.types("C").sees("paused").types("q").ends_restored(0);
}

#[test]
fn a_bracketed_paste_may_end_its_lines_with_bare_carriage_returns() {
    let paste = format!("\x1b[200~{}\x1b[201~", as_pasted(include_str!("../samples/euler-96.txt")));
    Pty::app("sudoku").sees("0 givens").types(&paste).sees("3 puzzles").types("\r").sees("one solution");
}

#[test]
fn with_a_puzzle_piped_in_the_keys_come_from_the_terminal() {
    let mut pty = Pty::script(&format!("echo {NEWSPAPER} | tui-backtrack sudoku -"));
    assert_eq!(pty.sees("one solution").grid(), NEWSPAPER);
    pty.types("\r").sees("running").types("q").ends_restored(0);
}

#[test]
fn backspace_and_enter_work_in_both_of_their_forms() {
    for (backspace, enter) in [("\x7f", "\r"), ("\x08", "\n")] {
        Pty::app("sudoku").types_cells("123").types(backspace).sees("2 givens").types(enter).sees("r2c1");
    }
}

#[test]
fn a_click_chooses_a_cell() {
    Pty::app("sudoku").sees("r1c1").types("\x1b[<0;15;7M\x1b[<0;15;7m").sees("r2c3");
}
