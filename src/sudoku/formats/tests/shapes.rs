//! Kinds of text that the samples do not show, and mixtures of them.

use super::*;

#[test]
fn a_line_is_found_among_other_fields() {
    let zeros = PUZZLE.replace('.', "0");
    for text in [
        format!("12. {PUZZLE}"),
        format!("#12 {PUZZLE}"),
        format!("  \"{zeros}\";\"easy\";1.5"),
        format!("grid1 = '{zeros}'"),
        format!("{{\"id\": 1000200030004000, \"puzzle\": \"{zeros}\"}}"),
        format!("sha256 {}\n{PUZZLE}", "0f3a9c41".repeat(8)),
        format!("123e4567-e89b-12d3-a456-426614174000,{PUZZLE}"),
        format!("[url]https://example.org/?id=7&bd={zeros}#top[/url]"),
        format!("{}\n{PUZZLE}\n{}", "-".repeat(81), "=".repeat(81)),
        format!("2024-01-05\n{PUZZLE}\n12 puzzles, 0.000123 s"),
        format!("题目：{PUZZLE}，谢谢"),
        format!("# {OTHER}\n{PUZZLE} # like {OTHER}"),
        PUZZLE.replace('.', "·"),
        PUZZLE.replace('.', "?"),
        PUZZLE.replace("...", "…"),
        rows(PUZZLE, "0", ",").join(","),
        rows(PUZZLE, "", ",").join(","),
        rows(PUZZLE, "", "\t").join("\t"),
        rows(PUZZLE, ".", " ").join(" "),
        rows(PUZZLE, ".", "").join("/"),
        rows(PUZZLE, "0", "").join(" "),
    ] {
        check(&text, &[PUZZLE]);
    }
    check(&format!("[\"{PUZZLE}\", \"{OTHER}\"]"), &[PUZZLE, OTHER]);
}

#[test]
fn a_broken_line_keeps_its_place() {
    let stray = format!("{}${}", &PUZZLE[..64], &PUZZLE[65..]);
    let cut = format!("{} {}", &OTHER[..64], &OTHER[64..]);
    check(
        &format!("{PUZZLE}\n{}\n{stray}\n{cut}\n4..7.\n{},{OTHER_SOLVED}\n{OTHER}", &PUZZLE[1..], &OTHER[1..]),
        &[
            PUZZLE,
            "line 2: 80 cells, expected 81",
            "line 3: unexpected character '$' at r8c2 of a 9x9 grid",
            "line 4: 64 cells, expected 81",
            "line 5: 5 cells, expected 81",
            "line 6: 80 cells, expected 81",
            OTHER,
        ],
    );
    check(&rows(PUZZLE, "0", ",").join(",")[2..], &["line 1: 80 cells, expected 81"]);
    check(&PUZZLE.replacen('.', "?", 1), &["line 1: unexpected character '?' at r1c1 of a 9x9 grid"]);
    check(&format!("{OTHER}\n{}", OTHER_SOLVED.replacen('5', "2", 1)), &[OTHER, &OTHER_SOLVED.replacen('5', "2", 1)]);
    let hashes = format!("{PUZZLE}\n{}", PUZZLE.replace('.', "#"));
    check(&hashes, &[PUZZLE, "line 2: unexpected character '#' at r1c1 of a 9x9 grid"]);
    check("Dear all,\nsee you at 10.", &["no sudoku found: expected 81 cells on a line, or 9 rows of 9"]);
}

#[test]
fn a_solution_or_progress_is_no_new_puzzle() {
    let puzzle = grid(OTHER, ".", "");
    let solved = grid(OTHER_SOLVED, ".", "");
    let progress = grid(&OTHER.replacen('.', "5", 1), ".", "");
    let marks = grid(OTHER, "1289", " ");
    check(&format!("{OTHER_SOLVED},{OTHER}"), &[OTHER]);
    check(&format!("{OTHER},{OTHER_SOLVED}.0"), &[OTHER]);
    check(&format!("{puzzle}\nSolution:\n{solved}"), &[OTHER]);
    check(&format!("{puzzle}\n{progress}\n{marks}"), &[OTHER]);
    check(&format!("{puzzle}\n{puzzle}\n{marks}\n{PUZZLE}"), &[OTHER, PUZZLE]);
    check(&format!("{OTHER}\nAfter singles:\n{marks}"), &[OTHER]);
    let [input, output] = [OTHER, OTHER_SOLVED].map(|line| list(line, "\".\"", ["[", "]"]).replace('\n', ""));
    check(&format!("Input: board = [{input}]\nOutput: [{output}]\nExplanation: it's shown below."), &[OTHER]);

    check(&format!("{puzzle}\n{puzzle}"), &[OTHER, OTHER]);
    check(&format!("{puzzle}\n{progress}"), &[OTHER, &OTHER.replacen('.', "5", 1)]);
    check(&format!("{puzzle}\n{progress}\n{solved}{PUZZLE}"), &[OTHER, &OTHER.replacen('.', "5", 1), PUZZLE]);
    check(&format!("{PUZZLE}\n{OTHER_SOLVED}"), &[PUZZLE, OTHER_SOLVED]);
    check(&format!("{puzzle}Easier\n{progress}"), &[OTHER, &OTHER.replacen('.', "5", 1)]);
}

#[test]
fn rows_are_found_in_frames_and_under_titles() {
    let plain = grid(PUZZLE, ".", "");
    let boxes = written(PUZZLE, Format::Grid);
    for title in
        ["2024", "14-03-2021", "14.3.2021", "No. 12", "9x9 #12", "Feb 2024", "HARD", "7", "第 12 题", "Easy\n---------"]
    {
        check(&format!("{title}\n{plain}"), &[PUZZLE]);
        check(&format!("{title}\n\n{boxes}\n{OTHER}"), &[PUZZLE, OTHER]);
    }
    for text in [
        plain.replace('\n', "\n\n"),
        plain.replace('\n', "\r"),
        plain.replace('\n', " // a remark\n"),
        boxes.replace("------+-------+------", ""),
        boxes.replace('.', "-"),
        boxes.replace('.', " "),
        boxes.replace('.', " ").lines().map(|row| row.trim_end().to_string() + "\n").collect(),
        boxes.replace('|', ":"),
        boxes.replace(" | ", "\t"),
        format!("```\n{plain}```"),
        format!("[code]\n.-------.-------.-------.\n{boxes}'-------'-------'-------'\n[/code]"),
        format!("1 2 3   4 5 6   7 8 9\n{boxes}"),
        written(PUZZLE, Format::Ss).replace("-----------", "---|---|---").replace('.', "-"),
        written(PUZZLE, Format::Ss).replace('|', " "),
        each_row(PUZZLE, "0", ", ", |_, row| format!("[{row}]")),
        each_row(PUZZLE, ".", " ", |_, row| format!("> {row}")),
        each_row(PUZZLE, ".", " ", |number, row| format!("Row {number}: {row}")),
        each_row(PUZZLE, "0", "", |number, row| format!("r{number} {row}")),
        each_row(PUZZLE, "0", "", |_, row| format!("\t\t\t\t\t\t\"{row}\" +")),
        "  1 2 3 4 5 6 7 8 9\n".to_string()
            + &each_row(PUZZLE, ".", " ", |number, row| format!("{} | {row}", char::from(b'@' + number as u8))),
    ] {
        check(&text, &[PUZZLE]);
    }
    check(&(plain.clone() + &grid(OTHER, "0", "")), &[PUZZLE, OTHER]);
    check(&format!("0001\n{plain}0002\n{}", grid(OTHER, "0", "")), &[PUZZLE, OTHER]);
    let empty_row = format!(".........{}", &PUZZLE[9..]);
    for empty in ["-", "*", "_", "x", "?"] {
        check(&grid(&empty_row, empty, ""), &[&empty_row]);
    }
}

#[test]
fn rows_that_make_no_square_are_refused() {
    let plain = grid(PUZZLE, ".", "");
    check(&format!("{}\n{plain}.........", &plain[10..]), &["line 1: 8 rows, expected 9"]);
    check(&format!("{}\n{plain}", &plain[10..]), &["line 1: 8 rows, expected 9", PUZZLE]);
    check(&format!("{}{plain}", &plain[10..]), &["line 1: 17 rows, expected 9"]);
    check(&each_row(PUZZLE, ".", "", |_, row| row[1..].into()), &["line 1: row 1 has 8 cells, expected 9"]);
    check(&grid(PUZZLE, "0", ",").replacen('6', "12", 1), &["line 1: unexpected \"12\" at r1c7 of a 9x9 grid"]);
    check(&grid(PUZZLE, "O", ""), &["line 1: unexpected character 'O' at r1c1 of a 9x9 grid"]);
    check(grid(PUZZLE, "", "\t").trim(), &["line 1: row 1 has 8 cells, expected 9"]);
    // With spaces for empty cells, a digit out of line could be in either of two cells.
    let shifted = written(PUZZLE, Format::Grid).replace('.', " ").replacen("  1   |", " 1    |", 1);
    assert!(read_text(&shifted).is_err());
}

#[test]
fn sheets_and_tables_keep_their_empty_cells() {
    let sheet = grid(PUZZLE, "", ",");
    let padding = ",,,,,,,,\n";
    let table = each_row(PUZZLE, " ", " | ", |_, row| format!("| {row} |"));
    let rule = "|:-:".repeat(9) + "|\n";
    for text in [
        sheet.replace(',', ";"),
        sheet.replace('\n', ",\n"),
        sheet.replace('\n', ",,,\n"),
        sheet.replace('\n', "\r\r\n"),
        format!("sep=,\nMonday,,,,,,,,\n{padding}{sheet}{}", padding.repeat(100)),
        format!("A,B,C,D,E,F,G,H,I\n{sheet}"),
        format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{sheet}"),
        each_row(PUZZLE, "", ",", |_, row| format!(",,{row}")),
        each_row(PUZZLE, "", "\",\"", |_, row| format!("\"{row}\"")),
        ",0,1,2,3,4,5,6,7,8\n".to_string() + &each_row(PUZZLE, "", ",", |number, row| format!("{},{row}", number - 1)),
        sheet.replacen('\n', &format!("\nMonday,,,,,,,,\n{padding}"), 1),
        grid(PUZZLE, "NaN", "\t"),
        rows(PUZZLE, "0", ",").join(",\n"),
        rows(PUZZLE, "?", ", ").join(",\n") + ";",
        grid(PUZZLE, "0", ".000000000000000000e+00 ").replace('\n', ".000000000000000000e+00\n"),
        grid(PUZZLE, "0", "E+00,").replace('\n', "E+00\n"),
        format!("Puzzle,1,,,,,,,\n{sheet}"),
        grid(PUZZLE, "0", ".0,").replace('\n', ".0\n"),
        table.replacen('\n', &format!("\n{rule}"), 1),
        format!("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{rule}{table}"),
        table.replace('8', "**8**"),
        table.replace("   ", " - ").replacen('\n', &format!("\n{rule}"), 1),
    ] {
        check(&text, &[PUZZLE]);
    }
    check(&format!("{sheet}{padding}{}", grid(OTHER, "", ",")), &[PUZZLE, OTHER]);

    check(&sheet.replacen('6', "#N/A", 1), &["line 1: unexpected \"#N/A\" at r1c7 of a 9x9 grid"]);
    let tabbed = grid(PUZZLE, "", "\t").replacen('1', "#N/A", 1);
    check(&tabbed, &["line 1: unexpected \"#N/A\" at r1c2 of a 9x9 grid"]);

    let open_ended = format!("{}.........", &PUZZLE[..72]);
    let table = each_row(&open_ended, " ", " | ", |_, row| format!("| {row} |"));
    check(&format!("{}|\n{rule}{table}", "|   ".repeat(9)), &[&open_ended]);
    check(&(grid(&open_ended, "", ",") + padding), &[&open_ended]);
    check(
        &format!("{padding}{}", grid(&open_ended, "", ",")),
        &["line 1: 10 rows, some of them empty: cannot tell which 9 make a grid; delete the others"],
    );
    check(
        &each_row(PUZZLE, "", ",", |_, row| format!(",{},", row.rsplit_once(',').unwrap().0)),
        &["line 1: 10 columns, some of them empty: cannot tell which 9 make the grid; delete the others"],
    );
}

#[test]
fn pencil_marks_may_bear_a_posters_signs() {
    let marks = grid(PUZZLE, "259", "  ");
    let signed = marks.replacen("259", "*259", 1).replacen(" 259", " a25-9", 1).replacen(" 259", " #259", 1);
    check(&signed.replacen(" 259", " (25)9", 1).replacen(" 6 ", " 6* ", 1), &[PUZZLE]);
    check(&grid(PUZZLE, "259", ","), &[PUZZLE]);
    let empty = ".".repeat(81);
    check(&grid(&empty, "123456789", " "), &[&empty]);
}

#[test]
fn an_opensudoku_export_gives_only_its_givens() {
    let cell = |mark: char| if mark == '.' { "7|-|1|".to_string() } else { format!("{mark}|0|0|") };
    let data: String = PUZZLE.chars().map(cell).collect();
    let export = |data: &str| {
        format!("<opensudoku version=\"2\"><folder>\n<game state=\"0\" data=\"{data}\"/></folder></opensudoku>")
    };
    check(&export(&format!("version: 1&#10;{data}")), &[PUZZLE]);
    check(&export(&format!("version: 2\n{data}")), &[PUZZLE]);
    check(&export(&PUZZLE[1..]), &["line 2: 80 cells, expected 81"]);
    assert!(read_text(&export(&data[6..])).is_err());
}

#[test]
fn a_list_of_givens_is_a_puzzle_unless_it_follows_one() {
    let listed = |first: usize, dress: &dyn Fn([usize; 3]) -> String| -> String {
        let givens = PUZZLE.bytes().enumerate().filter(|&(_, mark)| mark != b'.');
        givens.map(|(cell, mark)| dress([cell / 9 + first, cell % 9 + first, (mark - b'0').into()]) + "\n").collect()
    };
    let plain = listed(1, &|[row, col, digit]| format!("{row} {col} {digit}"));
    check(&format!("24\n{plain}"), &[PUZZLE]);
    check(&listed(0, &|[row, col, digit]| format!("({row}, {col}, {digit}),")), &[PUZZLE]);
    check(&listed(0, &|[row, col, digit]| format!("board[{row}][{col}] = {digit};")), &[PUZZLE]);
    check(&format!("{OTHER}\n{}", listed(1, &|[row, col, digit]| format!("r{row}c{col}={digit}"))), &[OTHER]);
    assert!(read_text(". 9 . |. 2 . |. . 6\n. 6 7 |. . 4\n|8 2 3\n. . 5 |7 . . |. . 9\n1 . . |. 2 . |3 . .").is_err());
    for wrong in ["1 2 7", "1 7", "1 7 60", "1 7 0"] {
        let cause = "line 2: expected the row, the column and the digit of one more cell of a 9x9 grid";
        check(&plain.replace("1 7 6", wrong), &[cause]);
    }
}

#[test]
fn solo_ids_are_read_or_refused_by_name() {
    check("2x2:b3a1e4b4a2", &["..3.1.....4..4.2"]);
    check("https://example.org/solo.html#2x3:a4_2_3zd6", &["line 1: 35 cells, expected 36"]);
    check("2x3:a4_2_3ze6", &[&format!(".423{}6", ".".repeat(31))]);
    for (id, named) in
        [("3x2:a4_2_3ze6", "3x2"), ("3x3k:zzzc,a_b", "killer"), ("9j:zzzc,ab", "jigsaw"), ("3x3db#1234", "seed")]
    {
        assert!(read_text(id).unwrap_err().0.contains(named), "{id}");
    }
}

#[test]
fn large_grids_come_in_four_alphabets() {
    let digit = |cell: usize| (cell / 16 * 4 + cell / 64 + cell) % 16 + 1;
    let spelt = |alphabet: &str, every: usize| -> String {
        (0..256).map(|cell| char::from(alphabet.as_bytes()[if cell % every == 1 { 0 } else { digit(cell) }])).collect()
    };
    for every in [3, 1] {
        let expected = spelt(".123456789ABCDEFG", every);
        for alphabet in ["0123456789abcdefg", ".0123456789ABCDEF", "-ABCDEFGHIJKLMNOP", ".abcdefghijklmnop"] {
            let line = spelt(alphabet, every);
            for text in [grid(&line, ".", ""), grid(&line, ".", " "), grid(&line, "", ","), line] {
                check(&text, &[&expected]);
            }
        }
    }
}

#[test]
fn sixteen_characters_are_a_small_puzzle_or_a_row() {
    let small = "..3.1.....4..4.2";
    check(&format!("{small}\n").repeat(16), &[small; 16]);
    check(&format!("{small}\n{}\n{small}", &small[1..]), &[small, "line 2: 15 cells, expected 16", small]);
    let sparse = format!("1.5{}", ".".repeat(253));
    check(&grid(&sparse, ".", ""), &[&sparse]);
}

#[test]
fn encodings_are_told_by_their_bytes() {
    let text = format!("第３题\r\n{}", grid(PUZZLE, "0", "\u{3000}"));
    let wide: String = text
        .chars()
        .map(|mark| mark.to_digit(10).map_or(mark, |digit| char::from_u32(0xff10 + digit).unwrap()))
        .collect();
    let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{wide}");
    let french = format!("Grille n° 3, très dure\n{}", grid(PUZZLE, ".", " "));
    for bytes in [
        marked.clone().into_bytes(),
        little(&marked),
        big(&marked),
        encoding_rs::GBK.encode(&written(PUZZLE, Format::Grid).replace('|', "│").replace('-', "─")).0.to_vec(),
        encoding_rs::GBK.encode(&wide).0.to_vec(),
        encoding_rs::WINDOWS_1252.encode(&french).0.to_vec(),
    ] {
        assert_eq!(shown(streamed(bytes.clone())), [PUZZLE], "{bytes:?}");
    }
    for bytes in [little(PUZZLE), big(PUZZLE), format!("{PUZZLE}\n\0{OTHER}").into_bytes()] {
        assert!(shown(streamed(bytes))[0].contains("save it as UTF-8"));
    }
    let dotted = shown(streamed(encoding_rs::WINDOWS_1252.encode(&grid(PUZZLE, "·", "\u{a0}")).0));
    assert!(dotted[0].contains("save it as UTF-8"), "{dotted:?}");
    for encoding in [encoding_rs::SHIFT_JIS, encoding_rs::BIG5] {
        for text in [&wide, &wide.replace('０', "."), &wide.replace('０', "").replace('\u{3000}', ",")] {
            let read = shown(streamed(encoding.encode(&text.replace('题', "問")).0));
            assert!(read == [PUZZLE] || read[0].contains("save it as UTF-8"), "{read:?}");
        }
    }
}

#[test]
fn whatever_is_passed_over_is_told_once_for_each_kind() {
    let notes = |text: String| {
        let stream = Stream::open(Box::new(Cursor::new(text)), false).unwrap();
        let passed_over = stream.passed_over();
        stream.into_list().unwrap();
        passed_over.notes()
    };
    let [puzzle, progress] = [OTHER, &OTHER.replacen('.', "5", 1)].map(|line| grid(line, ".", ""));
    assert_eq!(
        notes(format!("{puzzle}\n{progress}\n{}", grid(OTHER, "1289", " "))),
        [
            "line 11: a player's progress in the puzzle before it is passed over",
            "line 21: the grid of pencil marks for the puzzle before it is passed over"
        ]
    );
    assert_eq!(
        notes(format!("{OTHER}\n{OTHER_SOLVED}\n").repeat(1000)),
        ["line 2: the solution of the puzzle before it is passed over, and 999 more after it"]
    );
    assert!(notes(format!("#C Guess r1c2=5\n[Puzzle]\n{puzzle}[State]\n{progress}")).is_empty());
}
