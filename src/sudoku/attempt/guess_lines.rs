//! Guesses as comments, since SadMan's format has no section for them. Each guess comes after the work that it goes
//! back to, and what follows the last is crossed off now. Digits are always `1` to `G`.
//!
//! ```text
//! #C Filled r1c4=6 r2c2=7
//! #C Marked r1c3=24
//! #C Guess r1c3=2
//! #C Crossed r5c5=9
//! ```

use std::sync::Arc;

use super::state::{Attempt, Guess};
use super::work::Work;
use crate::sudoku::{Alphabet, Grid, digit_bit, digit_char, digits_in};
use crate::words::{Refusal, excerpt, refusal};

const FILLED: &str = "#C Filled ";
const MARKED: &str = "#C Marked ";
const CROSSED: &str = "#C Crossed ";
const GUESS: &str = "#C Guess ";

pub fn write(attempt: &Attempt) -> String {
    let givens = &attempt.givens;
    let mut text = String::new();
    for guess in &attempt.guesses {
        let before = &guess.before;
        text += &line(FILLED, givens, |cell| match before.position.cells()[cell] {
            0 => 0,
            digit => digit_bit(digit),
        });
        text += &line(MARKED, givens, |cell| before.marks[cell]);
        text += &line(CROSSED, givens, |cell| before.crossed_off[cell]);
        text += &line(GUESS, givens, |cell| if cell == guess.cell { digit_bit(guess.digit) } else { 0 });
    }
    text + &line(CROSSED, givens, |cell| attempt.work.crossed_off[cell])
}

/// The cells that have any digits, each with those. Empty if none has.
fn line(start: &str, givens: &Grid, digits_of: impl Fn(usize) -> u16) -> String {
    let mut items = Vec::new();
    for cell in givens.empty_cells().filter(|&cell| digits_of(cell) != 0) {
        let digits: String = digits_in(digits_of(cell)).map(digit_char).collect();
        items.push(format!("{}={digits}", givens.size().cell_name(cell)));
    }
    if items.is_empty() { String::new() } else { format!("{start}{}\n", items.join(" ")) }
}

/// Adds the guesses to an attempt that has its digits already.
pub fn read(lines: &[&str], attempt: &mut Attempt) -> Result<(), Refusal> {
    let mut work = Work::none(&attempt.givens);
    for line in lines {
        let Some(start) = [FILLED, MARKED, CROSSED, GUESS].into_iter().find(|start| line.starts_with(start)) else {
            continue;
        };
        // Somebody's own comment may begin with one of those words.
        if !line.contains('=') {
            continue;
        }
        for item in line[start.len()..].split_whitespace() {
            let misfit = || refusal!("progress-guess-misfit", item = excerpt(item));
            let (cell, digits) = read_item(item, &attempt.givens).ok_or_else(misfit)?;
            let digit = digits_in(digits).next().ok_or_else(misfit)?;
            match start {
                FILLED => work.position.set(cell, digit),
                MARKED => work.marks[cell] = digits,
                CROSSED => work.crossed_off[cell] = digits,
                _ if attempt.digit(cell) != digit || attempt.is_guess(cell) => return Err(misfit()),
                _ => {
                    attempt.guesses.push(Guess { cell, digit, before: Arc::new(work) });
                    work = Work::none(&attempt.givens);
                }
            }
        }
    }
    attempt.work.crossed_off = work.crossed_off;
    Ok(())
}

/// The cell and the digits of `r1c3=24`. `None` for a given, or for what is not on this grid.
fn read_item(item: &str, givens: &Grid) -> Option<(usize, u16)> {
    let size = givens.size();
    let (name, keys) = item.split_once('=')?;
    let cell = givens.empty_cells().find(|&cell| size.cell_name(cell) == name)?;
    let mut digits = 0;
    for key in keys.chars() {
        digits |= digit_bit(Alphabet::Usual.digit_of(key)?);
    }
    (digits & !size.all_digits() == 0).then_some((cell, digits))
}
