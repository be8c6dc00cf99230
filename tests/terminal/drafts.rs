//! What was typed outlives the process.

use std::fs;
use std::path::Path;
use std::rc::Rc;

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
    third.types("\x0f").sees("earlier drafts").types("\r").sees("5 givens").sees("9 │ 8 │ 7 ┃ 6 │ 5");
    third.types(ESC).until("the list to close", |pty| !pty.text().contains("5 givens"));
}

/// Release 64dd466 wrote these files, as a 16×16 grid and then a 9×9 one were typed into it.
#[test]
fn the_drafts_of_the_first_release_open_whole() {
    let home = Rc::new(tempfile::tempdir().unwrap());
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/drafts");
    let folder = home.path().join("data/tui-backtrack/drafts");
    fs::create_dir_all(&folder).unwrap();
    for name in ["draft-000001.txt", "draft-000002.txt"] {
        fs::copy(released.join(name), folder.join(name)).unwrap();
    }
    let mut pty = Pty::app_at(home, "sudoku");
    assert_eq!(pty.sees("20 givens").grid(), format!("{TWENTY_GIVENS:0<81}"));
    pty.types("\x0f").sees("earlier drafts").types("\r").sees("3 givens").sees("1  G  ·  A ┃");
}

/// Release 04ad905 wrote these files. The newest draft has a digit and two marks in its `.sdk`.
#[test]
fn a_draft_of_two_files_becomes_one_that_keeps_a_guess_and_reads_as_its_givens() {
    let home = Rc::new(tempfile::tempdir().unwrap());
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/drafts-of-two-files");
    let folder = home.path().join("data/tui-backtrack/drafts");
    fs::create_dir_all(&folder).unwrap();
    for name in ["draft-000002.txt", "draft-000002.sdk"] {
        fs::copy(released.join(name), folder.join(name)).unwrap();
    }
    let mut first = Pty::app_at(home.clone(), "sudoku");
    first.sees("1 of 51").sees("₂₆").types("lll[6").sees("depth 1").signal(SIGKILL).status();
    Pty::app_at(home, "sudoku").sees("2 of 51").sees("depth 1").types("]").sees("depth 0");

    let givens = fs::read(released.join("draft-000002.txt")).unwrap();
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let mut convert = std::process::Command::new(env!("CARGO_BIN_EXE_tui-backtrack"));
        let output = convert.arg("convert").arg(file.path()).args(["--format", "line"]).output().unwrap();
        assert_eq!(file.path().extension().unwrap(), "txt");
        assert_eq!((output.stdout, output.stderr), (givens.clone(), Vec::new()));
    }
}
