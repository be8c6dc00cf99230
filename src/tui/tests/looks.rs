//! What the player shows, and where: the layout, the marks, the tree, the pace.

use super::*;
use crate::problem_kit::listing::{Dialect, Listing};
use crate::run::{Kinds, Role};
use crate::tui::keys;
use crate::words::SpokenLanguage;
use crate::words::tests::SPOKEN;

fn count(user: &mut User, text: &str) -> usize {
    user.screen().matches(text).count()
}

#[test]
fn from_120_by_36_each_example_shows_its_whole_function_its_variables_and_the_root_of_its_tree() {
    let mut faults = Vec::new();
    for spec in CATALOG {
        let setup = Setup::example(spec, Variant::default()).unwrap();
        let listing = Listing::of(&setup, Dialect::Python);
        let mut user = User::opens(Opening::Player(setup.clone(), PAUSED));
        let mut run = setup.watch().unwrap();
        run.advance(user.presses("n Left Left").step(), Kinds::NONE);
        let lines = listing.lines.iter().enumerate().filter(|(index, _)| listing.stepping_lines().contains(index));
        let mut wanted: Vec<String> = lines.map(|(_, line)| line.text.trim().into()).collect();
        wanted.extend(run.variables().iter().map(|variable| format!("{} = ", variable.name)));
        wanted.extend(["Tree", "•", "Stack"].map(String::from));
        // A chessboard or a sudoku comes first, and the rest waits behind Tab until the screen is large.
        let is_chess_or_sudoku = crate::tui::widgets::board::is_chess_or_sudoku(&run.board());
        let sizes: &[_] = if is_chess_or_sudoku { &[(200, 50)] } else { &[(120, 36), (160, 48), (200, 50)] };
        for &(width, height) in sizes {
            user = user.sized(width, height);
            let screen = user.screen();
            let absent: Vec<_> = wanted.iter().filter(|text| !screen.contains(*text)).collect();
            faults.extend((!absent.is_empty()).then(|| format!("no {absent:?} in\n{screen}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_panels_hold_still_through_a_run() {
    for command in ["queens 5", "combination-sum-2", "palindromes"] {
        let mut user = User::watches(command).sized(120, 36);
        let mut titles_after = |keys| {
            user.presses(keys);
            ["Stack", "Code", "Tree"].map(|title| user.finds(title))
        };
        let first = titles_after("");
        assert_eq!(["n", "b", "End"].map(titles_after), [first; 3], "{command}");
    }
}

#[test]
fn a_long_variable_goes_on_in_the_rows_below() {
    User::watches("queens 8").sized(80, 24).presses("n Tab Tab z").sees("queens = [0, 4, 7, 5,").sees("1, 3]");
}

#[test]
fn a_bugs_tag_is_whole_and_leaves_its_line_to_be_read() {
    SPOKEN.set(Some(SpokenLanguage::Chinese));
    let mut user = User::watches("subsets-2 1,2,2 --bug skip-across-levels").sized(120, 36);
    user.presses("End").sees("if i > 0 and nums[i] == nums[i - 1]:  ◂ 错误");
}

#[test]
fn the_footer_says_what_space_will_do_and_always_names_escape() {
    let mut user = User::watches("queens 8").sized(60, 24);
    user.sees("Space run").sees("Esc back").presses("Space").sees("Space pause").sees("Esc back");
    assert!(!user.presses("End").sees("Esc back").screen().contains("Space"));
}

#[test]
fn the_help_explains_the_marks_and_cuts_no_word_short() {
    for language in SpokenLanguage::ALL {
        SPOKEN.set(Some(language));
        let mut user = User::watches("combination-sum-2");
        user.picture();
        let pages = user.presses("? Down").screen() + &user.presses("PgDn PgDn").sees("✂2").sees("[2]").screen();
        for binding in [keys::PLAYING, keys::PLAYER, keys::EVERYWHERE].into_iter().flatten() {
            assert!(pages.contains(&binding.help().1), "{} in\n{pages}", binding.id);
        }
    }
}

#[test]
fn a_legend_lists_only_what_is_drawn() {
    let mut user = User::watches("combinations 4 2").sized(120, 36);
    user.presses("Tab Tab z End").sees("✂ cut").sees("★ answer");
    assert_eq!([count(&mut user, "↩"), count(&mut user, "✗ rejected"), count(&mut user, "folded")], [0; 3]);
    User::watches("combination-sum").sized(120, 36).presses("Tab Tab z End").sees("- not tried");
}

#[test]
fn cuts_are_counted_apart_from_rejections() {
    User::watches("combination-sum-2").goes_to(30).sees("1 rejected  3 cut");
}

#[test]
fn the_tree_has_the_choice_on_the_edge_and_the_path_and_the_rest_in_the_node() {
    let mut user = User::watches("permutations").sized(160, 48);
    let node = user.presses("n").finds(" 1,2 ");
    let left = user.finds("{3}");
    let edge = user.screen().lines().take(node.y.into()).filter(|line| line.contains("[2]")).count();
    assert!(edge > 0 && left.y > node.y && left.x == node.x + 1, "{}", user.screen());
    user.sees("{1,2,3}").sees("{2,3}").sees("1,2,3★");
}

#[test]
fn a_row_of_the_tree_is_labelled_by_its_depth_alone() {
    let mut user = User::watches("combinations").sized(120, 36);
    assert_eq!(count(user.goes_to(33).presses("Tab Tab z"), "start="), 0);
}

#[test]
fn a_key_hides_rejected_leaves() {
    let mut user = User::watches("queens 4").sized(120, 36);
    // 44 rejections, and the mark in the legend and in the footer.
    assert_eq!(count(user.presses("Tab Tab Tab z End"), "✗"), 46);
    assert_eq!(count(user.presses("X").sees("no rejections"), "✗"), 1);
    assert_eq!(count(&mut user, "…"), 0);
}

#[test]
fn attacked_squares_are_shaded() {
    let opening = Opening::Player(setup("queens 4"), PAUSED);
    let mono = Theme::new(ThemeName::Mono, false);
    let mut user = User::at_home(opening, mono, TempDir::new().unwrap());
    // A queen in a corner attacks nine squares.
    assert_eq!(count(user.goes_to(2), "░") - count(&mut user, "░ under attack"), 9);
}

#[test]
fn the_dots_of_a_chessboard_are_explained_at_every_size() {
    for (width, height) in [(80, 24), (120, 30), (200, 50)] {
        assert_eq!(count(User::watches("queens 8").sized(width, height).goes_to(300), "■ under attack"), 1);
    }
}

#[test]
fn a_gallery_of_one_row_keeps_the_solution_before_the_newest_in_view() {
    let mut user = User::watches("queens 8").sized(80, 24);
    let labels = user.presses("n n n n").sees("Solution 4").screen();
    assert!(labels.contains(" 3         4 "), "{labels}");
}

#[test]
fn a_search_by_candidates_has_room_for_them_and_its_grid_holds_still() {
    let mut user = User::watches("sudoku expert --strategy only-candidates").sized(120, 30);
    user.goes_to(1).sees("₁₄₆₇₈₉");
    assert_eq!(count(&mut user, "…"), 0);
    let corner = user.finds("┓");
    assert_eq!(user.presses("n").finds("┓"), corner);
}

#[test]
fn a_board_of_64_queens_fits_whole() {
    let mut user = User::watches("queens 64 --strategy fewest-candidates --limit 1").sized(200, 50);
    let black = Theme::new(ThemeName::Dark, false).chess(crate::tui::theme::ChessPaint::Piece);
    let picture = user.presses("End").picture();
    let halves = Rect::new(1, 2, 65, 42).positions().flat_map(|at| [picture[at].fg, picture[at].bg]);
    assert_eq!(halves.filter(|&colour| colour == black).count(), 64);
    assert!(!user.screen().contains("hours"));
    assert!(!User::watches("queens 64 --strategy fewest-candidates").presses("n").screen().contains("hours"));
}

#[test]
fn zooming_makes_a_small_board_large() {
    let blue = Theme::new(ThemeName::Dark, false).role(Role::Placed).fg.unwrap();
    let mut user = User::watches("subsets").sized(120, 36);
    let mut painted = |keys| user.presses(keys).picture().content.iter().filter(|cell| cell.bg == blue).count();
    assert!(painted("n n n Right BackTab") * 5 < painted("z"));
}

#[test]
fn a_heat_map_has_a_scale_and_no_counts_that_would_run_together() {
    let mut user = User::watches("sudoku");
    assert!(!user.presses("End m").sees("placements").sees(" 1              ").screen().contains("e2"));
    User::watches("queens 4").presses("End m").sees(" 1              2 ╯");
}

#[test]
fn the_input_of_each_example_is_whole_on_a_large_board() {
    for (command, first, last) in [("equal-subsets", "nums", " 2 "), ("word-break", "s ", " h ")] {
        let mut user = User::watches(command).sized(160, 48);
        let y = user.goes_to(14).finds(&format!("│ {first}")).y;
        let row = user.line(y.into()).split('│').nth(1).unwrap().to_owned();
        assert!(row.contains(last) && !row.contains('…'), "{row}");
    }
}

#[test]
fn a_sudoku_writes_candidates_small_and_marks_a_cell_with_none() {
    User::watches("sudoku").sized(160, 48).goes_to(100).sees("₅").sees("∅");
}

#[test]
fn the_plot_of_a_short_run_agrees_with_its_share_done() {
    let line = User::watches("subsets-2").sized(120, 36).goes_to(20).line(34);
    let bars = line.split_whitespace().nth(1).unwrap();
    let share = bars.chars().position(|bar| bar == '┃').unwrap() * 100 / bars.chars().count();
    assert!(line.contains("66%") && (62..=68).contains(&share), "{line}");
}

#[test]
fn a_joiner_never_reaches_the_terminal() {
    let mut user = User::watches("palindromes 👨\u{200d}👩\u{200d}👧").sized(120, 36);
    assert!(!user.goes_to(14).sees("👨◌👩").screen().contains('\u{200d}'));
}

#[test]
fn the_automatic_pace_rests_on_the_first_rejection_dead_end_undo_and_solution() {
    let mut user = User::opens(Opening::Player(setup("queens 4"), Playback::default()));
    let mut shown: Vec<(u64, u32)> = Vec::new();
    for _ in 0..80 {
        user.waits(0.25);
        let step = user.step();
        match shown.last_mut() {
            Some((last, quarters)) if *last == step => *quarters += 1,
            _ => shown.push((step, 1)),
        }
    }
    let rests: Vec<_> = shown.into_iter().filter(|&(_, quarters)| quarters >= 8).map(|(step, _)| step).collect();
    assert_eq!(rests, [4, 12, 13, 44]);
    user.goes_to(4).sees("Reject").goes_to(12).sees("Dead end").goes_to(13).sees("Undo");
}

#[test]
fn after_a_jump_the_automatic_pace_starts_slowly_again() {
    let mut user = User::watches("queens 8");
    user.goes_to(1100).presses("Space").waits(3.0);
    assert!((1101..1110).contains(&user.step()));
}

#[test]
fn the_menu_takes_an_input_before_the_run_starts() {
    let mut user = User::opens(Opening::Menu);
    user.sees("LeetCode").sees("more").types("51").presses("Tab").types("0").presses("Enter").sees("✗ n");
    user.presses("Backspace").types("5").presses("Enter").sees("N-Queens · n = 5").sees("running");
}

#[test]
fn the_chessboard_takes_the_most_room_that_leaves_the_stack_whole() {
    let wood = Theme::new(ThemeName::Dark, false).chess(crate::tui::theme::ChessPaint::DarkSquare);
    for (width, height, square) in [(80, 24, 5 * 2), (120, 30, 7 * 3), (200, 50, 11 * 5)] {
        let mut user = User::watches("queens 8").sized(width, height);
        assert_eq!(user.picture().content.iter().filter(|cell| cell.bg == wood).count(), 32 * square);
        user.presses("n").sees("[0] 1  2  3  4  5  6  7").sees("★ answer").sees("auto").sees("1 found");
    }
}

#[test]
fn the_eight_branches_of_eight_queens_add_up_to_92() {
    let screen = User::watches("queens 8").sized(120, 36).presses("End Tab Tab Tab").screen();
    let number = |text: &str| text.split(' ').next().unwrap().parse::<u64>().unwrap();
    assert_eq!(screen.split("★×").skip(1).map(number).collect::<Vec<_>>(), [4, 8, 16, 18, 18, 16, 8, 4]);
}

#[test]
fn a_maze_shows_the_rejected_step_by_one_arrow_in_every_panel() {
    let mut user = User::watches("maze").sized(200, 50);
    let board: String = user.goes_to(60).screen().lines().flat_map(|line| line.chars().take(56)).collect();
    assert!(board.contains("✗←") && !board.contains("✗→"), "{}", user.screen());
}

#[test]
fn a_finished_run_with_no_answer_does_not_wait_for_one() {
    assert!(!User::watches("queens 3").presses("End").sees("None.").screen().contains("yet"));
}

#[test]
fn a_race_explains_its_dots() {
    let mut user = User::watches("queens 8").sized(120, 30);
    assert_eq!(count(user.presses("v Enter Home Right Right"), "■ under attack"), 2);
}

#[test]
fn the_knights_last_moves_are_lines_that_hide_no_number() {
    let lines_on = |user: &mut User| user.screen().matches(['▘', '▝', '▖', '▗', '▚', '▞']).count();
    let mut user = User::watches("knights-tour 5").sized(200, 50);
    assert_eq!(lines_on(&mut user), 0);
    assert!(lines_on(user.goes_to(60)) > 0);
    let screen = user.screen();
    let board: String = screen.lines().take(18).flat_map(|line| line.chars().take(46)).collect();
    assert!((5..=20).all(|number| board.contains(&format!(" {number} "))), "{screen}");
}
