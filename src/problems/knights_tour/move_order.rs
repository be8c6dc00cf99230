//! Numbers each order in which a square's moves can be tried, so that a choice alone says where it lands.

/// How many orders eight moves can be put in.
pub const ORDERS: usize = 40_320;

/// An order is numbered by the swaps that make it: each digit says how far ahead the next move is fetched from.
pub fn number_of_order(moves: &[usize], wanted: &[usize]) -> usize {
    let mut moves = moves.to_vec();
    let mut number = 0;
    let mut place_value = 1;
    for (position, next) in wanted.iter().enumerate() {
        let ahead = moves[position..].iter().position(|square| square == next).unwrap_or(0);
        moves.swap(position, position + ahead);
        number += ahead * place_value;
        place_value *= moves.len() - position;
    }
    number
}

/// The move that comes at this position in the order of this number.
#[inline]
pub fn in_order(moves: &[usize], mut number: usize, position: usize) -> usize {
    let mut indexes = [0, 1, 2, 3, 4, 5, 6, 7];
    let mut done = 0;
    while number > 0 && done <= position {
        let left = moves.len() - done;
        indexes.swap(done, done + number % left);
        number /= left;
        done += 1;
    }
    moves[indexes[position]]
}
