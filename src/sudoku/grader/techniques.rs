//! What players do instead of guessing. Each technique makes one pass and says whether it got anywhere.

use std::array;

use super::notes::{Notes, members};

/// A cell with one candidate, or a digit with one place in a unit.
pub fn singles(notes: &mut Notes) -> bool {
    let mut placed = false;
    for unit in &notes.layout.units {
        let (mut once, mut twice) = (0, 0);
        for &cell in unit {
            twice |= once & notes.candidates[cell];
            once |= notes.candidates[cell];
        }
        for &cell in unit {
            let set = notes.candidates[cell];
            let forced = if set.is_power_of_two() { set } else { set & !twice };
            if forced.is_power_of_two() {
                notes.place(cell, forced);
                placed = true;
            }
        }
    }
    placed
}

/// A digit that a box has only where it crosses a line leaves the rest of the line, and the other way round.
pub fn locked_candidates(notes: &mut Notes) -> bool {
    let mut struck = false;
    for crossing in &notes.layout.crossings {
        let [line, block] = &crossing.rests;
        let locked = notes.candidates_in(&crossing.shared) & (notes.candidates_in(line) ^ notes.candidates_in(block));
        struck |= locked != 0 && notes.strike(line.iter().chain(block).copied(), locked);
    }
    struck
}

/// `N` cells of a unit with only `N` candidates among them (naked), or `N` digits with only `N` places (hidden).
pub fn subsets<const N: u32>(notes: &mut Notes) -> bool {
    let mut struck = false;
    for unit in &notes.layout.units {
        let whole = u16::MAX >> (16 - unit.len());
        let cells = |places: u16| members(places & whole).map(|place| unit[place]);
        let candidates = array::from_fn(|place| unit.get(place).map_or(0, |&cell| notes.candidates[cell]));
        tight_groups(&candidates, N, &mut |places, digits| struck |= notes.strike(cells(!places), digits));
        tight_groups(&notes.places_in(unit), N, &mut |digits, places| struck |= notes.strike(cells(places), !digits));
    }
    struck
}

/// `N` rows that have a digit in only `N` columns take it from the rest of those columns, and the other way round.
/// Two make an X-wing and three a swordfish.
pub fn fish<const N: u32>(notes: &mut Notes) -> bool {
    let side = notes.grid.size().side();
    let mut struck = false;
    for lines in notes.layout.units.chunks(side).take(2) {
        let places: Vec<[u16; 16]> = lines.iter().map(|line| notes.places_in(line)).collect();
        for digit in 0..side {
            let of_digit = array::from_fn(|line| places.get(line).map_or(0, |places| places[digit]));
            tight_groups(&of_digit, N, &mut |chosen, across| {
                for line in (0..side).filter(|line| chosen >> line & 1 == 0) {
                    struck |= notes.strike(members(across).map(|place| lines[line][place]), 1 << digit);
                }
            });
        }
    }
    struck
}

/// A cell with candidates XY sees one with XZ and one with YZ. One of those is Z, so no cell that sees both is.
pub fn xy_wing(notes: &mut Notes) -> bool {
    let (peers, sets) = (&notes.layout.peers, notes.candidates);
    let has_two = |&cell: &usize| sets[cell].count_ones() == 2;
    let mut struck = false;
    for pivot in (0..peers.len()).filter(has_two) {
        let wings = || peers[pivot].iter().copied().filter(has_two);
        for first in wings() {
            for second in wings().filter(|&second| first < second && sets[first] ^ sets[second] == sets[pivot]) {
                let seeing_both = peers[first].iter().copied().filter(|cell| peers[second].contains(cell));
                struck |= notes.strike(seeing_both, sets[first] & sets[second]);
            }
        }
    }
    struck
}

/// Finds each choice of `count` sets that hold only `count` members among them, and gives the choice and the members.
fn tight_groups(sets: &[u16; 16], count: u32, found: &mut dyn FnMut(u16, u16)) {
    fn extend(sets: &[u16; 16], count: u32, open: u16, chosen: u16, union: u16, found: &mut dyn FnMut(u16, u16)) {
        if chosen.count_ones() == count {
            return found(chosen, union);
        }
        for next in members(open).filter(|&next| (union | sets[next]).count_ones() <= count) {
            extend(sets, count, open & !(u16::MAX >> (15 - next)), chosen | 1 << next, union | sets[next], found);
        }
    }
    let open = (0..16).filter(|&at| (1..=count).contains(&sets[at].count_ones())).fold(0, |open, at| open | 1 << at);
    extend(sets, count, open, 0, 0, found);
}
