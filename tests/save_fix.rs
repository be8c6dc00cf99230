//! `check --save-fix` writes a new file that is right, and never replaces one.

pub mod support;

use std::fs;

use support::{Ran, command, finish, has_toolchain};
use tempfile::TempDir;

const WRONG: &str = include_str!("options/files/no-copy.py");

fn run_in(folder: &TempDir, line: &str) -> Ran {
    finish(command(line.split(' ')).current_dir(folder), "")
}

#[cfg(unix)]
#[test]
fn the_advised_command_saves_a_right_solution_as_the_old_one_was_saved() {
    if !has_toolchain("py") {
        return;
    }
    let folder = TempDir::new().unwrap();
    let comment_in_gbk = b"# \xbb\xd8\xcb\xdd\xcb\xe3\xb7\xa8\r\n";
    let saved = [comment_in_gbk, WRONG.replace('\n', "\r\n").as_bytes()].concat();
    fs::write(folder.path().join("a.py"), &saved).unwrap();
    fs::write(folder.path().join("a.fixed.py"), "mine").unwrap();
    let advised = "check a.py --save-fix a.fixed2.py";
    assert!(run_in(&folder, "check a.py --fix").out.contains(advised));
    assert_eq!(run_in(&folder, advised).status, 1);
    assert_eq!(fs::read(folder.path().join("a.py")).unwrap(), saved);
    assert!(fs::read(folder.path().join("a.fixed2.py")).unwrap().starts_with(comment_in_gbk));

    let again = run_in(&folder, "check a.fixed2.py --save-fix b.py");
    assert!(again.status == 0 && again.err.contains("no fix to save"), "{again:?}");
    assert!(!folder.path().join("b.py").exists());
}

#[test]
fn what_cannot_be_saved_is_refused_before_the_search() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.py"), WRONG).unwrap();
    for (line, cause) in [
        ("check a.py --save-fix a.py", "exists already"),
        ("check a.py --save-fix absent/b.py", "folder"),
        ("check . --save-fix b.py", "for one solution"),
    ] {
        let ran = run_in(&folder, line);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{line}: {ran:?}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("a.py")).unwrap(), WRONG);
}
