use super::*;
use crate::sudoku::drafts::Drafts;
use crate::tui::input::burst;

fn dotted(line: &str) -> String {
    line.replace('0', ".")
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn half_typed() -> (User, String) {
    let mut user = User::edits();
    let line = user.types(&NEWSPAPER[..54]).copies();
    (user, line)
}

#[test]
fn a_typed_puzzle_is_judged_watched_and_still_there() {
    let mut user = User::edits();
    user.types(NEWSPAPER)
        .sees("one solution")
        .presses("Enter End")
        .sees("finished")
        .sees("5  3  4 │ 6  7  8 │ 9  1  2");
    assert_eq!(user.presses("e").copies(), dotted(NEWSPAPER));
}

#[test]
fn the_last_cell_is_neither_overrun_nor_skipped_going_back() {
    let mut user = User::edits();
    assert_eq!(user.types(NEWSPAPER).presses("1").sees("last cell").copies(), dotted(NEWSPAPER));
    assert!(user.presses("End 9 v Backspace").copies().ends_with("8..7."));
}

#[test]
fn the_verdict_is_about_the_board_on_screen() {
    let mut user = User::edits();
    user.pastes(NEWSPAPER).sees("one solution").presses("Right Right");
    user.app.input(key("1"));
    assert!(!user.screen().contains("one solution"));
    user.settle().sees("no solution").presses("t").sees("r1c3 should probably be 4");
    user.presses("5").sees("conflict").sees("✗5").presses("Enter").sees("5 is twice in row 1, at r1c1 and r1c3");
    user.presses("u u").sees("one solution").presses("v").sees("5 │ 3 │[4]");
}

#[test]
fn several_solutions_are_counted_and_their_differences_marked() {
    let mut user = User::edits();
    user.pastes("85471936297163245826385471934.12.59771.59.234592347681127963845689475123435281976");
    assert_eq!(
        user.sees("several solutions: 2").screen().matches("│ ? ").count() + user.screen().matches("┃ ? ").count(),
        4
    );
}

#[test]
fn a_bad_paste_or_file_is_named_and_the_grid_stays() {
    let (mut user, line) = half_typed();
    assert_eq!(user.pastes(&sample("bad-80-cells.txt")).sees("80").copies(), line);
    let path = format!("{}/tests/samples/bad-80-ce", env!("CARGO_MANIFEST_DIR"));
    user.presses("C-o").pastes(&path).presses("Tab").sees("lls.txt").presses("Enter").sees("✗");
    assert_eq!(user.presses("Esc").copies(), line);
}

#[test]
fn a_collection_with_bare_carriage_returns_opens_as_a_list() {
    let mut user = User::edits();
    user.pastes(&sample("euler-96.txt").replace("\r\n", "\n").replace('\n', "\r")).sees("3 puzzles");
    user.presses("Down Enter").sees("one solution");
}

#[test]
fn a_large_collection_is_read_while_the_keys_go_on() {
    let mut user = User::edits();
    user.app.input(Input::Paste(format!("{NEWSPAPER}\n").repeat(2000)));
    user.sees("One moment").settle().sees("2,000 puzzles");
}

#[test]
fn a_paste_that_comes_as_keys_runs_no_command() {
    let (mut user, line) = half_typed();
    for input in burst(&sample("kaggle-quizzes.csv").replace('\n', "\r")) {
        assert_eq!(user.app.input(input), None);
    }
    assert_eq!(user.sees("puzzles").presses("Esc").sees("Sudoku editor").copies(), line);
    assert_eq!(User::edits().sends(burst(&NEWSPAPER[..54])).copies(), line);
    assert_eq!(user.sends(burst(NEWSPAPER)).copies(), dotted(NEWSPAPER));
    for keys in [NEWSPAPER.replace('0', " "), format!("{NEWSPAPER}v"), format!("{NEWSPAPER}xu")] {
        assert_eq!(User::edits().sends(burst(&keys)).copies(), dotted(NEWSPAPER), "{keys}");
    }
}

#[test]
fn givens_survive_leaving_clearing_and_starting_again() {
    let (mut user, line) = half_typed();
    assert_eq!(user.presses("Esc /").types("37").presses("Enter").copies(), line);
    assert_eq!(user.presses("x").copies(), ".".repeat(81));
    assert_eq!(user.presses("u").copies(), line);
    let User { app, home, .. } = user;
    std::mem::forget(app);
    let mut user = User::at_home(Opening::Editor(EditorOpening::default()), Theme::new(ThemeName::Mono, false), home);
    assert_eq!(user.copies(), line);
    user.presses("C-o").types("slow").presses("Enter").sees("17 givens");
    let latest = |user: &User| Drafts::new(user.home.path().join("drafts")).latest().0.unwrap().givens().to_string();
    assert_eq!(latest(&user), line);
    assert!(latest(user.presses("9")).starts_with("9....."));
    assert_eq!(latest(user.presses("C-o").types("newspaper").presses("Enter").pastes(NEWSPAPER)), dotted(NEWSPAPER));
    assert_eq!(user.presses("C-o Enter").sees("draft, 2 back").presses("Down Enter").copies(), line);
}

#[test]
fn a_draft_that_cannot_be_kept_gets_a_message_and_the_editor_goes_on() {
    let mut user = User::edits();
    std::fs::write(user.home.path().join("drafts"), "a file in the way").unwrap();
    user.types(NEWSPAPER).sees("the draft is not being").sees("one solution");
}

#[test]
fn a_saved_puzzle_opens_again() {
    let mut user = User::edits();
    let path = user.home.path().join("mine.sdk");
    user.pastes(NEWSPAPER).presses("C-s").pastes(path.to_str().unwrap()).presses("Enter").sees("Saved");
    user.presses("x C-o").pastes(path.to_str().unwrap()).presses("Enter");
    assert_eq!(user.copies(), dotted(NEWSPAPER));
}

#[test]
fn every_size_is_generated_and_watched() {
    for (index, side) in [4, 6, 8, 9, 12, 16].into_iter().enumerate() {
        let mut user = User::edits();
        user.presses(&format!("s Home {} Enter n Enter", "Down ".repeat(index))).sees("one solution");
        assert_eq!(user.copies().len(), side * side);
        user.presses("Enter Space s End Up Enter End").sees("exact-cover").sees("1 found");
    }
}
