use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use tempfile::{TempDir, tempdir};

use super::*;
use crate::files;
use crate::sudoku::attempt::Attempt;
use crate::sudoku::saving::save;
use crate::sudoku::{Alphabet, Grid, Size, formats, library};
use crate::words::Refusal;

fn open(folder: &TempDir) -> Drafts {
    Drafts::new(folder.path().join("drafts"))
}

fn drafts_in(folder: &TempDir) -> PathBuf {
    folder.path().join("drafts")
}

fn first_draft(folder: &TempDir) -> PathBuf {
    drafts_in(folder).join("draft-000001.txt")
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
        assert_eq!(files(&drafts_in(&folder)), 1);
        assert_eq!(read_as_any_file(&first_draft(&folder)), [puzzle(name)]);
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
fn the_work_and_the_guesses_are_in_the_one_file_that_reads_as_its_givens() {
    let sparse = Grid::empty(Size::of_side(16).unwrap()).with(0, 1);
    for givens in [puzzle("hard-16x16").written_in(Alphabet::Letters), sparse, puzzle("easy-4x4"), puzzle("expert")] {
        let folder = tempdir().unwrap();
        let mut drafts = open(&folder);
        let mut attempt = Attempt::from(givens.clone());
        let highest = givens.size().side() as u8;
        for (turn, cell) in givens.empty_cells().take(8).enumerate() {
            match turn {
                0 | 3 | 6 => attempt.write(cell, 1),
                1 | 4 => attempt.toggle_mark(cell, highest),
                2 | 5 => attempt.guess(cell, 2),
                _ => _ = attempt.backtrack(),
            }
            drafts.keep(&attempt).unwrap();
            assert_eq!(open(&folder).latest(), (Some(attempt.clone()), None));
            assert_eq!(read_as_any_file(&first_draft(&folder)), std::slice::from_ref(&givens));
        }
        assert_eq!(open(&folder).latest().0.unwrap().givens().alphabet(), givens.alphabet());
        assert_eq!(files(&drafts_in(&folder)), 1);

        // Starting the same puzzle afresh leaves the work in an earlier draft.
        drafts.keep(&givens.clone().into()).unwrap();
        assert_eq!(drafts.list(), [givens.into(), attempt]);
    }
}

/// Release 04ad905 wrote these: a 16×16 grid in `A` to `P`, and `newspaper` with a digit and marks.
fn with_drafts_of_two_files() -> TempDir {
    let folder = tempdir().unwrap();
    fs::create_dir(drafts_in(&folder)).unwrap();
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/drafts-of-two-files");
    for file in fs::read_dir(released).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), drafts_in(&folder).join(file.file_name())).unwrap();
    }
    folder
}

fn assert_is_migrated_whole(folder: &TempDir) {
    let mut newspaper = Attempt::from(puzzle("newspaper"));
    newspaper.write(2, 4);
    newspaper.toggle_mark(3, 2);
    newspaper.toggle_mark(3, 6);
    let drafts = open(folder);
    assert_eq!(drafts.latest(), (Some(newspaper), None));
    let large = &drafts.list()[1];
    assert_eq!((large.givens(), large.givens().alphabet()), (&puzzle("easy-16x16"), Alphabet::Letters));
    assert_eq!(large.filled().map(|cell| large.digit(cell)).collect::<Vec<_>>(), [16]);
    assert_eq!(files(&drafts_in(folder)), 2);
}

#[test]
fn a_migration_loses_nothing_wherever_it_is_killed() {
    let migrated = with_drafts_of_two_files();
    assert_is_migrated_whole(&migrated);
    for name in ["draft-000001.txt", "draft-000002.txt"] {
        let new_text = fs::read(drafts_in(&migrated).join(name)).unwrap();
        // While the new text is written, before it is renamed, and before the second file is deleted.
        for (path, text) in [(".tmpAb12Cd", &new_text[..40]), (".tmpAb12Cd", &new_text), (name, &new_text)] {
            let killed = with_drafts_of_two_files();
            fs::write(drafts_in(&killed).join(path), text).unwrap();
            assert_is_migrated_whole(&killed);
        }
    }
}

#[test]
fn givens_that_are_a_key_newer_than_their_progress_keep_it() {
    let folder = with_drafts_of_two_files();
    let newer = puzzle("newspaper").with(0, 0);
    fs::write(drafts_in(&folder).join("draft-000002.txt"), format!("{newer}\n")).unwrap();
    let reopened = open(&folder).latest().0.unwrap();
    assert_eq!((reopened.givens(), reopened.digit(2), files(&drafts_in(&folder))), (&newer, 4, 2));
}

#[test]
fn old_progress_that_is_damaged_or_of_another_puzzle_is_named_and_left() {
    for progress in ["[State]\n12".to_string(), format!("{}\n", puzzle("slow"))] {
        let folder = with_drafts_of_two_files();
        let path = drafts_in(&folder).join("draft-000002.sdk");
        fs::write(&path, &progress).unwrap();
        let mut drafts = open(&folder);
        let (reopened, trouble) = drafts.latest();
        assert_eq!(reopened, Some(puzzle("newspaper").into()));
        assert!(trouble.unwrap().0.contains("draft-000002.sdk"));
        drafts.keep(&puzzle("newspaper").with(0, 0).into()).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), progress);
    }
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
        let path = first_draft(&folder);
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
    fs::write(drafts_in(&folder), "in the way").unwrap();
    assert!(drafts.keep(&puzzle("slow").into()).unwrap_err().0.starts_with("the draft is not being kept: "));
    fs::remove_file(drafts_in(&folder)).unwrap();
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
