use tempfile::{TempDir, tempdir};

use super::*;
use crate::sudoku::library;
use crate::sudoku::{Size, formats};

fn open(folder: &TempDir) -> Drafts {
    Drafts::new(folder.path().join("drafts"))
}

fn puzzle(name: &str) -> Grid {
    library::find(name).unwrap()
}

/// Keeps the draft after every key.
fn type_in(drafts: &mut Drafts, puzzle: &Grid) {
    let mut grid = Grid::empty(puzzle.size());
    for (cell, &digit) in puzzle.cells().iter().enumerate() {
        grid.set(cell, digit);
        drafts.keep(&grid.clone().into()).unwrap();
    }
}

fn latest(drafts: &Drafts) -> Result<Option<Grid>, Refusal> {
    let (attempt, trouble) = drafts.latest();
    trouble.map_or(Ok(attempt.map(|attempt| attempt.givens().clone())), Err)
}

fn listed(drafts: &Drafts) -> Vec<Grid> {
    drafts.list().iter().map(|draft| draft.givens().clone()).collect()
}

fn files(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

fn read_as_any_file(path: &Path) -> Vec<Grid> {
    formats::read_file(path, &|| false).unwrap().into_iter().map(|entry| entry.grid.unwrap()).collect()
}

#[test]
fn what_was_typed_is_back_without_any_goodbye() {
    for name in ["newspaper", "easy-4x4", "hard-16x16"] {
        let folder = tempdir().unwrap();
        let mut drafts = open(&folder);
        assert_eq!(latest(&drafts), Ok(None));
        type_in(&mut drafts, &puzzle(name));
        assert_eq!(latest(&open(&folder)), Ok(Some(puzzle(name))));
        assert_eq!(
            (files(&drafts.folder), read_as_any_file(&drafts.path(drafts.numbers().unwrap()[0]))),
            (1, vec![puzzle(name)])
        );
    }
}

#[test]
fn the_format_stays_as_it_is() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("draft-000041.txt"), "11.............4\n").unwrap();
    let mut drafts = Drafts::new(folder.path().into());
    let mut grid = latest(&drafts).unwrap().unwrap();
    drafts.keep(&grid.clone().into()).unwrap();
    assert_eq!(files(folder.path()), 1);
    grid.set(1, 2);
    drafts.keep(&grid.clone().into()).unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("draft-000042.txt")).unwrap(), "12.............4\n");
}

#[test]
fn the_work_is_kept_beside_givens_that_stay_one_plain_line() {
    let folder = tempdir().unwrap();
    let mut drafts = open(&folder);
    let givens = puzzle("hard-16x16").written_in(Alphabet::Letters);
    let mut attempt = Attempt::from(givens.clone());
    for (turn, cell) in (0..256).filter(|&cell| givens.cells()[cell] == 0).take(6).enumerate() {
        if turn < 3 {
            attempt.write(cell, 16)
        } else {
            (1..=16).for_each(|digit| attempt.toggle_mark(cell, digit))
        }
        drafts.keep(&attempt).unwrap();
    }
    assert_eq!(open(&folder).latest(), (Some(attempt.clone()), None));
    assert_eq!(open(&folder).latest().0.unwrap().givens().alphabet(), Alphabet::Letters);
    assert_eq!((fs::read_to_string(drafts.path(1)).unwrap(), files(&drafts.folder)), (format!("{givens}\n"), 2));
    assert_eq!(read_as_any_file(&drafts.progress_path(1)), std::slice::from_ref(&givens));

    // Starting the same puzzle afresh leaves the work in an earlier draft.
    drafts.keep(&givens.clone().into()).unwrap();
    assert_eq!(drafts.list(), [givens.into(), attempt]);
}

#[test]
fn progress_that_is_damaged_or_of_another_puzzle_costs_no_given() {
    let folder = tempdir().unwrap();
    let mut drafts = open(&folder);
    let mut attempt = Attempt::from(puzzle("newspaper"));
    attempt.write(2, 4);
    drafts.keep(&attempt).unwrap();
    fs::write(drafts.path(1), format!("{}\n", puzzle("slow"))).unwrap();
    assert_eq!(drafts.latest(), (Some(puzzle("slow").into()), None));
    fs::write(drafts.progress_path(1), "[State]\n12").unwrap();
    let (reopened, trouble) = drafts.latest();
    assert!(reopened == Some(puzzle("slow").into()) && trouble.unwrap().0.contains("draft-000001.sdk"));
    drafts.keep(&attempt).unwrap();
    assert_eq!(fs::read_to_string(drafts.progress_path(1)).unwrap(), "[State]\n12");
}

#[test]
fn clearing_opening_and_resizing_leave_the_draft() {
    let folder = tempdir().unwrap();
    let mut drafts = open(&folder);
    type_in(&mut drafts, &puzzle("newspaper"));
    for grid in [Grid::empty(Size::NINE), puzzle("newspaper"), puzzle("slow"), puzzle("easy-6x6")] {
        drafts.keep(&grid.clone().into()).unwrap();
        assert_eq!(latest(&open(&folder)), Ok(Some(grid)));
        assert!(listed(&drafts).contains(&puzzle("newspaper")));
    }
    assert_eq!(listed(&drafts), ["easy-6x6", "slow", "newspaper"].map(puzzle));
}

#[test]
fn of_two_copies_the_last_to_type_reopens() {
    let folder = tempdir().unwrap();
    let mut first = open(&folder);
    let mut second = open(&folder);
    let mut changed = puzzle("newspaper");
    first.keep(&changed.clone().into()).unwrap();
    second.keep(&puzzle("slow").into()).unwrap();
    changed.set(0, 0);
    first.keep(&changed.clone().into()).unwrap();
    assert_eq!(listed(&open(&folder)), [changed, puzzle("slow")]);
}

#[test]
fn copies_typing_at_once_lose_nothing() {
    let folder = tempdir().unwrap();
    let puzzles = ["newspaper", "slow", "hard", "easy-12x12"].map(puzzle);
    std::thread::scope(|scope| {
        for puzzle in &puzzles {
            scope.spawn(|| type_in(&mut open(&folder), puzzle));
        }
    });
    let kept = listed(&open(&folder));
    assert!(puzzles.iter().all(|puzzle| kept.contains(puzzle)), "{kept:?}");
}

#[test]
fn an_unreadable_draft_is_named_and_never_overwritten() {
    for damage in [&b""[..], b"53..7", b"\xff\xfe", &[b'.'; 5000]] {
        let folder = tempdir().unwrap();
        let mut drafts = open(&folder);
        let mut grid = puzzle("newspaper");
        drafts.keep(&grid.clone().into()).unwrap();
        let path = drafts.path(1);
        fs::write(&path, damage).unwrap();
        assert!(latest(&open(&folder)).unwrap_err().0.contains("draft-000001.txt"));
        grid.set(2, 4);
        drafts.keep(&grid.clone().into()).unwrap();
        assert_eq!((fs::read(path).unwrap(), listed(&drafts)), (damage.to_vec(), vec![grid]));
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_a_refusal_until_it_can() {
    let folder = tempdir().unwrap();
    let mut drafts = open(&folder);
    fs::write(&drafts.folder, "in the way").unwrap();
    assert!(drafts.keep(&puzzle("slow").into()).unwrap_err().0.starts_with("the draft is not being kept: "));
    fs::remove_file(&drafts.folder).unwrap();
    drafts.keep(&puzzle("slow").into()).unwrap();
    assert_eq!(latest(&drafts), Ok(Some(puzzle("slow"))));
}

#[test]
fn a_full_or_read_only_disk_is_named() {
    let causes = [ErrorKind::StorageFull, ErrorKind::ReadOnlyFilesystem].map(|kind| files::cause(&kind.into()));
    assert_eq!(causes, ["the disk is full", "the disk is read-only"]);
}

#[test]
fn saving_writes_the_format_of_the_extension() {
    let folder = tempdir().unwrap();
    for (name, start) in [("a.sdm", "53..7....6"), ("a.CSV", "5,3,,"), ("a.json", "[[5,3,0"), ("a", "5 3 . |")] {
        let path = folder.path().join(name);
        save(&path, &puzzle("slow").into()).unwrap();
        save(&path, &puzzle("newspaper").into()).unwrap();
        assert!(fs::read_to_string(path).unwrap().starts_with(start), "{name}");
    }
    assert_eq!(files(folder.path()), 4);
}

#[test]
fn a_save_that_fails_names_the_cause_and_changes_nothing() {
    let folder = tempdir().unwrap();
    let protected = folder.path().join("protected.txt");
    fs::write(&protected, "mine").unwrap();
    let mut permissions = fs::metadata(&protected).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&protected, permissions).unwrap();
    for (name, cause) in [("protected.txt", "is read-only"), ("", "is a folder"), ("missing/a.txt", "no such folder")] {
        let refusal = save(&folder.path().join(name), &puzzle("slow").into()).unwrap_err();
        assert!(refusal.0.ends_with(cause), "{refusal}");
    }
    assert_eq!((fs::read_to_string(protected).unwrap().as_str(), files(folder.path())), ("mine", 1));
}

#[cfg(unix)]
#[test]
fn saving_follows_links_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempdir().unwrap();
    let [link, target, circle] = ["link.sdm", "target.sdm", "circle"].map(|name| folder.path().join(name));
    symlink("target.sdm", &link).unwrap();
    save(&link, &puzzle("slow").into()).unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    save(&link, &puzzle("newspaper").into()).unwrap();
    assert!(link.is_symlink());
    assert_eq!(read_as_any_file(&target), [puzzle("newspaper")]);
    assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o640);
    symlink("circle", &circle).unwrap();
    assert!(save(&circle, &puzzle("slow").into()).is_err() && circle.is_symlink());
}
