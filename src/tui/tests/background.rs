//! Work in the background: the keys stay answered, and nothing that was asked for is lost in silence.

use super::*;

impl User {
    /// Leaves the export under way.
    fn starts_export(&mut self, name: &str) -> std::path::PathBuf {
        let path = self.home.path().join(name);
        for input in [key("C-s"), Input::Paste(path.to_str().unwrap().into()), key("Enter")] {
            self.app.input(input);
        }
        path
    }
}

#[test]
fn quitting_waits_for_an_export_and_says_so() {
    let mut user = User::watches("queens 6");
    user.presses("C-s").types("tree.png").presses("Enter").sees("must end in").presses("Esc");
    let path = user.starts_export("tree.svg");
    assert_eq!(user.app.input(key("q")), None);
    assert!(user.sees("Finishing").settle().app.is_over());
    assert_eq!(user.app.close(), Ok(()));
    assert!(std::fs::read_to_string(path).unwrap().contains("</svg>"));
}

#[test]
fn exports_go_on_side_by_side_when_the_player_is_left() {
    let mut user = User::watches("queens 6");
    let paths = ["one.svg", "two.dot"].map(|name| user.starts_export(name));
    user.presses("Esc").sees("Exported to");
    assert!(paths.iter().all(|path| path.is_file()));
}

#[test]
fn ctrl_c_gives_an_export_up_and_leaves_no_file() {
    let mut user = User::watches("queens 64");
    user.starts_export("tree.cast");
    assert_eq!(user.app.input(key("C-c")), Some(TerminalRequest::Quit));
    assert!(user.app.close().unwrap_err().0.contains("tree.cast was not written"));
    assert_eq!(std::fs::read_dir(user.home.path()).unwrap().count(), 0);
}

#[test]
fn a_failed_export_is_an_error_on_quitting_unless_a_key_has_put_it_away() {
    for (keys, is_error) in [("q", true), ("Right q", false)] {
        let mut user = User::watches("queens 4");
        user.starts_export("missing/tree.svg");
        user.settle().presses(keys);
        assert_eq!(user.app.close().is_err_and(|error| error.0.contains("missing")), is_error, "{keys}");
    }
}

#[test]
fn a_flood_of_long_jumps_does_not_take_a_turn_each() {
    let mut user = User::watches("queens 64");
    (0..20_000).for_each(|_| _ = user.app.input(key("n")));
    // A slice for each would be 160 million steps.
    assert!(user.step() < 40_000_000);
}

#[test]
fn a_bug_is_compared_far_beyond_its_first_steps() {
    let mut user = User::watches("permutations 1,2,3,4,5,6,7,8 --bug no-copy").sized(200, 50);
    user.presses("End").sees("40,320 missing").presses("d").sees("not a copy");
}

#[test]
fn the_share_done_never_falls_and_is_exact_in_a_short_run() {
    let share = |user: &mut User| user.line(22).split('%').next().unwrap().rsplit(' ').next().unwrap().parse().unwrap();
    let total = User::watches("permutations").presses("End").step();
    assert_eq!(share(User::watches("permutations").goes_to(55)), 55 * 100 / total);
    let mut user = User::watches("queens 9");
    let shares: Vec<u64> = (1..60).map(|step| share(user.goes_to(step * step * step / 3))).collect();
    assert!(shares.is_sorted() && shares[0] < shares[58], "{shares:?}");
}
