//! What is written to the terminal, and what is not.

use vt100::{Cell, Color};

use crate::pty::{Pty, RIGHT};

const AT_STEP_27: &str = "queens 8 --step 27 --paused";

#[test]
fn shrinking_to_nothing_and_back_keeps_the_picture() {
    for (keys, shown) in [("", "step 27"), ("?", "all keys"), ("\x1b[F", "finished")] {
        let mut pty = Pty::app(AT_STEP_27);
        let before = pty.sees_step(27).types(keys).sees(shown).text();
        for (cols, rows) in [(40, 10), (10, 3), (1, 1), (0, 0)] {
            let written = pty.bytes.len();
            pty.resize(cols, rows).until("a frame", |pty| pty.bytes.len() > written && !pty.text().is_empty());
        }
        pty.resize(80, 24).until("the same picture", |pty| pty.text() == before).types("q").ends_restored(0);
    }
}

#[test]
fn it_starts_in_a_terminal_of_no_size() {
    let mut pty = Pty::custom(&format!("exec tui-backtrack {AT_STEP_27}"), (0, 0), |_| {});
    pty.is_taken_over().resize(20, 5).sees("More room").resize(80, 24).sees_step(27);
}

fn any_cell(pty: &Pty, holds: impl Fn(&Cell) -> bool) -> bool {
    (0..24).any(|row| (0..80).any(|col| holds(pty.screen().cell(row, col).unwrap())))
}

#[test]
fn no_color_sets_no_colour_and_keeps_emphasis() {
    let is_coloured = |cell: &Cell| (cell.fgcolor(), cell.bgcolor()) != (Color::Default, Color::Default);
    assert!(any_cell(Pty::app(AT_STEP_27).sees_step(27), is_coloured));
    let mut pty = Pty::script(&format!("NO_COLOR=1 exec tui-backtrack {AT_STEP_27}"));
    assert!(!any_cell(pty.sees_step(27), is_coloured));
    assert!(any_cell(&pty, Cell::bold));
}

#[test]
fn a_theme_that_is_asked_for_overrules_no_color() {
    let mut pty = Pty::script(&format!("NO_COLOR=1 exec tui-backtrack {AT_STEP_27} --theme light"));
    assert!(any_cell(pty.sees_step(27), |cell| cell.bgcolor() != Color::Default));
}

#[test]
fn ascii_writes_nothing_else() {
    assert!(Pty::app(&format!("{AT_STEP_27} --ascii")).sees_step(27).bytes.is_ascii());
}

#[test]
fn no_mouse_leaves_the_mouse_to_the_terminal() {
    let mut pty = Pty::app(&format!("{AT_STEP_27} --no-mouse"));
    assert_eq!(pty.sees_step(27).changed_modes(), ["line", "cursor", "screen", "paste"]);
    pty.types("q").ends_restored(0);
}

#[test]
fn the_locale_chooses_the_language() {
    Pty::script("LANG=zh_CN.UTF-8 exec tui-backtrack queens").sees("皇后");
}

#[test]
fn copying_asks_the_terminal_to_set_the_clipboard() {
    // "123" is "MTIz" in Base64.
    Pty::app("sudoku").types_cells("123").types("y").until("OSC 52", |pty| pty.wrote("\x1b]52;c;MTIz"));
}

#[test]
fn nothing_is_written_while_paused_even_if_the_mouse_moves() {
    let mut pty = Pty::app("queens 8");
    let written = pty.sees_it_move().types(" ").sees("paused").wait_for_silence().bytes.len();
    assert_eq!(pty.types("\x1b[<35;10;5M\x1b[<35;11;6M").wait_for_silence().bytes.len(), written);
    let step = pty.step().unwrap();
    pty.types(RIGHT).sees_step(step + 1);
}

#[test]
fn the_menu_and_the_editor_fall_silent() {
    Pty::app("").sees("Problems").falls_silent_until("?");
    Pty::app("sudoku newspaper").sees("one solution").falls_silent_until(RIGHT);
}
