//! A user's file in the player.

use super::*;
use crate::languages::Language;
use crate::traced::Submission;

const SUBSETS: &str = "\
def fits(path):
    return len(path) < 99

def subsets(nums):
    found, path = [], []
    def walk(start):
        found.append(path[:])
        print('at', start)
        for i in range(start, len(nums)):
            if fits(path):
                path.append(nums[i])
                walk(i + 1)
                path.pop()
    walk(0)
    return found
";

impl User {
    /// `None` without Python.
    fn runs(code: &str, input: &str) -> Option<Self> {
        let home = Language::Python.is_installed().then(|| TempDir::new().unwrap())?;
        let path = home.path().join("mine.py");
        std::fs::write(&path, code).unwrap();
        let submission =
            Submission { arguments: vec![input.into()], ..Submission::of_file(path, crate::problems::known()) };
        let opening = Opening::OwnCode(Box::new(submission), PAUSED);
        Some(Self::at_home(opening, Theme::new(ThemeName::Dark, false), home).sized(200, 50))
    }

    fn saves(&mut self, code: &str) -> &mut Self {
        std::fs::write(self.home.path().join("mine.py"), code).unwrap();
        self.settle()
    }
}

#[test]
fn right_code_is_watched_both_ways_and_called_right() {
    let Some(mut user) = User::runs(SUBSETS, "1,2") else { return };
    user.sees("mine.py is right for Subsets").sees("✓ right");
    let undo = user.presses("b").sees("loses 2").step();
    assert!(user.presses("End").sees("finished").step() > undo);
    user.presses("BackTab BackTab BackTab").sees("at 2");
    assert_eq!(user.presses("Home b").step(), undo);
    assert!(user.copies().ends_with(&format!("mine.py 'nums = [1,2]' --step {undo}")));
    user.presses("e").types("7").presses("Enter").sees("nums = [7]").presses("End B").sees("loses 7");
}

#[test]
fn the_arrows_pass_over_a_helper_unless_asked_in() {
    let Some(mut user) = User::runs(SUBSETS, "1") else { return };
    let mut steps_seen = |keys| {
        let last = user.presses("End").step();
        user.presses("Home").presses(keys);
        let forwards = (1..).find(|_| user.presses("Right").step() == last).unwrap();
        assert_eq!((1..).find(|_| user.presses("Left").step() == 0), Some(forwards));
        last - forwards
    };
    // The helper's call, its line and its return.
    assert_eq!((steps_seen(""), steps_seen("a")), (3, 0));
}

#[test]
fn w_goes_to_the_step_that_last_changed_a_variable() {
    let Some(mut user) = User::runs(SUBSETS, "1,2") else { return };
    let undo = user.presses("b").step();
    user.presses("w").sees("choose a variable").presses("w").sees("gains 2");
    assert_eq!(user.presses("W").step(), undo);
}

#[test]
fn a_fault_is_marked_and_a_save_checks_again() {
    let Some(mut user) = User::runs(&SUBSETS.replace("path[:]", "path"), "1,2") else { return };
    user.sees("✗ wrong").sees("3 missing").presses("d").sees("line 7");
    user.saves("def subsets(nums:\n").sees("cannot be run yet").sees("line 1");
    user.saves(SUBSETS).sees("✓ right").sees("nums = [1,2]");
    assert_eq!(user.saves("def subsets(:\n").presses("q").request, Some(TerminalRequest::Quit));
    assert!(user.app.close().is_err());
}

#[test]
fn one_key_switches_to_an_input_that_fails() {
    let Some(mut user) = User::runs(&SUBSETS.replace("< 99", "< 2"), "1,2") else { return };
    user.sees("D switches").presses("D").sees("1 missing").presses("d").sees("Line 2 has");
}

#[test]
fn the_menu_opens_a_file_and_asks_for_arguments_that_it_lacks() {
    let Some(mut user) = User::runs("def down(n):\n    return n and down(n - 1)\n", "3") else { return };
    let path = user.home.path().join("mine.py");
    user.presses("Esc").clicks("Open a file").presses("Enter").pastes("missing.py").presses("Enter").sees("✗");
    user.presses("C-u").pastes(path.to_str().unwrap()).presses("Enter").sees("cannot be run yet");
    user.presses("e 2 Enter").sees("n = 2").presses("End").sees("finished").presses("d").sees("Only a function");
}

#[test]
fn keys_pressed_while_the_file_is_got_ready_are_not_lost() {
    let Some(mut user) = User::runs(SUBSETS, "1") else { return };
    let submission = Submission::of_file(user.home.path().join("mine.py"), crate::problems::known());
    let theme = Theme::new(ThemeName::Dark, false);
    user.app =
        App::new(Opening::OwnCode(Box::new(submission), PAUSED), theme, Ok(user.home.path().join("drafts"))).unwrap();
    user.sends([key("End")]).sees("finished");
}

#[test]
fn a_long_line_goes_on_in_the_rows_below() {
    let long =
        SUBSETS.replace("print('at', start)", &format!("print('at', start, '{}', 'its end')", "very ".repeat(30)));
    let Some(user) = User::runs(&long, "1,2") else { return };
    user.sized(80, 24).presses("n").sees("'its end')");
}

#[test]
fn a_whole_program_takes_an_input_of_several_lines() {
    let Some(mut user) = User::runs(SUBSETS, "1") else { return };
    let path = user.home.path().join("sum.py");
    std::fs::write(&path, "print('sum', int(input()) + int(input()))\n").unwrap();
    user.presses("Esc").clicks("Open a file").presses("Enter").pastes(path.to_str().unwrap());
    // The key comes while the file is still being built.
    user.sends([key("Enter"), key("e")]).pastes("20\n22\n").presses("Enter End").sees("sum 42");
    user.presses("e 1 Down 2 Enter End").sees("sum 3");
}

#[test]
fn the_first_wrong_step_is_gone_to_even_if_it_was_asked_for_before_the_check_ended() {
    let Some(mut user) = User::runs(&SUBSETS.replace("path[:]", "path"), "1,2") else { return };
    let fault = user.presses("d").step();
    user.presses("e").types("1,2");
    assert_eq!(user.sends([key("Enter"), key("d")]).step(), fault);
    assert!(fault > 0);
}

#[test]
fn the_stack_and_the_tree_give_a_call_the_same_depth() {
    let Some(mut user) = User::runs(SUBSETS, "1,2") else { return };
    let root = user.presses("n").sees("Stack · depth 1").finds("•");
    assert!(user.line(root.y.into()).contains("depth 1"), "{}", user.screen());
}

#[test]
fn the_input_that_fails_is_ours_and_so_runs_in_a_scratch_folder() {
    let code = "import os\ndef subsets(nums):\n    is_scratch = os.path.basename(os.getcwd()).startswith('run-')\n    \
                return [[], nums]\n";
    let Some(mut user) = User::runs(code, "1") else { return };
    user.sees("D switches").presses("Home Right Right").sees("starts as False");
    user.presses("D").presses("Home Right Right").sees("starts as True");
}

#[test]
fn a_narrow_stack_drops_the_names_of_arguments_before_their_values() {
    let code = "def count(position_so_far, remaining_total):\n    if position_so_far < 3:\n        \
                count(position_so_far + 1, remaining_total - 7)\n";
    let Some(user) = User::runs(code, "0, 100") else { return };
    user.sized(80, 24).goes_to(7).sees("1 93");
}
