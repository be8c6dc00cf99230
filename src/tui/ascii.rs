//! `--ascii`: the finished picture, with each of our own glyphs swapped for a plain one.

use ratatui::buffer::Buffer;

const STAND_INS: &[(&str, &str)] = &[
    ("─━╌—–", "-"),
    ("│┃┆▌↕", "|"),
    ("┌┐└┘╭╮╰╯├┤┬┴┼┏┓┗┛┣┫┳┻╋┠┨┯┷┿╂", "+"),
    ("╲", "\\"),
    ("╱", "/"),
    ("♛", "Q"),
    ("♞", "N"),
    ("✗", "X"),
    ("×", "x"),
    ("✓", "+"),
    ("✂", "/"),
    ("★", "*"),
    ("↩←◂‹≤", "<"),
    ("→▸›≥", ">"),
    ("↑▲▴", "^"),
    ("↓▾", "v"),
    ("·▁⁰¹²³⁴⁵⁶⁷⁸⁹⁺", "."),
    ("…", "~"),
    ("∅", "!"),
    ("•", "o"),
    ("●", "@"),
    ("␣", "_"),
    ("◌↻", "o"),
    ("▂░", ":"),
    ("▃", "-"),
    ("▄▒", "="),
    ("▅", "+"),
    ("▆▓", "%"),
    ("▇█■", "#"),
    ("“”", "\""),
];

pub fn simplify(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        if let Some((_, plain)) = STAND_INS.iter().find(|(glyphs, _)| glyphs.contains(cell.symbol())) {
            cell.set_symbol(plain);
        }
    }
}
