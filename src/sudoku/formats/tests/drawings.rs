//! Grids with boxes or a size that are not ours.

use super::*;
use crate::sudoku::{Alphabet, library};

/// A full grid with boxes of this shape, with `wall` between the boxes of a row and `rule` between bands.
fn drawn(high: usize, wide: usize, [gap, wall, rule]: [&str; 3]) -> String {
    let side = high * wide;
    let symbol = |digit: usize| {
        if side > 16 && !gap.is_empty() {
            (digit + 1).to_string()
        } else {
            char::from_digit(digit as u32 + 1, 36).unwrap().to_ascii_uppercase().into()
        }
    };
    let row = |row: usize| {
        let cells: Vec<String> = (0..side).map(|col| symbol((row * wide + row / high + col) % side)).collect();
        cells.chunks(wide).map(|cells| cells.join(gap)).collect::<Vec<_>>().join(wall) + "\n"
    };
    (0..wide).map(|band| (0..high).map(|it| row(band * high + it)).collect()).collect::<Vec<String>>().join(rule)
}

#[test]
fn drawn_boxes_are_believed() {
    for style in
        [[" ", " | ", "--+--+--\n"], ["", "|", ""], [" ", " ", "\n"], [" ", "  ", ""], [" │ ", " ║ ", "═══╬═══\n"]]
    {
        for (high, wide) in [(2, 3), (2, 4), (3, 4)] {
            assert!(read_text(&drawn(high, wide, style)).unwrap().remove(0).checked().is_ok());
            let text = drawn(wide, high, style);
            let named = format!("line 1: boxes of {wide}x{high}");
            assert!(matches!(&shown(read_text(&text))[..], [cause] if cause.starts_with(&named)), "{text}");
        }
    }
    let jigsaw = "1 2|3 4 5 6\n3|4 5 6|1 2\n5 6 1 2|3 4\n2|1 4 3 6|5\n4 3 6|5 2|1\n6 5|2 1 4 3";
    check(jigsaw, &["line 1: boxes of uneven shape are drawn, and jigsaw sudoku is not supported"]);
}

#[test]
fn spaces_are_empty_cells_in_every_size_and_alphabet() {
    for (name, alphabet) in
        ["easy-6x6", "easy-12x12", "easy-16x16"].into_iter().flat_map(|name| Alphabet::ALL.map(|it| (name, it)))
    {
        let puzzle = library::find(name).unwrap().written_in(alphabet);
        let mut text = Vec::new();
        write(&puzzle, Format::Grid, &mut text);
        check(&String::from_utf8(text).unwrap().replace('.', " "), &[&puzzle.to_string()]);
    }
    let other = drawn(3, 2, [" ", " | ", "----+-----+----\n"]).replace(['1', '4'], " ");
    assert!(shown(read_text(&other))[0].starts_with("line 1: boxes of 3x2"), "{other}");
}

#[test]
fn a_grid_that_is_too_large_gets_one_line() {
    let listed = format!("[[{}]]", drawn(5, 5, [", ", ", ", ""]).trim().replace('\n', "],\n["));
    let styles = [[" ", " ", ""], [",", ",", ""], ["", "", ""], [" ", " | ", "---+---\n"], [" ", "  ", "\n"]];
    let one_line = drawn(5, 5, ["", "", ""]).replace('\n', "");
    let tabbed = drawn(5, 5, ["\t", "\t", ""]).replace('\n', "\t\n");
    for text in styles.map(|style| drawn(5, 5, style)).into_iter().chain([listed, one_line, tabbed]) {
        let cause = "line 1: this grid is 25x25, and the largest supported is 16x16";
        check(&format!("{text}\n{PUZZLE}"), &[cause, PUZZLE]);
    }
    let sheet = drawn(6, 6, [",", ",", ""]);
    for text in [sheet.replace(",7,", ",,"), format!("[[{}]]", sheet.trim().replace('\n', "],["))] {
        check(&text, &["line 1: this grid is 36x36, and the largest supported is 16x16"]);
    }
}

#[test]
fn many_short_lines_are_not_one_large_grid() {
    for (line, cause) in [(&PUZZLE[1..], "80 cells, expected 81"), (&PUZZLE[..35], "35 cells, expected 36")] {
        let entries = streamed(format!("{line}\n").repeat(160) + OTHER).unwrap();
        let expected: Vec<_> =
            (1..=160).map(|number| format!("line {number}: {cause}")).chain([OTHER.into()]).collect();
        assert_eq!(shown(Ok(entries)), expected);
    }
}

#[test]
fn nine_characters_for_each_cell_are_refused_by_name() {
    let candidates = "1.3.5...9.2.4.....".repeat(41)[..729].to_owned();
    for text in [grid(&candidates, ".", ""), candidates.replace('.', "0"), candidates] {
        assert!(read_text(&text).unwrap_err().0.contains("candidates"), "{text}");
    }
}
