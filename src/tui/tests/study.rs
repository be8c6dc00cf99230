//! The lesson and practice, with only the keys that they ask for.

use super::*;
use crate::tui::{HuntScreen, QuizScreen, TourScreen};
use crate::words::SpokenLanguage;
use crate::words::tests::SPOKEN;

fn learns() -> User {
    User::opens(Opening::Study(Box::new(TourScreen::new().unwrap())))
}

fn practises(command: &str) -> User {
    User::opens(Opening::Study(Box::new(QuizScreen::new(setup(command), 1).unwrap())))
}

fn hunts(problem: &str, seed: u64) -> User {
    User::opens(Opening::Study(Box::new(HuntScreen::new(setup(problem).spec, None, seed).unwrap())))
}

/// Follows the lesson to its end by its own instructions. Returns each screen.
fn follow_the_lesson(user: &mut User) -> Vec<String> {
    let mut screens = Vec::new();
    while !user.screen().contains("Start here") {
        let screen = user.screen();
        if !screen.contains("│ Press ") {
            // An exercise.
            screens.push(screen);
            user.presses("Esc");
            continue;
        }
        let key =
            screen.rsplit_once("│ Press ").unwrap_or_else(|| panic!("{screen}")).1.split([' ', '.']).next().unwrap();
        user.presses(if key == "→" { "Right" } else { key }).waits(60.0);
        assert_ne!(user.settle().screen(), screen);
        screens.push(screen);
    }
    screens
}

#[test]
fn the_lesson_brings_in_one_panel_at_a_time_and_reaches_practice_at_its_twelfth_stop() {
    let mut user = User::opens(Opening::Menu).sized(120, 36);
    user.presses("Down Down Enter").sees("paused").sees("n = 4");
    let screens = follow_the_lesson(&mut user);
    let first = |title| screens.iter().position(|screen| screen.contains(title)).unwrap();
    assert!([0, first("Stack · depth"), first("Code · "), first("╭ Tree")].is_sorted_by(|a, b| a < b));
    assert_eq!(first("Practice · N-Queens · n = 4"), first("12 / 13") + 1);
    assert!(
        [first("Practice · "), first("Your first solution"), first("breakpoint"), first("heat map over")].is_sorted()
    );
}

#[test]
fn each_mark_is_in_view_on_a_small_screen_when_the_lesson_explains_it() {
    let screens = follow_the_lesson(&mut learns());
    for mark in ["▸", "[3]", "✗0", "↩2", "•", "★", "✓1", "…", "•─", "✂3", "●", "=2", "!", "(1)", "∅"]
    {
        let is_shown_and_told = |screen: &String| {
            let (panels, text) = screen.rsplit_once("\n╭").unwrap_or_default();
            panels.contains(mark) && text.contains(mark)
        };
        assert!(screens.iter().any(is_shown_and_told), "{mark}");
    }
    assert!(screens.iter().all(|screen| !screen.contains("Press Enter to go on") || !screen.contains("running")));
}

#[test]
fn the_lesson_shows_the_step_that_it_talks_about() {
    let screens = follow_the_lesson(&mut learns());
    let has = |told: &str, shown: &str| screens.iter().any(|screen| screen.contains(told) && screen.contains(shown));
    assert!(has("This is that function", "def backtrack(") && has("Here is the heart", "queens.pop()"));
    assert!(has("is the cut, and", "cut the loop") && has("Two answers are missing", "finished"));
    assert!(!has("This is the whole tree", "steps folded"));
}

#[test]
fn a_learner_who_wanders_off_can_go_on_or_back() {
    let mut user = learns();
    user.presses("End").sees("Press Enter to go on").presses("Enter").sees("2 / ");
    assert_eq!(user.step(), 2);
    assert_eq!(user.presses("Left Left").sees("5 times").presses("Backspace Backspace").step(), 0);
    user.presses("PgDn PgDn").sees("3. The code").presses("PgUp").sees("2. The stack");
}

#[test]
fn four_queens_can_be_finished_by_trying_each_answer() {
    let mut user = practises("queens 4");
    user.sees("Question 1 of").presses("Enter").sees("Question 1 of");
    user.clicks("Place it")
        .sees("Right.")
        .presses("1")
        .sees("No, try again. Column 0 is out")
        .presses("Down Down Enter");
    user.sees("1 of 2 right");
    for _ in 0..40 {
        if !user.screen().contains("Your score") {
            let waits = user.screen().contains("Press Enter");
            user.presses(if waits { "Enter" } else { "5 4 3 2 1" });
        }
    }
    user.sees("To look at again").presses("Enter").sees("paused");
    assert_eq!(user.step(), 3);
    user.presses("Esc").sees("Your score").presses("f").sees("Find the bug · N-Queens");
}

#[test]
fn a_bug_stays_hidden_until_its_line_is_picked() {
    let mut user = hunts("queens", 0).sized(120, 36);
    for key in ["Right", "b", "b", "Tab", "Tab", "d", "s", "y", "i", "End", "Home"] {
        let screen = user.presses(key).screen();
        assert!(!["no-undo", "The bug", "remove", "◂"].iter().any(|clue| screen.contains(clue)), "{screen}");
    }
    user.sees("missing").presses("Enter").sees("The bug is not there").presses("Down Enter").sees("d goes there");
    assert!(user.presses("d").step() > 0);
    user.clicks("queens.pop()").presses("Enter").sees("Found, at pick 3").sees("# taken.remove(col)");
    user.sees("+ taken.remove(col)").presses("Enter").sees("bug no-undo");
}

#[test]
fn a_hunt_neither_vouches_for_a_faulty_test_nor_hides_the_missing_answers() {
    let seed_of = |bug| setup("subsets-2").spec.bugs.iter().position(|known| known.name == bug).unwrap() as u64;
    hunts("subsets-2", seed_of("skip-across-levels"))
        .presses(&"Right ".repeat(9))
        .sees("A test in the code rejects 2.");
    hunts("subsets-2", seed_of("no-copy")).sees("[] ×5").sees("missing").presses("Enter").sees("change it afterwards");
}

#[test]
fn the_menu_leads_to_both_exercises() {
    let mut user = User::opens(Opening::Menu);
    user.presses("Down Down Down Down Enter")
        .sees("Which problem?")
        .presses("Enter")
        .sees("Practice · N-Queens · n = 4");
    user.presses("Esc Down Enter Home Enter").sees("Find the bug · Combinations");
}

#[test]
fn they_are_drawn_at_any_size_in_either_language() {
    for (language, (width, height)) in
        SpokenLanguage::ALL.into_iter().zip([(30, 8), (57, 19)]).chain([(SpokenLanguage::Chinese, (200, 50))])
    {
        SPOKEN.set(Some(language));
        let mut learner = learns().sized(width, height);
        (0..10).for_each(|_| _ = learner.presses("PgDn").picture());
        for spec in CATALOG {
            let mut user = practises(spec.name).sized(width, height);
            ["1", "Tab", "2", "Tab"].into_iter().for_each(|key| _ = user.presses(key).picture());
            assert!(user.screen().contains("1"), "{}", spec.name);
            if !spec.bugs.is_empty() {
                let mut user = hunts(spec.name, 0).sized(width, height);
                ["b", "Tab", "Enter"].into_iter().for_each(|key| _ = user.presses(key).picture());
            }
        }
    }
}

#[test]
fn the_lesson_ends_with_a_first_solution_that_is_checked_when_it_is_saved() {
    if !crate::languages::Language::Python.is_installed() {
        return;
    }
    let mut user = learns().sized(120, 30);
    let path = user.home.path().join("first.py");
    user.presses("PgDn PgDn PgDn PgDn Enter Esc").sees("13 / 13").presses("Enter").pastes(path.to_str().unwrap());
    user.presses("Enter").sees("def permute").sees("Save it when you are ready");
    let solution = "def permute(nums):
    found, path = [], []
    def walk():
        if len(path) == len(nums):
            found.append(path[:])
        for number in nums:
            if number not in path:
                path.append(number)
                walk()
                path.pop()
    walk()
    return found
";
    std::fs::write(&path, solution).unwrap();
    user.settle().sees("✓ right").presses("Esc").sees("That was the lesson");
    user.presses("Backspace Enter").pastes(path.to_str().unwrap()).presses("Enter").sees("✓ right");
    assert_eq!(std::fs::read_to_string(path).unwrap(), solution);
}

#[test]
fn a_poor_score_does_not_have_the_colour_of_success() {
    let mut user = practises("queens 4");
    while !user.screen().contains("Your score") {
        let waits = user.screen().contains("Press Enter");
        user.presses(if waits { "Enter" } else { "5 4 3 2 1" });
    }
    let at = user.finds("right without a mistake");
    assert_eq!(Some(user.picture()[at].fg), Theme::new(ThemeName::Dark, false).role(crate::run::Role::Rejected).fg);
}
