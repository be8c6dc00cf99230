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
        .sees("┃ 5 │ 3 │ 4 ┃ 6 │ 7 │ 8 ┃ 9 │ 1 │ 2 ┃");
    assert_eq!(user.presses("e").copies(), dotted(NEWSPAPER));
}

/// A puzzle whose givens lie symmetrically, as a newspaper's do.
const PRINTED: [&str; 9] = [
    "8..5.24.1",
    "........9",
    ".4...1.6.",
    ".23.5....",
    "57..6..23",
    "....2.51.",
    ".5.8...9.",
    "6........",
    "3.47.9..2",
];

fn with_rows(rows: &[&str]) -> User {
    let mut user = User::edits();
    rows.iter().for_each(|row| _ = user.types(row).presses("Enter"));
    user
}

#[test]
fn enter_ends_each_row_and_the_ninth_watches() {
    for rows in [PRINTED, PRINTED.map(|row| row.trim_end_matches('.'))] {
        let mut user = with_rows(&rows[..8]);
        user.sees("Sudoku editor").types(rows[8]).presses("Enter").sees("step");
        assert_eq!(user.presses("Esc").copies(), PRINTED.concat());
        let at_speed = rows[..8].join("\r") + "\r";
        assert_eq!(User::edits().sends(burst(&at_speed)).types(rows[8]).copies(), PRINTED.concat());
    }
    assert_eq!(with_rows(&["1", "", "2"]).copies()[..19], *"1.................2");
    with_rows(&["1", "2"]).presses("Home 3 Enter").sees("step");
}

#[test]
fn enter_after_the_arrows_goes_to_the_next_row() {
    for blanks in 1..=4 {
        let mut user = User::edits();
        user.types("53..7").presses(&"Right ".repeat(blanks)).presses("Enter").sees("Sudoku editor");
        assert_eq!(user.types("6").copies()[..10], *"53..7....6");
    }
}

#[test]
fn a_row_that_ran_over_is_named_and_no_row_is_skipped() {
    let mut user = User::edits();
    user.types("53...7....").presses("Enter").sees("Row 1 ran over by 1 cell.");
    assert!(user.line(0).ends_with("r2c1"));
    user.presses("Up Right Right < Down Left Left").types("6..195").presses("Enter");
    assert!(user.line(0).ends_with("r3c1"));
    assert_eq!(user.copies()[..18], dotted(NEWSPAPER)[..18]);
    // Most of a row is no slip: that row was begun without Enter.
    assert!(User::edits().types("53..7....6..195").presses("Enter").line(0).ends_with("r3c1"));
}

#[test]
fn no_right_digit_is_doubted_while_the_puzzle_is_typed() {
    let mut user = User::edits();
    user.types(&NEWSPAPER[..62]);
    for cell in 62..81 {
        let screen = user.types(&NEWSPAPER[cell..=cell]).screen();
        let grid_and_panels = &screen[..screen.rfind('\n').unwrap()];
        for doubt in ["guess", "probably", "suspect", "shifted", "(", "?"] {
            assert!(!grid_and_panels.contains(doubt), "{screen}");
        }
    }
    let mut user = User::edits();
    let line = user.types(&NEWSPAPER[..72]).copies();
    assert_eq!(user.presses("t").sees("still to come").presses("r").copies(), line);
    user.types("5").sees("conflict");
}

#[test]
fn every_size_has_its_lines_and_a_cursor_that_a_clash_does_not_hide() {
    let theme = Theme::new(ThemeName::Dark, false);
    let cursor = theme.filled(crate::run::Role::Current).bg;
    for size in crate::sudoku::Size::ALL {
        let clash = crate::sudoku::Grid::empty(size).with(0, 1).with(1, 1);
        let mut user = User::opens(Opening::Editor(EditorOpening::of(clash)));
        user.presses("Right");
        for (width, height, largest_with_all_lines) in [(80, 24, 9), (120, 30, 12), (120, 36, 16), (200, 50, 16)] {
            user = user.sized(width, height);
            let screen = user.sees("conflict").sees("┏").sees("┛").screen();
            let crossings = screen.matches(['┼', '╂', '┿', '╋']).count();
            assert!(size.side() > largest_with_all_lines || crossings == (size.side() - 1).pow(2), "{screen}");
            let picture = user.picture();
            let clashes = picture.content.iter().filter(|cell| cell.symbol() == "✗");
            assert_eq!(clashes.map(|cell| Some(cell.bg) == cursor).collect::<Vec<_>>(), [false, true]);
        }
    }
}

#[test]
fn all_candidates_are_shown_where_there_is_room() {
    assert_eq!(User::edits().sized(200, 50).presses("p").screen().matches("₄ ₅ ₆").count(), 81);
    for (width, height) in [(80, 24), (120, 30), (140, 24)] {
        assert_eq!(User::edits().sized(width, height).presses("p").screen().matches("₁₋₉").count(), 81);
    }
    let screen = User::edits().sized(120, 30).types("36").presses("p").screen();
    assert!(screen.contains("┃   3   │   6   │₁₂₄₅₇₈₉┃") && !screen.contains('…'), "{screen}");
}

#[test]
fn the_built_in_puzzles_are_a_choice_with_previews() {
    let mut user = User::opens(Opening::Editor(EditorOpening::library()));
    user.sees("An everyday puzzle").sees("┃ 5 │ 3 │").presses("End").sees("16×16, expert");
    assert_eq!(user.presses("Home Enter Right Right 4").sees("solving").copies(), dotted(NEWSPAPER));
    let mut user = User::opens(Opening::Editor(EditorOpening::library()));
    assert!(!user.presses("Esc").screen().contains("Sudoku editor"));
}

#[test]
fn one_key_mends_a_skipped_or_doubled_cell() {
    let line = PRINTED.concat();
    let mut skipped = User::edits();
    skipped.types(&format!("{}{}", &line[..2], &line[3..])).sees("looks shifted").presses("Home Right >");
    assert_eq!(skipped.copies(), line);
    let mut doubled = User::edits();
    doubled.types(&format!("8{}", &line[..40])).presses("Home <");
    assert_eq!(doubled.copies()[..40], line[..40]);

    // A row that was ended with Enter keeps the slip to itself.
    let rows = PRINTED.map(|row| if row == "57..6..23" { "57.6..23." } else { row });
    let mut user = with_rows(&rows);
    user.presses("End").sees("Row 5 looks shifted");
    assert_eq!(user.screen().matches('(').count(), 3);
    assert_eq!(user.presses("t >").sees("one solution").copies(), line);
    assert_eq!(user.pastes(&rows.concat()).presses("r").copies(), line);
}

#[test]
fn t_starts_with_the_likeliest_wherever_the_cursor_is_and_goes_to_repeats() {
    let mut user = User::edits();
    let first = user.pastes(&NEWSPAPER.replacen("530", "531", 1)).presses("t").line(0);
    assert_eq!(user.presses("Left Right t").line(0), first);
    user.pastes(&NEWSPAPER.replacen("53007", "53005", 1)).presses("End t").sees("5 is twice in row 1");
    assert!(user.line(0).ends_with("r1c5") && user.presses("t").line(0).ends_with("r1c1"));
    user.pastes(&PRINTED.concat().replace(".5.8", ".5.3")).sees("several solutions").presses("t").sees("A guess");
    user.presses("r").sees("one solution");
}

#[test]
fn full_width_keys_are_their_ascii_except_in_a_text_field() {
    let mut user = User::edits();
    assert!(user.types("5。。７").copies().starts_with("5..7."));
    user.types("？").sees("mend that typo").presses("Esc C-o").types("（一）").sees("（一）");
}

#[test]
fn an_empty_grid_invites_typing_and_a_large_one_has_boxes_without_colour() {
    let mut user = User::edits().sized(120, 36);
    assert!(!user.sees("Type a puzzle").screen().contains('₉'));
    assert_eq!(user.presses("p").screen().matches('₉').count(), 81);
    let opening = EditorOpening::of(crate::sudoku::library::find("easy-16x16").unwrap());
    let mut user = User::at_home(Opening::Editor(opening), Theme::new(ThemeName::Mono, false), TempDir::new().unwrap());
    assert_eq!(user.sees("16 ").screen().matches('╋').count(), 9);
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
fn enter_after_the_last_cell_goes_to_a_typo_before_it_watches() {
    let mut user = User::edits();
    for digit in NEWSPAPER.replacen("530", "531", 1).chars() {
        user.app.input(key(&digit.to_string()));
    }
    user.settle().presses("Enter").sees("Sudoku editor").sees("r1c3 should probably be 4");
    assert!(!user.presses("Enter").screen().contains("Sudoku editor"));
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
    user.sees(" givens ").sees("easy").sees("┼");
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
fn quitting_tries_the_draft_again_and_else_prints_the_grid() {
    for is_mended in [true, false] {
        let mut user = User::edits();
        let folder = user.home.path().join("drafts");
        std::fs::write(&folder, "a file in the way").unwrap();
        user.types(NEWSPAPER).sees("the draft is not being");
        if is_mended {
            std::fs::remove_file(&folder).unwrap();
        }
        let printed = user.app.close().err().map(|refusal| refusal.0.lines().last().unwrap().to_owned());
        let kept = Drafts::new(folder).latest().0.map(|draft| draft.givens().to_string());
        assert_eq!([printed, kept], [!is_mended, is_mended].map(|is_there| is_there.then(|| dotted(NEWSPAPER))));
    }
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
        user.presses("Enter Space s Home Down Down Enter End").sees("exact-cover").sees("1 found");
    }
}

#[test]
fn a_digit_stands_midway_between_the_lines_of_its_cell() {
    for (width, height) in [(80, 24), (120, 30), (120, 36), (200, 50)] {
        let mut user = User::edits().sized(width, height);
        let top = user.finds("┏").y;
        let bottom = user.finds("┠").y;
        assert_eq!(2 * user.finds("[ ]").y, top + bottom, "{}", user.screen());
    }
}

#[test]
fn the_smallest_screen_has_room_for_a_hard_puzzles_candidates_and_its_verdict() {
    let mut user = User::opens(Opening::Editor(EditorOpening::library()));
    user.presses(&"Down ".repeat(9)).presses("Enter p");
    user.sees("₃₄₆₈₉│").sees("₁₄₆₋₉").sees("one solution").sees("3 4 6 8 9");
    assert!(!user.screen().contains('…'));
}

#[test]
fn a_change_that_is_only_a_guess_is_offered_once_its_cell_has_been_looked_at() {
    let mut user = User::edits().sized(120, 30);
    user.types(&NEWSPAPER[..20]).types("2").types(&NEWSPAPER[21..]).sees("Each has a ?").sees("(1)");
    assert!(!user.screen().contains("change"));
    user.presses("t t").sees("make this change");
    assert_eq!(user.screen().matches("r3c3 may be").count(), 2);
}

#[test]
fn a_solved_draft_gives_way_to_an_empty_grid_and_so_does_any_by_choice() {
    let mut user = User::opens(Opening::Menu);
    user.presses("Down Enter").types(NEWSPAPER).sees("check it against").presses("n End Enter").sees(" 0 givens");
    user.presses("u Tab Home");
    for _ in 0..81 {
        user.presses("V Right");
    }
    user.sees("Solved!").presses("Esc Enter").sees(" 0 givens").presses("u").sees("Solved!");
}

#[test]
fn the_grid_stays_wide_when_its_marks_are_gone() {
    let mut user = User::edits().sized(120, 30);
    let corner = user.types(NEWSPAPER).presses("Tab Home Right Right m").finds("┓");
    let wide = user.types("1246").finds("┓");
    assert_ne!(wide, corner);
    assert_eq!(user.types("1246").finds("┓"), wide);
}
