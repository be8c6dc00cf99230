//! Solving a sudoku by hand in the editor.

use super::*;
use crate::sudoku::{Alphabet, library};

const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn solving(name: &str) -> User {
    let mut user = User::opens(Opening::Editor(EditorOpening::of(library::find(name).unwrap())));
    user.presses("Tab");
    user
}

impl User {
    fn position(&self) -> String {
        self.app.editor().unwrap().attempt().position().to_string()
    }

    fn marks(&self, cell: usize) -> u16 {
        self.app.editor().unwrap().attempt().marks(cell)
    }

    fn restarts(self) -> Self {
        let User { app, home, .. } = self;
        app.close().unwrap();
        User::at_home(Opening::Editor(EditorOpening::default()), Theme::new(ThemeName::Dark, false), home)
    }
}

#[test]
fn givens_are_locked_the_cursor_stays_and_undo_covers_all() {
    let mut user = solving("newspaper");
    assert!(user.line(0).contains("solving") && user.line(0).contains("30 givens"));
    user.presses("9").sees("locked").presses("Delete >").sees("locked");
    user.presses("Right Right 1 4 Right m 2 6 2").sees("1 of 51").sees("r1c4 marks: 6").sees("₆");
    assert_eq!((&user.position()[..5], user.marks(3)), ("534.7", 0b10_0000));
    let [given, own] = ["3 │ 4", "4 ┃"].map(|text| user.finds(text));
    assert_ne!(user.picture()[given].style(), user.picture()[own].style());
    assert_eq!(user.presses("x u u u").marks(3), 0b10);
    assert_eq!(&user.presses("u u").position()[..3], "531");
    assert!(!user.presses("Tab").line(0).contains("solving"));
}

#[test]
fn a_check_names_the_wrong_cell_and_not_its_digit() {
    let mut user = solving("newspaper");
    user.presses("Right Right 4 t").sees("All right so far");
    user.presses("Right 2 Home t").sees("One digit is wrong").sees("✗2");
    assert!(user.line(0).contains("r1c4"));
    user.presses("i").sees("a mistake first").presses("i").sees("repeats").presses("i");
    assert_eq!(&user.position()[..5], "534.7");
}

#[test]
fn a_hint_says_where_then_why_then_moves_and_finishing_is_noticed() {
    let mut user = solving("newspaper");
    let before = user.position();
    assert!(!user.presses("i").sees("Look at box").screen().contains("single"));
    assert_eq!(user.presses("i").sees("hidden single").sees("(8)").position(), before);
    assert_ne!(user.presses("i").sees("The 8 is now in").position(), before);
    assert_eq!(user.types(&"iii".repeat(50)).sees("Solved").position(), SOLUTION);
}

#[test]
fn a_hint_right_behind_the_givens_needs_no_pause() {
    let mut user = User::edits();
    user.types(&format!("{NEWSPAPER}iii")).sees("1 of 51");
    User::edits().types("123").presses("i").sees("do not settle");
}

/// Takes hints until one holds these words.
fn hints_until(user: &mut User, words: &str) {
    for _ in 0..200 {
        if user.presses("i").screen().contains(words) {
            return;
        }
        user.types("ii");
    }
    panic!("no hint said {words:?}");
}

#[test]
fn where_logic_runs_out_backtracking_tries_only_the_real_candidates() {
    let mut user = solving("expert").sized(120, 30);
    user.sees("a guess");
    hints_until(&mut user, "logic runs out");
    let reached = user.position();
    user.sees("Guess at r1c2").presses("i").sees("4 and 6").presses("i Space Home Right");
    user.sees("only-candidates").sees("28 givens").sees("₄₆").sees(" 4  6 ");
    user.presses("Right").sees("[4] 6").presses("End").sees("1 found").sees("0 rejected");
    assert_eq!(user.presses("Esc").position(), reached);
}

#[test]
fn a_guess_opens_a_frame_and_backtracking_takes_back_all_that_followed() {
    let mut user = solving("newspaper");
    user.presses("]").sees("no guess to take back");
    user.presses("Right Right [ 2").sees("depth 1").sees("r1c3  1 [2] 4");
    user.presses("Right 6 Right Right [ 8 Home").sees("depth 2").sees("2¹").sees("6¹").sees("8²");
    user.presses("Right Right 0").sees("is a guess");
    let mut user = user.restarts();
    assert_eq!(&user.sees("depth 2").presses("]").sees("depth 1").position()[..6], "53267.");
    assert_eq!(&user.presses("]").sees("depth 0").sees("↩2").sees("✗₂").position()[..6], "53..7.");
    assert!(user.line(0).ends_with("r1c3"));
    user.presses("u").sees("depth 1").presses("U [ 4").sees("r1c3  1 ↩2 [4]");
}

#[test]
fn hints_follow_a_wrong_guess_until_it_fails_and_then_finish_the_puzzle() {
    let mut user = solving("expert").sized(120, 30);
    let right = crate::sudoku::solver::first(&library::find("expert").unwrap()).unwrap();
    hints_until(&mut user, "logic runs out");
    let reached = user.position();
    assert!(user.line(0).ends_with("r1c2"));
    user.types("[").sees("Type 4 or 6 for r1c2").sees("₄₆").types(if right.cells()[1] == 4 { "6" } else { "4" });
    hints_until(&mut user, "the guess has failed");
    assert_eq!(user.presses("i i").sees("Backtracked").position(), reached);
    user.sees("leaves").presses("i i").sees("at r1c2 has failed").presses("i").sees("is now in r1c2");
    hints_until(&mut user, "logic runs out");
    user.presses("i V");
    assert_eq!(user.types(&"iii".repeat(30)).sees("Solved").position(), right.to_string());
}

#[test]
fn one_cell_is_revealed() {
    let mut user = solving("newspaper");
    assert_eq!(&user.presses("Right Right V").sees("r1c3 is 4").position()[..5], "534.7");
    assert_eq!(&user.presses("u").position()[..5], "53..7");
    User::edits().types("123").presses("V").sees("do not settle");
}

#[test]
fn the_solver_starts_from_the_givens_or_from_a_wrong_digit() {
    let mut user = solving("newspaper");
    user.presses("Right Right 2 Enter").sees("Esc, then w").presses("End").sees("1 found");
    user.presses("Esc w End").sees("0 found");
}

#[test]
fn progress_comes_back_from_the_draft_and_from_an_sdk_file() {
    let mut user = solving("newspaper");
    let path = user.home.path().join("mine.sdk").display().to_string();
    user.presses("Right Right 4 Right m 2 6 C-s").sees("puzzle.sdk").pastes(&path).presses("Enter").sees("Saved");
    let kept = (user.position(), 0b10_0010);
    let mut user = user.restarts();
    assert_eq!((user.sees("solving").position(), user.marks(3)), kept);
    user.presses("x Tab x C-o").pastes(&path).presses("Enter").sees("solving");
    assert_eq!((user.position(), user.marks(3)), kept);
}

#[test]
fn a_large_grid_is_shown_and_typed_in_its_own_alphabet() {
    let opens = |alphabet| {
        let grid = crate::sudoku::Grid::empty(crate::sudoku::Size::of_side(16).unwrap()).written_in(alphabet);
        User::opens(Opening::Editor(EditorOpening::of(grid)))
    };
    let mut letters = opens(Alphabet::Letters);
    assert_eq!(&letters.types("AP.Ia").sees("A-P").sees("A  P  ·  I").position()[..5], "1G.9.");
    letters.restarts().sees("A] P  ·  I");
    let mut from_zero = opens(Alphabet::FromZero);
    assert_eq!(&from_zero.types("0f 9").sees("0  F  ·  9").position()[..5], "1G.A.");
    from_zero.restarts().sees("0] F  ·  9");
}

#[test]
fn the_board_the_variables_and_the_stack_name_a_cell_alike() {
    let mut user = User::watches("sudoku").sized(200, 50);
    user.goes_to(300).sees("r2 ┃").sees(" c3 ").sees("row = 1 (r2)").sees("col = 2 (c3)").sees(" r2c3 ");
    assert!(!user.screen().contains("backtrack(r"));
}
