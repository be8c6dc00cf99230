//! What was typed outlives the process.

use libc::{SIGKILL, SIGTERM};

use crate::TWENTY_GIVENS;
use crate::pty::{ESC, Pty};

#[test]
fn the_givens_are_back_however_the_app_ended() {
    let endings: [fn(&mut Pty) -> &mut Pty; 3] = [|pty| pty.signal(SIGKILL), |pty| pty.signal(SIGTERM), Pty::close];
    for end in endings {
        let mut first = Pty::app("sudoku");
        end(first.types_cells(TWENTY_GIVENS).sees("20 givens")).status();
        let mut second = Pty::app_at(first.home.clone(), "sudoku");
        assert_eq!(second.sees("20 givens").grid(), format!("{TWENTY_GIVENS:0<81}"));
    }
}

#[test]
fn two_copies_keep_a_draft_each() {
    let mut first = Pty::app("sudoku");
    let mut second = Pty::app_at(first.sees("0 givens").home.clone(), "sudoku");
    second.sees("0 givens");
    first.types_cells("123");
    second.types_cells("98765");
    first.types("4").sees("4 givens").types("q").ends_restored(0);
    second.types("q").ends_restored(0);
    let mut third = Pty::app_at(first.home.clone(), "sudoku");
    assert_eq!(third.sees("4 givens").grid(), format!("{:0<81}", "1234"));
    third.types("\x0f").sees("earlier drafts").types("\r").sees("5 givens  98765");
    third.types(ESC).until("the list to close", |pty| !pty.text().contains("98765"));
}
