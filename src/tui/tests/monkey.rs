//! Random keys, clicks, pastes and resizes, on every screen of every problem. `MONKEY_ROUNDS=N` makes it last longer.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::*;
use crate::sudoku::attempt::Attempt;
use crate::sudoku::drafts::{Drafts, are_alike};
use crate::sudoku::library;
use crate::words::SpokenLanguage;
use crate::words::tests::SPOKEN;

/// All but Ctrl-S, which would write files wherever the random text pointed.
const KEYS: &str = "Space Enter Enter Enter Esc Tab Tab BackTab Left Right Right Up Down Down Down Home End PgUp PgDn \
    Backspace Delete C-o + - r n N b B o O u U w g x c C d z [ ] f m p i s v e y t ? / 0 1 2 3 7 9 A G . , 回";
const PASTES: [&str; 10] = [
    NEWSPAPER,
    "1.3.\n..2.\n....\n.4..",
    "",
    "30",
    "[1,1,2,2,3,4,5,6,7,8,9,10,11,12], 25",
    "1000 500",
    "上海自来水e\u{301}\u{1b}[2J👩‍👩‍👧",
    "[[\"a\",\"a\"],[\"a\",\"a\"]] aaa",
    "[]",
    "18446744073709551615",
];

fn play(opening: Opening, seed: u64) {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    SPOKEN.set(Some(SpokenLanguage::ALL[below(2)]));
    let theme = Theme::new([ThemeName::Dark, ThemeName::Mono][below(2)], below(4) == 0);
    let mut user = User::at_home(opening, theme, TempDir::new().unwrap());
    let keys: Vec<_> = KEYS.split_whitespace().collect();
    for _ in 0..120 {
        let at = Position::new(
            below(usize::from(user.size.width) + 1) as u16,
            below(usize::from(user.size.height) + 1) as u16,
        );
        let input = match below(20) {
            0 => Input::Paste(PASTES[below(PASTES.len())].into()),
            1 | 2 => Input::Click(at),
            3 => [Input::Drag(at), Input::Scroll(at, 1), Input::Scroll(at, -1)][below(3)].clone(),
            4 => {
                user = user.sized(below(200) as u16, below(60) as u16);
                Input::Resize
            }
            _ => key(keys[below(keys.len())]),
        };
        user.app.input(input);
        if below(4) > 0 {
            user.app.tick(Duration::from_millis(below(400) as u64), Instant::now());
            user.app.draw(&mut Buffer::empty(user.size), Instant::now());
        }
    }
    let User { app, home, .. } = user;
    // A built-in puzzle is no draft until it is changed.
    let is_own =
        |attempt: &Attempt| attempt.has_work() || library::all().iter().all(|puzzle| puzzle.grid != *attempt.givens());
    let shown = app.editor().map(|editor| editor.attempt().clone());
    drop(app);
    if let Some(shown) = shown.filter(|shown| shown.givens().givens() > 0 && is_own(shown)) {
        let drafts = Drafts::new(home.path().join("drafts")).list();
        assert!(drafts.iter().any(|draft| are_alike(draft, &shown)), "seed {seed}");
    }
}

#[test]
fn no_input_breaks_a_screen_or_loses_the_draft() {
    let rounds = std::env::var("MONKEY_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for round in 0..rounds {
        let players = all_examples().into_iter().map(|setup| Opening::Player(setup, PAUSED));
        let others = (0..6).flat_map(|_| [Opening::Menu, Opening::Editor(EditorOpening::default())]);
        for (seed, opening) in (round * 1000..).zip(players.chain(others)) {
            println!("seed {seed}");
            play(opening, seed);
        }
    }
}

#[test]
fn no_input_breaks_a_puzzle_that_has_guesses() {
    for (seed, name) in (0..).zip(["easy-4x4", "expert-6x6", "expert"]) {
        let puzzle = library::find(name).unwrap();
        let mut user = User::opens(Opening::Editor(EditorOpening::of(puzzle)));
        let mut random = crate::sudoku::Random::new(seed, 0);
        let keys: Vec<&str> = "[ [ [ ] V i i i u U 1 2 3 4 0 m Right Right Down Left".split(' ').collect();
        for _ in 0..300 {
            user.presses(keys[random.below(keys.len())]);
            let shown = user.app.editor().unwrap().attempt().clone();
            let kept = Drafts::new(user.home.path().join("drafts")).latest().0;
            assert!(!shown.has_work() || kept.is_some_and(|kept| are_alike(&kept, &shown)), "{name}");
        }
        user.picture();
    }
}
