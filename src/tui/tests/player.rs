use super::*;

#[test]
fn the_automatic_pace_starts_slowly_and_ends_within_45_seconds() {
    for command in ["queens 8", "sudoku"] {
        let mut user = User::opens(Opening::Player(setup(command), Playback::default()));
        user.waits(3.0);
        assert!((4..8).contains(&user.sees("running").step()));
        assert!((15.0..42.0).contains(&user.waits(60.0)), "{command}");
        user.sees("finished");
    }
}

#[test]
fn a_fixed_speed_is_kept_in_both_directions() {
    let mut user = User::watches("queens 8");
    user.presses("+ + + Space").sees("20 steps/s").waits(5.0);
    let furthest = user.step();
    assert!((99..=102).contains(&furthest));
    user.presses("r").waits(2.0);
    assert!((39..=42).contains(&(furthest - user.step())));
    user.waits(10.0);
    assert_eq!(user.sees("paused").step(), 0);
}

#[test]
fn playing_stops_at_breakpoints_both_ways() {
    let mut user = User::watches("queens 6");
    let first = user.presses("n").step();
    user.presses("Tab Tab x").sees("Breakpoint on this line").sees("●");
    let second = user.presses("n").step();
    user.presses("Home Space").waits(100.0);
    assert_eq!(user.sees("paused").step(), first);
    user.goes_to(second + 50).presses("p r").waits(100.0);
    assert_eq!(user.sees("●").step(), second);
}

#[test]
fn a_breakpoint_on_a_square_stops_at_each_placement_there() {
    let mut user = User::watches("queens 4");
    user.presses("Down Down ] ] x c").sees("Column 2 is safe, so a queen goes there in row 1.");
    user.presses("c").sees("No later step");
}

#[test]
fn a_breakpoint_goes_with_its_line_when_the_strategy_changes() {
    let mut user = User::watches("subsets");
    user.goes_to(3).presses("Tab x").sees("●").presses("s Down Enter").sees("include-exclude");
    user.presses("c").sees("There is no breakpoint");
}

#[test]
fn code_that_returns_at_its_first_answer_is_not_run_on_to_a_second() {
    let mut user = User::watches("sudoku --bug no-return-false");
    let last = user.presses("End").step();
    assert_eq!(user.presses("n").step(), last);
}

#[test]
fn a_new_input_starts_one_run_from_zero() {
    let mut user = User::opens(Opening::Player(setup("queens 8"), Playback::default()));
    user.waits(20.0);
    user.presses("e").types("x").presses("Enter").sees("✗ n");
    user.presses("Backspace").types("4").presses("Enter").waits(60.0);
    user.sees("finished").sees("2 solutions").sees("2 found").sees("Board · answer 2");
}

#[test]
fn the_answers_of_six_queens_are_four_different_boards() {
    let mut user = User::watches("queens 6");
    user.presses("End BackTab");
    let mut boards = Vec::new();
    for _ in 0..4 {
        let screen = user.presses("Down").screen();
        let columns = screen.lines().filter_map(|line| line.chars().take(48).position(|glyph| glyph == '♛'));
        boards.push(columns.map(|x| x / 7).collect::<Vec<_>>());
    }
    let left = *boards[0].iter().min().unwrap();
    boards.iter_mut().flatten().for_each(|col| *col -= left);
    assert_eq!(boards, [[1, 3, 5, 0, 2, 4], [2, 5, 1, 4, 0, 3], [3, 0, 4, 1, 5, 2], [4, 2, 0, 5, 3, 1]]);
    user.presses("Enter").sees("Solution 4");
}

#[test]
fn next_goes_on_past_a_first_answer_only_if_there_is_another() {
    let two = "sudoku 85471936297163245826385471934.12.59771.59.234592347681127963845689475123435281976";
    User::watches(two).presses("End").sees("There are more solutions").presses("n").sees("Solution 2");
    let mut user = User::watches("sudoku");
    assert_eq!(user.presses("End n").sees("no further solution").sees("finished").step(), 50_228);
}

#[test]
fn going_on_past_a_first_answer_lifts_the_limit_for_that_run_only() {
    let mut user = User::watches(r#"word-search [["a","a"],["a","a"]] aa"#);
    user.presses("End n End").sees("8 solutions").presses("e Enter End").sees("1 found");
    User::watches("queens 8 --limit 1").presses("End n").sees("the limit that it was given");
    User::watches("sudoku 1............... --limit all").presses("e Enter End Esc Enter End").sees("72 solutions");
}

#[test]
fn why_finds_the_queen_that_a_bug_left_marked() {
    User::watches("queens 8 --bug no-undo").goes_to(97).sees("its queen has gone").presses("w").sees("is safe");
}

#[test]
fn only_a_run_of_hours_is_announced_as_one() {
    for (command, is_long) in [
        ("queens 14", false),
        ("queens 22", true),
        ("combinations 100 50", true),
        ("sudoku", false),
        ("sudoku ................................................................................. --limit all", true),
    ] {
        assert_eq!(User::watches(command).screen().contains("may take hours"), is_long, "{command}");
    }
}

#[test]
fn a_long_jump_is_cancelled_where_it_got_to() {
    let mut user = User::watches("queens 30");
    user.app.input(key("End"));
    assert_eq!(user.app.tick(Duration::ZERO, Instant::now()), Some(Duration::ZERO));
    let reached = user.sees("running").sees("hours").step();
    assert!(reached > 0);
    assert_eq!(user.presses("Esc").sees("paused").step(), reached);
}

#[test]
fn a_frame_shows_its_board_and_its_costs_and_leads_to_its_call() {
    let mut user = User::watches("queens 4");
    user.goes_to(44).presses("Tab Up Up Up Up Up").sees("Board · at call 0").sees("↩0  29 steps, 0 found");
    assert!(user.screen().lines().all(|line| line.chars().take(40).all(|glyph| glyph != '♛')));
    assert_eq!(user.presses("Enter").step(), 1);
}

#[test]
fn the_tree_is_walked_and_unfolded_far_from_the_current_step() {
    let mut user = User::watches("queens 10");
    user.presses("End Tab Tab Tab").sees("★×");
    // Down to the first choice of the root, then into its folded subtree, to the third choice there.
    user.presses("Down PgDn PgDn ] ] Enter").sees("Column 2 is safe, so a queen goes there in row 1.");
    assert_eq!(user.step(), 6);
}

#[test]
fn the_mouse_chooses_and_scrubs() {
    let mut user = User::watches("queens 6");
    let total = user.presses("End").step();
    let corner = user.finds("Code · ");
    let second = Input::Click(Position::new(corner.x + 12, corner.y + 2));
    user.sends([second.clone()]).sees("Board · answer 2").sees("[2, 5, 1").sends([second]).sees("Solution 2");
    assert_eq!(user.sends([Input::Click(Position::new(7, 22))]).step(), 0);
    assert_eq!(user.sends([Input::Drag(Position::new(79, 3))]).step(), total);
    assert_eq!(user.sends([Input::Scroll(Position::new(5, 22), -1)]).step(), total - 1);
}

#[test]
fn a_bug_is_marked_and_compared_with_the_right_run() {
    let mut user = User::watches("subsets-2 1,2,2").sized(160, 48);
    user.presses("s End Enter").sees("bug skip-across-levels").sees("◂ bug");
    user.presses("End BackTab BackTab").sees("2 missing, 0 extra, 0 repeated").sees("missing [1, 2, 2]");
    assert_eq!(user.presses("d").step(), 9);
    assert_eq!(User::watches("combination-sum-2 --bug wrong-start").presses("d y Esc").step(), 3);
}

#[test]
fn a_race_runs_both_ways_on_one_clock() {
    let mut user = User::watches("queens 6");
    user.presses("v Enter").waits(2.0);
    let clock = user.step();
    assert!(clock > 0 && user.screen().matches(&format!("steps: {clock} ")).count() == 2);
    user.presses("End").sees("finished").sees("“forward-check” wins");
    assert_eq!(user.screen().matches("4 found").count(), 2);
    user.presses("Esc").sees("Stack · depth 0");
}

#[test]
fn the_copied_command_is_quoted_for_the_shell() {
    let copied = User::watches("combination-sum 2,3 6 --bug no-copy --limit 2").goes_to(7).copies();
    assert_eq!(copied, "tui-backtrack combination-sum '[2,3]' 6 --bug no-copy --limit 2 --step 7");
    let words = shlex::split(&User::watches("palindromes -a'$b").copies()).unwrap();
    let spec = problems::find(&words[1], &[]).unwrap();
    assert_eq!(
        crate::problem_kit::Arguments::from_arguments(spec, &words[2..3]).unwrap().0,
        [crate::problem_kit::Value::Text("-a'$b".into())]
    );
}

#[test]
fn export_asks_before_it_overwrites() {
    let mut user = User::watches("queens 4");
    let path = user.home.path().join("run.cast");
    std::fs::write(&path, "mine").unwrap();
    user.presses("C-s").pastes(path.to_str().unwrap()).presses("Enter").sees("Overwrite it?").presses("n");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "mine");
    user.presses("Enter y").sees("Exported");
    let cast = std::fs::read_to_string(&path).unwrap();
    let lines: Vec<serde_json::Value> = cast.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines[0]["version"], 2);
    assert!(lines[1..].is_sorted_by_key(|event| event[0].as_f64()) && cast.contains("solutions"));
}

#[test]
fn the_menu_filters_by_number_and_opens_the_problem() {
    let mut user = User::opens(Opening::Menu);
    user.presses("/ q").sees("/ q");
    assert_eq!(user.request, None);
    user.presses("Esc").types("131").presses("Enter").sees("Palindrome").sees("running");
    user.presses("Esc Esc").sees("Start here");
}

#[test]
fn the_first_solution_of_eight_queens_comes_within_20_seconds_and_is_held() {
    let mut user = User::opens(Opening::Menu);
    user.sees("Watch N-Queens").sees("Type in a sudoku").presses("Enter").sees("n = 8").sees("running");
    user.waits(20.0);
    assert_eq!(user.sees("Solution 1").step(), 1201);
    user.waits(1.0);
    assert_eq!(user.step(), 1201);
}

#[test]
fn the_help_pauses_and_leads_with_a_few_keys() {
    let mut user = User::opens(Opening::Player(setup("queens 8"), Playback::default()));
    let first_page = user.presses("?").sees("paused").sees("run, pause").screen();
    assert!(!first_page.contains("heat map"));
    user.presses("Down").sees("heat map").presses("Esc").sees("paused");
}

#[test]
fn a_search_for_one_answer_is_nearly_done_when_it_has_that() {
    User::watches("sudoku newspaper").presses("n").sees("Solution 1").sees("99%");
}
