//! Putting queens on the board before the search.

use super::*;

#[test]
fn the_verdict_follows_the_queens_and_the_search_goes_on_from_them() {
    let mut user = User::watches("queens 8");
    user.presses("e").sees("several solutions: 92").presses("Space").sees("several solutions: 4");
    user.presses("Down Down Right Right Space").sees("conflict").sees("(0,0) and (2,2)").sees("share a diagonal");
    user.presses("Enter").sees("✗").sees("conflict");
    user.presses("Space Up Space").sees("no solution").presses("Delete Right Right Space").sees("one solution");
    user.presses("Enter End").sees("1 found").presses("e").sees("2 queens").presses("c Esc").sees("1 found");
}

#[test]
fn a_click_puts_a_queen_and_a_smaller_board_keeps_those_that_fit() {
    let mut user = User::watches("queens 6");
    user.presses("e Right Space Down Down Down Down Down Space").sees("conflict");
    user.presses("- -").sees("n = 4, 1 queen").sees("one solution");
    user.sends([Input::Click(Position::new(20, 12))]).sees("2 queens");
}

#[test]
fn a_number_or_a_line_and_enter_set_the_input_as_before() {
    let mut user = User::watches("queens 8");
    user.presses("e Space").types("6").presses("Enter End").sees("n = 6").sees("4 found");
    user.presses("e").types("n = 5").presses("Enter End").sees("10 found");
    user.presses("e").pastes("4").presses("Enter End").sees("2 found");
    user.presses("e").types("65").sees("64").presses("Enter").sees("✗").presses("Esc").sees("2 found");
}
