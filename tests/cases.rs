//! One small input for each kind of file or paste that people have, with the command to run and its result.

pub mod support;

use std::fs;
use std::path::Path;

/// `FILE` stands for the input's path and `TEXT` for its content. `REFUSE word` is one line of error with that word.
#[test]
fn every_case_gives_what_is_expected() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(table.lines().count() + 1, fs::read_dir(&folder).unwrap().count(), "each input needs a row");
    let mut wrong = Vec::new();
    for row in table.lines() {
        let [name, line, expected] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let words = line.split(' ').map(|word| match word {
            "FILE" => folder.join(name).display().to_string(),
            "TEXT" => fs::read_to_string(folder.join(name)).unwrap(),
            _ => word.into(),
        });
        let ran = support::finish(&mut support::command(words), "");
        let is_right = match expected.strip_prefix("REFUSE ") {
            Some(word) => ran.status == 2 && ran.err.lines().count() == 1 && ran.err.contains(word),
            None => {
                let has_only_notes = ran.err.lines().all(|note| note.contains("is passed over"));
                ran.status == 0 && has_only_notes && ran.out.trim_end() == expected
            }
        };
        wrong.extend((!is_right).then_some((name, ran)));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
