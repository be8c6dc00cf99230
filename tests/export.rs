//! What `export` writes, keeps and says, through the real binary.

pub mod support;

use std::fs;

use support::{Ran, command, finish};
use tempfile::TempDir;

fn export(folder: &TempDir, line: &str) -> Ran {
    finish(command(["export"].into_iter().chain(line.split(' '))).current_dir(folder), "")
}

#[test]
fn a_source_file_is_replaced_only_if_it_is_our_export_unchanged_or_by_force() {
    let folder = TempDir::new().unwrap();
    for name in ["mine.py", "mine.CPP"] {
        let path = folder.path().join(name);
        assert_eq!(export(&folder, &format!("queens 4 -o {name}")).status, 0);
        assert_eq!(export(&folder, &format!("subsets 1,2,3 -o {name}")), Ran::quietly(0, ""));
        let ours = fs::read_to_string(&path).unwrap();
        assert!(ours.contains("nums"));
        for theirs in ["my work\n".into(), ours.replacen("nums", "numz", 1), format!("{ours}more\n"), String::new()] {
            fs::write(&path, &theirs).unwrap();
            let ran = export(&folder, &format!("queens 4 -o {name}"));
            assert!(ran.status == 2 && ran.err.contains("--force"), "{ran:?}");
            assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
        }
        assert_eq!(export(&folder, &format!("subsets 1,2,3 -o {name} --force")).status, 0);
        assert_eq!(fs::read_to_string(&path).unwrap(), ours);
    }
}

#[test]
fn a_file_that_cannot_be_written_is_refused_before_a_run_that_would_never_end() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("folder.svg")).unwrap();
    for (path, cause) in
        [("missing/a.svg", "no such folder"), ("missing/a.cast", "no such folder"), ("folder.svg", "folder")]
    {
        let ran = export(&folder, &format!("queens 60 --step 1000000000000000 -o {path}"));
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_recording_that_is_cut_short_says_where() {
    let folder = TempDir::new().unwrap();
    let ran = export(&folder, "subsets 1,2,3,4,5 --speed 1 --step 100 -o a.cast");
    assert!(ran.status == 0 && ran.err.contains("cut short at step 59") && ran.err.contains("--from 59"), "{ran:?}");
    assert_eq!(export(&folder, "subsets 1,2,3,4,5 --speed 100 --from 59 --step 100 -o a.cast"), Ran::quietly(0, ""));
}

#[test]
fn with_no_input_it_takes_the_standard_example() {
    let folder = TempDir::new().unwrap();
    for problem in ["maze", "queens", "subsets", "sudoku"] {
        assert_eq!(export(&folder, &format!("{problem} -o a.dot")), Ran::quietly(0, ""));
        assert!(fs::read_to_string(folder.path().join("a.dot")).unwrap().contains("n0 -> n1"), "{problem}");
    }
}

#[test]
fn a_blank_states_its_task_with_an_example_that_check_calls_right() {
    if !support::has_toolchain("py") {
        return;
    }
    let tasks = include_str!("../assets/messages/en/tasks.ftl");
    let numbers: Vec<_> = tasks.lines().filter_map(|line| line.strip_prefix("task-")?.strip_suffix(" =")).collect();
    assert!(numbers.len() >= 20);
    // A sudoku is too long to give as an example.
    for number in numbers.into_iter().filter(|&number| number != "37") {
        let folder = TempDir::new().unwrap();
        assert_eq!(export(&folder, &format!("{number} --blank -o a.py")), Ran::quietly(0, ""));
        let path = folder.path().join("a.py");
        let blank = fs::read_to_string(&path).unwrap();
        let after =
            |label| blank.lines().find_map(|line| line.strip_prefix(label)).unwrap_or_else(|| panic!("{blank}"));
        let (signature, _body) = blank.trim_end().rsplit_once('\n').unwrap();
        let solved = format!("{signature}\n        return {}\n", after("# Result:").replace("true", "True"));
        fs::write(&path, solved).unwrap();
        let ran = finish(command(["check", "a.py", after("# Example: ")]).current_dir(&folder), "");
        assert_eq!(ran.status, 0, "{blank}{ran:?}");
    }
}

#[test]
fn a_blank_replaces_a_file_only_by_force() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.java");
    fs::write(&path, "my work").unwrap();
    assert!(export(&folder, "52 --blank -o a.java").err.contains("--force"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "my work");
    assert_eq!(export(&folder, "52 --blank -o a.java --force").status, 0);
    assert!(fs::read_to_string(&path).unwrap().contains("int totalNQueens(int n)"));
}

#[test]
fn a_page_stops_at_its_limit_and_says_how_to_choose_a_part() {
    let folder = TempDir::new().unwrap();
    let page = || fs::read_to_string(folder.path().join("a.html")).unwrap();
    let ran = export(&folder, "permutations 1,2,3,4,5,6 --from 10 -o a.html");
    assert!(ran.status == 0 && ran.err.contains("5,000 steps") && ran.err.contains("--from 5010"), "{ran:?}");
    assert!(page().contains("step 5,010") && !page().contains("step 5,011") && page().contains("--from 5010"));

    assert_eq!(export(&folder, "permutations 1,2,3,4,5,6 --from 5010 --step 5012 -o a.html"), Ran::quietly(0, ""));
    assert!(page().contains("step 5,012") && !page().contains("step 5,013") && !page().contains("step 5,009"));
    for (options, cause) in [
        ("--from 113", "only 112 steps"),
        ("--from 5 --step 4", "is after --step"),
        ("--speed 5", "--speed does not apply"),
        ("--board", "--board does not apply"),
    ] {
        let ran = export(&folder, &format!("queens 4 {options} -o a.html"));
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn the_page_of_eight_queens_to_the_first_solution_is_under_a_megabyte() {
    let folder = TempDir::new().unwrap();
    assert_eq!(export(&folder, "queens 8 --limit 1 -o a.html"), Ran::quietly(0, ""));
    let page = fs::read_to_string(folder.path().join("a.html")).unwrap();
    assert!(page.contains("Solved in 1,210 steps") && page.len() < 1_000_000, "{}", page.len());
}

#[test]
fn a_command_that_takes_no_example_names_the_maze_that_is_missing() {
    let ran = finish(&mut command(["solve", "maze"]), "");
    assert!(ran.status == 2 && ran.err.contains("rows is missing; an example is: maze S"), "{ran:?}");
}

#[test]
fn a_page_that_starts_later_numbers_its_answers_as_the_run_does() {
    let folder = TempDir::new().unwrap();
    assert_eq!(export(&folder, "subsets 1,2,3 --from 5 --step 8 -o a.html"), Ran::quietly(0, ""));
    let page = fs::read_to_string(folder.path().join("a.html")).unwrap();
    assert!(page.contains("data-step='5'><b>2<") && page.contains("data-step='8'><b>3<"));
    assert!(!page.contains("data-step='2'"));
}
