//! A puzzle as a list of its givens, one a line: the row, the column and the digit.

use super::found::Found;
use super::kind::is_comment;
use crate::sudoku::{Grid, MOST_CELLS, Size};
use crate::words::refusal;

/// Each stretch of such lines is a puzzle. Among words, as in `put(0, 3, 1);`, it must have enough for a 9×9 one.
pub fn read(text: &str, first_line: u64) -> impl Iterator<Item = Found> {
    let lines = (first_line..).zip(text.split('\n')).filter(|(_, line)| !line.trim().is_empty() && !is_comment(line));
    let mut lines = lines.map(|(number, line)| (number, numbers(line), line.contains(char::is_alphabetic))).peekable();
    let stretches = std::iter::from_fn(move || {
        let first = lines.find(|line| line.1.len() == 3)?;
        let rest = std::iter::from_fn(|| lines.next_if(|line| line.1.len() > 1 && line.2 == first.2));
        let among_words = first.2;
        let rest = rest.take(MOST_CELLS).map(|line| (line.0, line.1)).collect::<Vec<_>>();
        Some((among_words, [vec![(first.0, first.1)], rest].concat()))
    });
    stretches.filter_map(|(among_words, lines)| {
        let triples = lines.iter().filter(|line| matches!(line.1[..], [..=16, ..=16, ..=16])).count();
        (triples >= if among_words { 17 } else { 4 } && triples * 4 > lines.len() * 3).then(|| grid(&lines))
    })
}

/// None in a row of a grid, which shows its empty cells.
fn numbers(line: &str) -> Vec<usize> {
    let is_row = !line.contains('(') && line.contains(['.', '*', '-', '?', '|']) || line.split([',', '\t']).count() > 6;
    let digits = line.split(|mark: char| !mark.is_ascii_digit()).filter(|digits| !digits.is_empty() && !is_row);
    digits.take(4).map(|digits| digits.parse().unwrap_or(99).min(99)).collect()
}

/// Rows and columns count from 0 if one of them is 0. The highest number is the side.
fn grid(lines: &[(u64, Vec<usize>)]) -> Found {
    let first = usize::from(lines.iter().all(|line| !line.1[..2].contains(&0)));
    let highest = lines.iter().flat_map(|line| [line.1[0] + 1 - first, line.1[1] + 1 - first]).max().unwrap_or(0);
    let highest = lines.iter().filter_map(|line| line.1.get(2)).fold(highest, |highest, &digit| highest.max(digit));
    let size = Size::ALL.into_iter().find(|size| size.side() == highest).unwrap_or(Size::NINE);
    let mut grid = Grid::empty(size);
    let side = size.side();
    for (line, numbers) in lines {
        let cell = (numbers[0] - first) * side + numbers[1] - first;
        // A digit 0 is an empty cell only where every cell is listed.
        let digits = usize::from(lines.len() != size.cells())..=side;
        let fits = numbers.len() == 3 && numbers[0].max(numbers[1]) - first < side && digits.contains(&numbers[2]);
        if !fits || grid.cells()[cell] != 0 {
            return Found::broken(*line, refusal!("read-bad-triple", side = side));
        }
        grid.set(cell, numbers[2] as u8);
    }
    Found::item(lines[0].0, Ok(grid))
}
