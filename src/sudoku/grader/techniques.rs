//! What players do instead of guessing. Each function finds the first use of its technique that gets anywhere.
//!
//! Each may take it that the simpler ones have found nothing.

use std::array;

use super::deduction::{Conclusion, Deduction, Technique};
use super::layout::{COLUMNS, ROWS, UNITS, Units};
use super::notes::Notes;
use super::sets::{has_at_most, is_single, set_of, union, without_lowest};
use crate::sudoku::members;

/// A digit with one place in a unit.
pub fn hidden_single(notes: &Notes) -> Option<Deduction> {
    notes.changed.numbers().find_map(|unit| {
        let (cell, digit) = notes.hidden_single_in(unit)?;
        Some(single(Technique::HiddenSingle, Units::of(unit), cell, 1 << digit))
    })
}

/// A cell with one candidate.
pub fn naked_single(notes: &Notes) -> Option<Deduction> {
    let (sixteens, _) = notes.candidates.as_chunks();
    for (index, sixteen) in sixteens.iter().take(notes.grid.cells().len().div_ceil(16)).enumerate() {
        let singles = set_of(sixteen, is_single);
        if singles != 0 {
            let cell = index * 16 + singles.trailing_zeros() as usize;
            return Some(single(Technique::NakedSingle, box_of(notes, cell), cell, notes.candidates[cell]));
        }
    }
    None
}

/// The naked single of this cell, if it has one candidate left.
pub fn naked_single_at(notes: &Notes, cell: usize) -> Option<Deduction> {
    let digits = notes.candidates[cell];
    (digits.count_ones() == 1).then(|| single(Technique::NakedSingle, box_of(notes, cell), cell, digits))
}

/// A digit that a box has only where it crosses a line leaves the rest of the line, and the other way round.
pub fn locked_candidates(notes: &Notes) -> Option<Deduction> {
    notes.layout.crossings.iter().find_map(|crossing| {
        let places = crossing.units.map(|unit| &notes.places[unit % UNITS]);
        let is_confined = |side: usize, digit: usize| places[side][digit] & !crossing.shared[side] == 0;
        let is_shared = |digit: usize| places[0][digit] & crossing.shared[0] != 0;
        let is_locked = |digit| is_shared(digit) & (is_confined(0, digit) != is_confined(1, digit));
        // Unlike `any`, a fold does not branch, and so tests all sixteen at once.
        if !(0..16).fold(false, |any, digit| any | is_locked(digit)) {
            return None;
        }
        let digit = (0..16).find(|&digit| is_locked(digit))?;
        let inside = if is_confined(0, digit) { 0 } else { 1 };
        let outside = 1 - inside;
        let others = cells(notes, crossing.units[outside], !crossing.shared[outside]);
        Some(Deduction {
            technique: Technique::LockedCandidates,
            digits: 1 << digit,
            within: Units::of(crossing.units[inside]),
            across: Units::of(crossing.units[outside]),
            conclusion: removal(notes, others, 1 << digit)?,
            cells: cells(notes, crossing.units[inside], places[inside][digit]).collect(),
        })
    })
}

/// `N` cells of a unit with only `N` candidates among them take those from the rest of the unit.
pub fn naked_subset<const N: u32>(notes: &Notes) -> Option<Deduction> {
    let layout = notes.layout;
    let mut candidates = [0; 16];
    // With fewer empty cells, the others are a smaller hidden subset.
    units_with_empty_cells(notes, 2 * N).find_map(|unit| {
        for place in 0..layout.size.side() {
            candidates[place % 16] = notes.candidates[layout.cell(unit, place)];
        }
        find_group::<N>(&candidates, &mut |places, digits| {
            let conclusion = removal(notes, cells(notes, unit, !places), digits)?;
            let technique = if N == 2 { Technique::NakedPair } else { Technique::NakedTriple };
            Some(subset(technique, notes, unit, places, digits, conclusion))
        })
    })
}

/// `N` digits with only `N` places in a unit leave no room there for others.
pub fn hidden_subset<const N: u32>(notes: &Notes) -> Option<Deduction> {
    // With fewer empty cells, the others are a naked subset that is no larger.
    units_with_empty_cells(notes, 2 * N + 1).find_map(|unit| {
        find_group::<N>(&notes.places[unit], &mut |digits, places| {
            let conclusion = removal(notes, cells(notes, unit, places), !digits)?;
            let technique = if N == 2 { Technique::HiddenPair } else { Technique::HiddenTriple };
            Some(subset(technique, notes, unit, places, digits, conclusion))
        })
    })
}

/// `N` rows that have a digit in only `N` columns take it from the rest of those columns, and the other way round.
/// Two make an X-wing and three a swordfish.
pub fn fish<const N: u32>(notes: &Notes) -> Option<Deduction> {
    let side = notes.layout.size.side();
    let mut searches = (0..side).flat_map(|digit| [(digit, ROWS, COLUMNS), (digit, COLUMNS, ROWS)]);
    searches.find_map(|(digit, along, across)| {
        let places: [u16; 16] = array::from_fn(|line| notes.places[along + line][digit]);
        // With fewer lines that lack the digit, the others are a smaller fish.
        if has_at_most(union(&places), 2 * N - 1) {
            return None;
        }
        find_group::<N>(&places, &mut |lines, crossed| {
            let others = members(crossed).flat_map(|line| cells(notes, across + line, !lines));
            Some(Deduction {
                technique: if N == 2 { Technique::XWing } else { Technique::Swordfish },
                digits: 1 << digit,
                within: Units::of_lines(along, lines),
                across: Units::of_lines(across, crossed),
                conclusion: removal(notes, others, 1 << digit)?,
                cells: members(lines).flat_map(|line| cells(notes, along + line, places[line])).collect(),
            })
        })
    })
}

/// A cell with candidates XY sees one with XZ and one with YZ. One of those is Z, so no cell that sees both is.
pub fn xy_wing(notes: &Notes) -> Option<Deduction> {
    let layout = notes.layout;
    let sets = &notes.candidates;
    let has_two = |&cell: &usize| is_single(without_lowest(sets[cell]));
    let pairs: Vec<usize> = (0..layout.size.cells()).filter(has_two).collect();
    let mut wings: Vec<usize> = Vec::new();
    for &pivot in &pairs {
        wings.clear();
        wings.extend(pairs.iter().filter(|&&wing| is_single(sets[wing] & sets[pivot]) & layout.sees(pivot, wing)));
        for (index, &second) in wings.iter().enumerate() {
            // XZ and YZ differ in just X and Y.
            for &first in wings[..index].iter().filter(|&&first| sets[first] ^ sets[second] == sets[pivot]) {
                let digits = sets[first] & sets[second];
                let holders = (0..layout.size.cells()).filter(|&cell| sets[cell] & digits != 0);
                let seeing_both = holders.filter(|&cell| layout.sees(cell, first) && layout.sees(cell, second));
                if let Some(conclusion) = removal(notes, seeing_both, digits) {
                    return Some(Deduction {
                        technique: Technique::XyWing,
                        digits,
                        within: box_of(notes, pivot),
                        across: Units::NONE,
                        conclusion,
                        cells: vec![pivot, first, second],
                    });
                }
            }
        }
    }
    None
}

fn single(technique: Technique, within: Units, cell: usize, digits: u16) -> Deduction {
    let conclusion = Conclusion::Place { cell, digit: digits.trailing_zeros() as u8 + 1 };
    Deduction { technique, digits, within, across: Units::NONE, cells: Vec::new(), conclusion }
}

fn subset(
    technique: Technique,
    notes: &Notes,
    unit: usize,
    places: u16,
    digits: u16,
    conclusion: Conclusion,
) -> Deduction {
    let cells = cells(notes, unit, places).collect();
    Deduction { technique, digits, within: Units::of(unit), across: Units::NONE, cells, conclusion }
}

/// `None` if the cells have none of the digits.
fn removal(notes: &Notes, cells: impl Iterator<Item = usize>, digits: u16) -> Option<Conclusion> {
    let removals = cells.map(|cell| (cell, notes.candidates[cell] & digits));
    let removals: Vec<_> = removals.filter(|&(_, digits)| digits != 0).collect();
    (!removals.is_empty()).then_some(Conclusion::Remove(removals))
}

fn cells(notes: &Notes, unit: usize, places: u16) -> impl Iterator<Item = usize> {
    members(places & notes.layout.size.all_digits()).map(move |place| notes.layout.cell(unit, place))
}

fn box_of(notes: &Notes, cell: usize) -> Units {
    Units::of(notes.layout.positions(cell)[0].unit.into())
}

fn units_with_empty_cells(notes: &Notes, fewest: u32) -> impl Iterator<Item = usize> {
    notes.layout.units.iter().copied().filter(move |&unit| !has_at_most(union(&notes.places[unit]), fewest - 1))
}

/// Offers `found` each choice of `N` sets that hold only `N` members among them, and those members.
fn find_group<const N: u32>(
    sets: &[u16; 16],
    found: &mut dyn FnMut(u16, u16) -> Option<Deduction>,
) -> Option<Deduction> {
    let small = set_of(sets, |set| (set != 0) & has_at_most(set, N));
    if has_at_most(small, N - 1) {
        return None;
    }
    // The sets after `last` that a group with these members can take in without growing past `N`.
    let joining = |union: u16, last: usize| {
        let later = !(u16::MAX >> (15 - last));
        small & later & set_of(sets, |set| has_at_most(union | set, N))
    };
    members(small).find_map(|first| {
        members(joining(sets[first], first)).find_map(|second| {
            let chosen = 1 << first | 1 << second;
            let union = sets[first] | sets[second];
            match N {
                2 => found(chosen, union),
                _ => members(joining(union, second)).find_map(|third| found(chosen | 1 << third, union | sets[third])),
            }
        })
    })
}
