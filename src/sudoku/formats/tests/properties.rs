//! Seeded tests over many inputs. `FUZZ_ROUNDS` makes them run longer.

use clap::ValueEnum;

use super::*;
use crate::sudoku::{Random, Size};

impl Random {
    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// Anything that the editor can hold, from nearly empty to nearly full, with or without repeats.
    fn grid(&mut self, size: Size) -> Grid {
        let mut grid = Grid::empty(size);
        let may_repeat = self.below(2) == 0;
        let highest = *self.pick(&[1, 4, size.side(), size.side(), size.side()]);
        for _ in 0..*self.pick(&[0, 1, 3, size.side(), size.cells() / 3, size.cells() * 2]) {
            let cell = self.below(size.cells());
            let digit = self.below(highest);
            if may_repeat || grid.candidates(cell) & 1 << digit != 0 {
                grid.set(cell, digit as u8 + 1);
            }
        }
        grid.set(self.below(size.cells()), 0);
        grid
    }
}

fn rounds(usual: u64) -> impl Iterator<Item = Random> {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(usual, |rounds| rounds.parse().unwrap());
    (0..rounds).map(|seed| Random::new(seed, 0))
}

#[test]
fn what_is_written_reads_back_the_same() {
    for mut random in rounds(3000) {
        let format = *random.pick(Format::value_variants());
        let size = *random.pick(&Size::ALL);
        let mixed = random.below(3) == 0;
        let mut grids: Vec<Grid> = Vec::new();
        for _ in 0..*random.pick(&[1, 1, 2, 4, 16]) {
            let size = if mixed { *random.pick(&Size::ALL) } else { size };
            let again = if !grids.is_empty() && random.below(8) == 0 { grids.last().cloned() } else { None };
            grids.push(again.unwrap_or_else(|| random.grid(size)));
        }
        let mut collection = Collection::new(format);
        let mut out = Vec::new();
        grids.iter().for_each(|grid| collection.write(grid, &mut out));
        let expected: Vec<String> = grids.iter().map(Grid::to_string).collect();
        assert_eq!(shown(streamed(out.clone())), expected, "in\n{}", String::from_utf8_lossy(&out));
    }
}

/// A slip must never move the givens of a 9×9 grid to other cells: at most the cell that was hit may change.
#[test]
fn one_slip_is_refused_or_changes_one_cell() {
    let texts: Vec<(String, Grid)> = sample_files()
        .iter()
        .filter_map(|bytes| {
            let text = files::decode(bytes).into_owned();
            let [entry] = <[Entry; 1]>::try_from(read_text(&text).ok()?).ok()?;
            // In a Solo ID, another letter is another good ID.
            (!text.starts_with("3x3")).then_some((text, entry.grid.ok()?))
        })
        .collect();
    assert!(texts.len() > 20);
    for mut random in rounds(10_000) {
        let (text, grid) = random.pick(&texts);
        let mut marks: Vec<char> = text.chars().collect();
        let at = random.below(marks.len());
        let mark = *random.pick(&['5', '0', '.', ',', ' ', '\t', '\n', '|', '-', 'l', '*']);
        match random.below(3) {
            0 => marks.insert(at, mark),
            1 => marks[at] = mark,
            _ => drop(marks.remove(at)),
        }
        let text: String = marks.into_iter().collect();
        if let Ok([Entry { grid: Ok(read), .. }]) = read_text(&text).as_deref() {
            let changed = read.cells().iter().zip(grid.cells()).filter(|(one, other)| one != other).count();
            assert!(read.size() == grid.size() && changed <= 1, "{read} for {grid} in\n{text}");
        }
    }
}

#[test]
fn mangled_samples_never_panic_and_what_is_read_can_be_written() {
    let cases = fs::read_dir(samples().with_file_name("cases")).unwrap().map(|file| file.unwrap().path());
    let mut files: Vec<Vec<u8>> = cases.map(|path| fs::read(path).unwrap()).chain(sample_files()).collect();
    files.sort();
    let pieces = [
        "\n",
        "\r",
        "\n\n",
        ",",
        "\t",
        "|",
        "[",
        "]",
        "\"",
        "'",
        "/*",
        "*/",
        "(",
        ";",
        "?",
        "#",
        "０",
        "─",
        "é",
        "\0",
        ":",
        "-",
        " ",
        "u",
        "[Puzzle]\n",
    ];
    for mut random in rounds(5000) {
        let mut bytes = random.pick(&files).clone();
        for _ in 0..1 + random.below(6) {
            let at = random.below(bytes.len() + 1);
            let span = at..bytes.len().min(at + *random.pick(&[0, 1, 2, 10, 100, 1000]));
            let other = random.pick(&files);
            let with = match random.below(6) {
                0 => Vec::new(),
                1 => vec![random.below(256) as u8],
                2 => bytes[span.clone()].repeat(2 + random.below(3)),
                3 => other[random.below(other.len())..].to_vec(),
                4 => {
                    let old = *random.pick(&[".", "0", " ", ",", "\n", "|"]);
                    let new = *random.pick(&pieces);
                    String::from_utf8_lossy(&bytes[span.clone()]).replace(old, new).into()
                }
                _ => random.pick(&pieces).repeat(1 + random.below(3)).into(),
            };
            bytes.splice(span, with);
        }
        // Behind enough plain lines, the same bytes go through the streaming reader.
        let lead = if random.below(50) == 0 { format!("{PUZZLE}\n").repeat(800) } else { String::new() };
        let entries = streamed([lead.as_bytes(), &bytes].concat()).unwrap_or_else(|refusal| {
            assert!(!refusal.0.contains(char::is_control), "{refusal:?}");
            Vec::new()
        });
        if let Some(line) = entries.into_iter().filter_map(|entry| entry.grid.ok()).next_back().map(|it| it.to_string())
        {
            check(&written(&line, *random.pick(Format::value_variants())), &[&line]);
        }
    }
}
