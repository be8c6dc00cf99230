//! Grids in programs.

use super::*;

#[test]
fn grids_are_found_in_source_code() {
    let python = list(PUZZLE, "0", ["[", "]"]);
    for text in [
        format!("array([{}], dtype=int8)", list(PUZZLE, "-1", ["[", "]"])),
        format!("[{}]", each_row(PUZZLE, "0", ". ", |_, row| format!("[{row}.]"))),
        format!("board = ({},)", list(PUZZLE, "None", ["(", ")"])),
        format!("[{}]", each_row(PUZZLE, "", "', '", |_, row| format!("['{row}'], # it's [1, 2]"))),
        format!("[{}]", each_row(PUZZLE, " ", "\",\"", |_, row| format!("[\"{row}\"],"))),
        format!("let board = vec![{}];", list(PUZZLE, "0", ["vec![", "]"])),
        format!("int[][] b = new int[][] {{{}}};", list(PUZZLE, "0", ["new int[] {", "}"])),
        format!(
            "/* was [{}] */\nint main() {{\n int g[9][9] = {{{}}};\n g[0][1] = 5;\n}}",
            list(OTHER, "0", ["[", "]"]),
            list(PUZZLE, "0", ["{", "}"])
        ),
        format!(
            "b = [{python}]\nfor i in range(9):\n    digits = [1, 2, 3, 4, 5, 6, 7, 8, 9]\n    print('- - - - -')\n"
        ),
        format!("{{\"size\": 9, \"grid\": [{}]}}", python.replace(", ", ",\n")),
        format!("[{python}"),
        format!("A = [{}];", rows(PUZZLE, "0", " ").join("; ")),
        format!("[{}]", rows(PUZZLE, "0", ", ").join(",\n")),
        format!("[{}]", rows(PUZZLE, "0", ",\n").join(",\n")),
        format!("[\"{}\"]", rows(PUZZLE, ".", "").join("\", \"")),
        format!("puzzle = \"\"\"\n{}\"\"\"", grid(PUZZLE, ".", " ")),
    ] {
        check(&text, &[PUZZLE]);
    }
    check(&format!("{OTHER}\n[{python}]\n\n{}", grid(OTHER, ".", "")), &[OTHER, PUZZLE, OTHER]);
    check(&format!("[{}]", python.replacen("0, 8, 0", "0, 8", 1)), &["line 2: row 2 has 8 cells, expected 9"]);
    check(&format!("{}{python}{}", "[".repeat(7), "]".repeat(7)), &[PUZZLE]);
    check(
        &format!("{}{python}{}", "[".repeat(8), "]".repeat(8)),
        &["line 1: brackets are nested deeper than the limit of 8"],
    );
}

#[test]
fn rows_may_be_built_by_calls_at_any_depth() {
    let digits = "digits = [1, 2, 3, 4, 5, 6, 7, 8, 9]";
    for rows in [
        each_row(PUZZLE, ".", "", |_, row| format!("\"{row}\".toCharArray(),")),
        each_row(PUZZLE, " ", "", |_, row| format!("list('{row}'),")).replace('\n', " "),
        each_row(PUZZLE, "0", " ", |_, row| format!("\"{row}\\n\" +")),
        each_row(PUZZLE, "0", ", ", |_, row| format!("board.add(new ArrayList<>(Arrays.asList({row})));")),
        each_row(PUZZLE, ".", "','", |number, row| format!("board[{number}] = new char[]{{'{row}'}};")),
    ] {
        let open = "if (f(x)) {\n".repeat(10) + &"{\n".repeat(10);
        let close = "}\n".repeat(20);
        check(&format!("{digits}\n{open}{rows}{close}{digits}"), &[PUZZLE]);
    }
    check(&each_row(PUZZLE, "0", ", ", |number, row| format!("row{number} = [{row}]")), &[PUZZLE]);
    check(&format!("solve('{}'\n      '{}')", &PUZZLE[..41], &PUZZLE[41..]), &[PUZZLE]);
    check(&format!("s = \"\"\"{}\"\"\"", rows(PUZZLE, "0", " ").join("\n")), &[PUZZLE]);
    check(&format!("s = \"{}\"", rows(PUZZLE, ".", "").join("\\n")), &[PUZZLE]);
}

#[test]
fn placeholders_and_tables_give_way_to_a_puzzle() {
    let assigned = |line: &str| format!("int g[9][9] = {{{}}};\n", list(line, "0", ["{", "}"]));
    let empty = ".".repeat(81);
    let boxes = ["111222333", "444555666", "777888999"].map(|row| row.repeat(3)).concat();
    check(&[&empty, PUZZLE, &boxes].map(assigned).concat(), &[PUZZLE]);
    check(&[&empty, OTHER_SOLVED].map(assigned).concat(), &[OTHER_SOLVED]);
    check(&assigned(&empty), &[&empty]);
    check(&[OTHER, PUZZLE].map(assigned).concat(), &[OTHER, PUZZLE]);
}

#[test]
fn a_comment_is_read_if_the_code_has_no_grid() {
    let example =
        format!("Input: board = [{}]", list(PUZZLE, ".", ["[\"", "\"]"]).replace(", ", "\",\"").replace('\n', ""));
    for (sign, width) in ["# ", "//", " * ", " *"].into_iter().flat_map(|sign| (70..80).map(move |width| (sign, width)))
    {
        let lines = example.as_bytes().chunks(width).map(|line| format!("{sign}{} \n", str::from_utf8(line).unwrap()));
        let (open, close) = if sign.contains('*') { ("/**\n", " */\n") } else { ("", "") };
        check(&format!("{open}{}{close}solve(board);\n// 2024", lines.collect::<String>()), &[PUZZLE]);
    }
    let comment = each_row(PUZZLE, "0", " ", |_, row| format!("    // {row}"));
    check(&comment, &[PUZZLE]);
    check(&format!("{comment}g = \"{OTHER}\""), &[OTHER]);
    check(&format!("{comment}g = \"{}\"", &OTHER[1..]), &["line 10: 80 cells, expected 81"]);
}

#[test]
fn of_a_result_panel_only_the_input_is_read() {
    let [input, wrong, right] = [OTHER, &OTHER.replacen('.', "9", 1), OTHER_SOLVED].map(|it| written(it, Format::Json));
    check(&format!("Wrong Answer\nInput\nboard =\n{input}Output\n{wrong}Expected\n{right}"), &[OTHER]);
    check(&format!("输入\nboard =\n{input}输出\n{input}预期结果\n{right}"), &[OTHER]);
}
