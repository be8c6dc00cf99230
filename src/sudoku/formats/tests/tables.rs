//! Tables with a puzzle in each row, some of which have lost it.

use super::*;

#[test]
fn a_row_that_has_lost_its_puzzle_keeps_its_place() {
    let tables = [
        ("quizzes,solutions", format!("QUIZ,{OTHER_SOLVED}")),
        ("id;puzzle;rating", "7;QUIZ;2,5".into()),
        ("name\tpuzzle\tclues\tlevel", "Monday\tQUIZ\t23\teasy".into()),
        ("author,puzzle,year", r#""Doe, J.",QUIZ,2024"#.into()),
        ("puzzle", r#""QUIZ""#.into()),
    ];
    for (header, row) in tables {
        for lost in ["2.5E+79", "4E+80", "#N/A", "#VALUE!", "", "NaN"] {
            for place in 0..3 {
                let only_its_neighbour_tells = header == "puzzle" && (lost.is_empty() || lost == "NaN");
                if only_its_neighbour_tells && place == 0 {
                    continue;
                }
                let rows = (0..3).map(|index| row.replace("QUIZ", if index == place { lost } else { OTHER }) + "\r\n");
                let text = format!("{header}\r\n{}", rows.collect::<String>());
                let read = shown(read_text(&text));
                let is_in_place = |(index, entry): (usize, &String)| {
                    if index == place { entry.starts_with(&format!("line {}: ", place + 2)) } else { entry == OTHER }
                };
                assert!(read.len() == 3 && read.iter().enumerate().all(is_in_place), "{read:?} in\n{text}");
            }
        }
    }
}

#[test]
fn it_does_so_wherever_a_batch_ends() {
    let text = format!("1,{OTHER},3\n2,,3\n").repeat(2000);
    let read = shown(streamed(text));
    assert!(read.len() == 4000 && read.iter().step_by(2).all(|entry| entry == OTHER));
}

#[test]
fn headers_titles_and_blank_rows_are_no_lost_puzzles() {
    check(&format!("id,puzzle\n1,{OTHER}\n,\nid,puzzle\nPart 2, easy\n# 3, gone\n4,{PUZZLE}\n"), &[OTHER, PUZZLE]);
    check(
        &format!("Report,,\nMade in May,,\nid,puzzle,level\n1,{OTHER},2\nHard ones,,\n2,{PUZZLE},3"),
        &[OTHER, PUZZLE],
    );
    check(&format!("Report,\nid,puzzle\n1,{OTHER}"), &[OTHER]);
    check(&format!("Hi all,\nhere it is, {OTHER}\nThanks, 2024"), &[OTHER]);
    check(&format!("[\n[\n\"{OTHER}\",\n\"{PUZZLE}\"\n],\n5,\n]"), &[OTHER, PUZZLE]);
}
