//! What the app is for, at 80×24.

use crate::NEWSPAPER;
use crate::pty::{END, ESC, HOME, LEFT, Pty, RIGHT};

#[test]
fn eight_queens_runs_pauses_steps_both_ways_and_finds_92() {
    let mut pty = Pty::app("queens 8");
    pty.sees("running").sees_it_move().types(" ").sees("paused");
    let step = pty.step().unwrap();
    let board = board_of(&pty);
    pty.types(RIGHT).sees_step(step + 1).types(LEFT).sees_step(step);
    assert_eq!(board_of(&pty), board);
    pty.types(LEFT).sees_step(step - 1).types(" ").sees("running");
    pty.types(&"+".repeat(30)).sees("finished").sees("92 solutions in 21,982 steps").sees("92 found");
    assert_eq!(board_of(&pty).matches('♛').count(), 8);
    pty.types(HOME).sees_step(0).types("q").ends_restored(0);
}

fn board_of(pty: &Pty) -> String {
    pty.text().lines().skip(2).take(17).flat_map(|line| line.chars().take(46)).collect()
}

#[test]
fn the_newspaper_puzzle_is_typed_and_solved_on_screen() {
    let mut pty = Pty::app("sudoku");
    pty.types_cells(NEWSPAPER).sees("one solution");
    assert_eq!(pty.grid(), NEWSPAPER);
    pty.types("\r").sees("running").sees_it_move().types(&"+".repeat(30)).sees("Solved in 50,228 steps");
    let solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    assert_eq!(pty.grid(), solution, "{}", pty.text());
    assert_eq!(pty.types("e").sees("Sudoku editor").grid(), NEWSPAPER);
    pty.types("q").ends_restored(0);
}

#[test]
fn keys_are_answered_during_the_slow_sudoku_at_full_speed() {
    let mut pty = Pty::app("sudoku slow --speed max");
    pty.sees("running").sees_it_move().types("?").sees("all keys").sees("paused");
    pty.types(ESC).until("the help to close", |pty| !pty.text().contains("all keys")).types(" ");
    let step = pty.sees_it_move().types(" ").sees("paused").step().unwrap();
    assert!(step < 830_103_484);
    pty.types(LEFT).sees_step(step - 1).types(" ").sees("running").types("q").ends_restored(0);
}

#[test]
fn a_jump_to_the_end_of_30_queens_is_cancelled() {
    let mut pty = Pty::app("queens 30 --paused");
    pty.sees_step(0).types(END).sees("Esc cancels").sees_it_move().types(ESC).sees("Cancelled").sees("paused");
    let step = pty.step().unwrap();
    pty.types(RIGHT).sees_step(step + 1).types("q").ends_restored(0);
}
