//! The table of keys, and the page of the manual that is made from it.

use crossterm::event::{Event, KeyEventKind};

use super::*;
use crate::tui::keys::{
    EDITOR, EVERYWHERE, HUNT, Key, LIST, MENU, PLAYER, PLAYING, PROGRAM, QUEENS_BY_HAND, QUIZ, TOUR, Table,
};

#[test]
fn no_key_has_two_meanings_on_one_screen() {
    let screens: [&[Table]; _] = [
        &[PLAYING, PLAYER, PROGRAM],
        &[EDITOR],
        &[QUEENS_BY_HAND],
        &[LIST, MENU],
        &[TOUR, PLAYING],
        &[QUIZ],
        &[HUNT, PLAYING],
    ];
    for tables in screens {
        let bindings = tables.iter().chain([&EVERYWHERE]).copied().flatten();
        let keys: Vec<Key> = bindings.flat_map(|binding| binding.keys).map(|&(key, _)| key).collect();
        for (index, key) in keys.iter().enumerate() {
            assert!(!keys[..index].contains(key), "{key:?}");
            assert!(!keys.contains(&Key::Digit) || !matches!(key, Key::Char('1'..='9' | 'a'..='g' | 'A'..='G')));
        }
    }
}

#[test]
fn a_key_acts_once_however_the_terminal_reports_it() {
    let report = |code, modifiers, kind| Input::of(Event::Key(KeyEvent::new_with_kind(code, modifiers, kind)));
    let mut user = User::watches("queens 8");
    let kinds = [KeyEventKind::Press, KeyEventKind::Release, KeyEventKind::Repeat];
    assert_eq!(
        user.sends(kinds.into_iter().filter_map(|kind| report(KeyCode::Right, KeyModifiers::NONE, kind))).step(),
        2
    );
    assert_eq!(report(KeyCode::Char('N'), KeyModifiers::SHIFT, kinds[0]), Some(key("N")));
    assert_eq!(report(KeyCode::Char('h'), KeyModifiers::CONTROL, kinds[0]), Some(key("Backspace")));
    assert_eq!(report(KeyCode::Char('j'), KeyModifiers::CONTROL, kinds[0]), Some(key("Enter")));
}

/// `UPDATE_DOCS=1 cargo test` rewrites the tables.
#[test]
fn the_manual_lists_the_keys_of_the_table() {
    let sections: [(&str, &[Table]); _] = [
        ("Everywhere", &[EVERYWHERE]),
        ("The player", &[PLAYING, PLAYER]),
        ("The player, on your own code", &[PROGRAM]),
        ("The editor", &[EDITOR]),
        ("Queens by hand", &[QUEENS_BY_HAND]),
        ("The menu", &[LIST, MENU]),
        ("The lesson", &[TOUR]),
        ("Practice", &[QUIZ]),
        ("Finding a bug", &[HUNT]),
    ];
    let mut page = String::from(
        "# Keys\n\n`?` shows these in the app. Of a pair such as `n N`, the capital goes the other way.\n",
    );
    page += "Keys in brackets do the same as those before them. In a text field, letters and `?` are text.\n";
    page += "[The player](player.md) and [the editor](editor.md) say more about what they do.\n";
    for (title, tables) in sections {
        page += &format!("\n## {title}\n\n| keys | |\n| --- | --- |\n");
        page.extend(
            tables
                .iter()
                .copied()
                .flatten()
                .map(|binding| binding.help())
                .map(|(keys, text)| format!("| `{keys}` | {text} |\n")),
        );
    }
    let path = format!("{}/docs/keys.md", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, &page).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap().replace("\r\n", "\n"), page);
}
