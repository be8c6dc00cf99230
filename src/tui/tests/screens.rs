//! Pictures: as snapshots, at every size, and in every theme and language.

use ratatui::style::Color;

use super::*;
use crate::words::SpokenLanguage;
use crate::words::tests::SPOKEN;

#[test]
fn snapshots() {
    insta::assert_snapshot!("menu", User::opens(Opening::Menu).screen());
    insta::assert_snapshot!("queens", User::watches("queens 8").goes_to(27).screen());
    insta::assert_snapshot!("queens_tree", User::watches("queens 4").goes_to(44).presses("Tab Tab Tab z").screen());
    insta::assert_snapshot!("queens_finished", User::watches("queens 8").presses("End").screen());
    insta::assert_snapshot!("sudoku_large", User::watches("sudoku").sized(160, 48).goes_to(60).screen());
    insta::assert_snapshot!("combination_sum_2", User::watches("combination-sum-2").goes_to(22).screen());
    insta::assert_snapshot!("editor", User::edits().types(NEWSPAPER).screen());
    insta::assert_snapshot!("help", User::watches("queens 8").presses("?").screen());
    SPOKEN.set(Some(SpokenLanguage::Chinese));
    insta::assert_snapshot!("chinese", User::watches("palindromes 上海海上a").goes_to(14).screen());
}

/// One of each screen and dialog.
fn tour(theme: Theme) -> Vec<User> {
    let watch = |command| Opening::Player(setup(command), PAUSED);
    let edit = || Opening::Editor(EditorOpening::of(crate::sudoku::Grid::from_line(NEWSPAPER).unwrap()));
    let stops = [
        (Opening::Menu, ""),
        (watch("queens 8"), "End ? Down"),
        (watch("queens 8"), "n Left Left Left m Tab Tab Tab"),
        (watch("sudoku --bug no-undo"), "End BackTab"),
        (watch("combination-sum-2"), "n Right Up Up x"),
        (watch("word-search"), "n s"),
        (watch("itinerary"), "b e"),
        (watch("queens 6"), "v Enter End"),
        (edit(), "Right Right 1"),
        (edit(), "C-o Enter"),
        (edit(), "Tab Right Right m 1 2 m Right 6 p i i"),
        (watch("queens 6"), "e Space Down Right Space"),
    ];
    let visit = |(opening, keys)| {
        let mut user = User::at_home(opening, theme, TempDir::new().unwrap());
        user.presses(keys);
        user
    };
    stops.into_iter().map(visit).collect()
}

#[test]
fn every_screen_takes_any_size_and_keeps_its_state() {
    let widths = [0, 1, 10, 29, 30, 40, 55, 56, 60, 64, 79, 119, 120, 200];
    let heights = [0, 1, 3, 7, 8, 10, 12, 14, 15, 23, 32, 40, 70];
    for mut user in tour(Theme::new(ThemeName::Dark, false)) {
        let before = user.picture();
        for (width, height) in widths.into_iter().flat_map(|width| heights.map(|height| (width, height))) {
            user = user.sized(width, height);
            user.picture();
        }
        user = user.sized(80, 24);
        assert_eq!(user.picture(), before);
    }
}

#[test]
fn without_colour_none_is_set_and_in_ascii_nothing_else_is_drawn() {
    let plain = Theme::new(ThemeName::Mono, true);
    let examples = all_examples().into_iter().map(|setup| {
        let mut user = User::at_home(Opening::Player(setup, PAUSED), plain, TempDir::new().unwrap());
        user.presses("b Right");
        user
    });
    for mut user in tour(plain).into_iter().chain(examples) {
        for (width, height) in [(80, 24), (160, 48)] {
            user = user.sized(width, height);
            assert!(user.screen().is_ascii(), "{}", user.screen());
            assert!(user.picture().content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
        }
    }
}

/// Relative luminance, as WCAG defines it, of one of the 240 colours that all terminals agree on.
fn luminance(colour: Color) -> f64 {
    let Color::Indexed(index @ 16..) = colour else { panic!("{colour:?} depends on the terminal") };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let cube = [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6];
    let channels = if index >= 232 { [8 + 10 * (index - 232); 3] } else { cube.map(level) };
    let [red, green, blue] = channels.map(|channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn every_letter_stands_out_from_its_background_in_every_theme() {
    for name in [ThemeName::Dark, ThemeName::Light, ThemeName::Colorblind] {
        for mut user in tour(Theme::new(name, false)) {
            for cell in user.picture().content.iter().filter(|cell| cell.symbol().chars().all(char::is_alphanumeric)) {
                let [ink, paper] = [cell.fg, cell.bg].map(|colour| luminance(colour) + 0.05);
                assert!(ink.max(paper) / ink.min(paper) >= 2.5, "{name:?}: {cell:?}");
            }
        }
    }
}

#[test]
fn every_variant_of_every_problem_has_its_words_in_both_languages() {
    for language in SpokenLanguage::ALL {
        SPOKEN.set(Some(language));
        for setup in all_examples() {
            assert!(!setup.variant_description().starts_with("about-"));
            let mut user = User::opens(Opening::Player(setup, PAUSED)).sized(160, 48);
            // The reasons for rejections are named where a frame is chosen.
            for _ in 0..3 {
                assert!(!user.presses("b Left Up").screen().contains("reason-"));
            }
        }
    }
}

#[test]
fn a_space_is_drawn_again_where_a_wide_character_was() {
    let draw = |text| {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 3, 1));
        let area = buffer.area;
        crate::tui::widgets::Canvas::new(&mut buffer, area).put(0, 0, text, Theme::new(ThemeName::Light, false).page());
        buffer
    };
    let wide = draw("回a");
    let narrow = draw("b a");
    assert_eq!(wide.diff(&narrow).iter().map(|&(x, ..)| x).collect::<Vec<_>>(), [0, 1]);
    assert!(draw(" 回").diff(&draw("回 ")).iter().any(|&(x, ..)| x == 2));
}

#[test]
fn users_text_is_shown_and_never_obeyed() {
    let mut user = User::watches("palindromes a\u{1b}\u{301}\u{202e}").sized(160, 48);
    let screen = user.presses("n").sees("\\u{1b}").screen();
    assert!(!screen.contains(['\u{1b}', '\u{202e}']));
}
