//! Warnsdorff's rule: go first to the square that has the fewest ways on, before it is shut in.
//!
//! From a few starts, such as 0 6 on a 7×7 board, the rule alone goes wrong early and takes hours to find that out. So
//! a call also gives up as soon as the exits show that no tour is left.

use std::cmp::Reverse;

use super::Tour;
use super::move_order::number_of_order;
use crate::words::t;

impl Tour {
    /// The unvisited squares that are a move away from this one.
    #[inline]
    pub(super) fn exits(&self, square: usize) -> usize {
        self.moves[square].iter().filter(|&&next| !self.visited[next]).count()
    }

    /// The number of the order in which to try the knight's moves. A tie goes to the square further from the centre.
    pub(super) fn fewest_exits_first(&self) -> usize {
        let moves = &self.moves[self.here()];
        let from_centre = |square| self.row_and_col(square).map(|line| (2 * line).abs_diff(self.n - 1).pow(2));
        let mut sorted = moves.clone();
        sorted.sort_by_key(|&next| {
            (self.visited[next], self.exits(next), Reverse(from_centre(next).iter().sum::<usize>()))
        });
        number_of_order(moves, &sorted)
    }

    pub(super) fn is_hopeless(&self) -> bool {
        self.starts_on_the_rarer_colour() || self.shut_in().is_some() || self.last_squares().nth(1).is_some()
    }

    /// Each move changes colour, so on an odd board a tour begins and ends on the colour of the corners.
    fn starts_on_the_rarer_colour(&self) -> bool {
        self.n % 2 == 1 && self.path[0] % 2 == 1
    }

    /// An unvisited square with no exit, while there are others to visit.
    fn shut_in(&self) -> Option<usize> {
        let squares = self.n * self.n;
        if self.path.len() + 1 >= squares {
            return None;
        }
        (0..squares).find(|&square| !self.visited[square] && self.exits(square) == 0)
    }

    /// The unvisited squares that the knight could not enter and leave again. Only one of them can end the tour.
    fn last_squares(&self) -> impl Iterator<Item = usize> {
        let ways_in = |square: usize| self.exits(square) + usize::from(self.moves[square].contains(&self.here()));
        (0..self.n * self.n).filter(move |&square| !self.visited[square] && ways_in(square) < 2)
    }

    pub(super) fn explain_look_ahead(&self) -> String {
        match (self.shut_in(), &self.last_squares().take(2).collect::<Vec<_>>()[..]) {
            _ if self.starts_on_the_rarer_colour() => t!("knights-tour-wrong-colour"),
            (Some(square), _) => t!("knights-tour-shut-in", square = self.name(square)),
            (_, &[one, other]) => t!("knights-tour-two-ends", one = self.name(one), other = self.name(other)),
            _ => t!("knights-tour-call-fewest", square = self.name(self.here())),
        }
    }
}
